"""What Outwit's own presenters, tools and terminal may use beyond the public names."""

from outwit.penney._alphabet import COIN, COLOURS, Alphabet, Pattern, read_alphabet, read_chance
from outwit.penney._conway import all_pairs
from outwit.penney._links import play_keys, suspicious_loss
from outwit.penney._patterns import (
    endings,
    fitting_alphabet,
    read_pattern,
    read_patterns,
    read_race,
    state_after,
    tidy,
    transitions,
)
from outwit.penney._race import as_ratio, finishers, solve_race
from outwit.penney._replies import OTHER_SIDE
from outwit.penney._session import FAIR, LENGTHS, is_playable
from outwit.penney._simulate import running_tallies

__all__ = [
    "COIN",
    "COLOURS",
    "FAIR",
    "LENGTHS",
    "OTHER_SIDE",
    "Alphabet",
    "Pattern",
    "all_pairs",
    "as_ratio",
    "endings",
    "finishers",
    "fitting_alphabet",
    "is_playable",
    "play_keys",
    "read_alphabet",
    "read_chance",
    "read_pattern",
    "read_patterns",
    "read_race",
    "running_tallies",
    "solve_race",
    "state_after",
    "suspicious_loss",
    "tidy",
    "transitions",
]
