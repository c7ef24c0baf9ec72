"""What the rest of Outwit may use of `impartial`, beyond its public names."""

from outwit.impartial._chomp import bite
from outwit.impartial._faults import asked, checked_moves, fault, line_of
from outwit.impartial._fibonacci import zeckendorf
from outwit.impartial._game import checked_misere, counts
from outwit.impartial._search import MAX_POSITIONS
from outwit.impartial._wythoff import losing_pair

__all__ = [
    "MAX_POSITIONS",
    "asked",
    "bite",
    "checked_misere",
    "checked_moves",
    "counts",
    "fault",
    "line_of",
    "losing_pair",
    "zeckendorf",
]
