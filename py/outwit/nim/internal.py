"""What the page, the tools and the terminal may use of Nim, beyond its public names."""

from outwit.nim._exact_chance import exact_chance
from outwit.nim._heap_game import PERIOD_SEARCH
from outwit.nim._heap_rule import Left
from outwit.nim._inputs import (
    MAX_COINS,
    MAX_HEAPS,
    heap_letter,
    read_heaps,
    read_range,
    read_start,
)
from outwit.nim._setup import DEFAULTS, is_playable, opening_heaps
from outwit.nim._simulate import MAX_GAMES, tallies
from outwit.nim._theory import Heaps, bundles, is_winning, nim_sum, winning_moves

__all__ = [
    "DEFAULTS",
    "MAX_COINS",
    "MAX_GAMES",
    "MAX_HEAPS",
    "PERIOD_SEARCH",
    "Heaps",
    "Left",
    "bundles",
    "exact_chance",
    "heap_letter",
    "is_playable",
    "is_winning",
    "nim_sum",
    "opening_heaps",
    "read_heaps",
    "read_range",
    "read_start",
    "tallies",
    "winning_moves",
]
