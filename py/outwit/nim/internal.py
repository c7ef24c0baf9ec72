"""What the page, the tools and the terminal may use of Nim, beyond its public names."""

from outwit.impartial import nim_sum
from outwit.nim._coach import Verdict, is_lost_at_the_deal, reason, recommend, verdict
from outwit.nim._columns import bundles, columns
from outwit.nim._drawing import Board, DrawnRun, board, drawn, typed
from outwit.nim._exact_chance import exact_chance
from outwit.nim._heap_rule import Left
from outwit.nim._heap_solver import PERIOD_SEARCH
from outwit.nim._inputs import (
    MAX_COINS,
    MAX_HEAPS,
    MAX_TYPED,
    checked_take,
    exactly,
    heap_index,
    heap_letter,
    read_heaps,
    read_range,
    read_start,
)
from outwit.nim._layout import BoardMove, Position, Run, laid_out, move_of, runs_of
from outwit.nim._rules import Reason, Rules
from outwit.nim._setup import DEFAULTS, FAMOUS, Setup, is_playable, opening_heaps, read_rules
from outwit.nim._simulate import MAX_GAMES, tallies
from outwit.nim._study import Answer, Option, Study, Working, heap_study, study, tuple_study
from outwit.nim._telling import advice
from outwit.nim._theory import Heaps, Take, is_winning, only_single_coins, winning_moves

__all__ = [
    "DEFAULTS",
    "FAMOUS",
    "MAX_COINS",
    "MAX_GAMES",
    "MAX_HEAPS",
    "MAX_TYPED",
    "PERIOD_SEARCH",
    "Answer",
    "Board",
    "BoardMove",
    "DrawnRun",
    "Heaps",
    "Left",
    "Option",
    "Position",
    "Reason",
    "Rules",
    "Run",
    "Setup",
    "Study",
    "Take",
    "Verdict",
    "Working",
    "advice",
    "board",
    "bundles",
    "checked_take",
    "columns",
    "drawn",
    "exact_chance",
    "exactly",
    "heap_index",
    "heap_letter",
    "heap_study",
    "is_lost_at_the_deal",
    "is_playable",
    "is_winning",
    "laid_out",
    "move_of",
    "nim_sum",
    "only_single_coins",
    "opening_heaps",
    "read_heaps",
    "read_range",
    "read_rules",
    "read_start",
    "reason",
    "recommend",
    "runs_of",
    "study",
    "tallies",
    "tuple_study",
    "typed",
    "verdict",
    "winning_moves",
]
