"""Coins on a table, in rows. A move can leave a gap in a row, and so make two heaps of one.

Rows keep their letters and coins keep their places for the whole game, so "row A, places 4
to 5" means the same thing to the board, to a player who types it, and in a saved game.
"""

import re
from typing import NamedTuple

from outwit._errors import InputError, as_text, excerpt
from outwit.nim._inputs import heap_index, heap_letter


class Run(NamedTuple):
    """Neighbouring places in a row, all counted from 0: a heap, or the coins that a move takes.

    A move of size 0 takes nothing, and parts its heap just before the place `first`.
    """

    row: int
    first: int
    size: int

    @property
    def end(self) -> int:
        """The place after the last one."""
        return self.first + self.size

    def holds(self, other: "Run") -> bool:
        return self.row == other.row and self.first <= other.first and other.end <= self.end

    def without(self, taken: "Run") -> tuple["Run", ...]:
        """The heaps that are left on either side of what was taken."""
        left = Run(self.row, self.first, taken.first - self.first)
        right = Run(self.row, taken.end, self.end - taken.end)
        return tuple(side for side in (left, right) if side.size)


Position = tuple[Run, ...]  # every heap that has coins, in reading order


def laid_out(heaps: list[int]) -> Position:
    """Each heap in a row of its own."""
    return tuple(Run(row, 0, size) for row, size in enumerate(heaps) if size)


def sizes(position: Position) -> list[int]:
    return [heap.size for heap in position]


def heap_holding(position: Position, move: Run) -> Run | None:
    return next((heap for heap in position if heap.holds(move)), None)


def after(position: Position, move: Run) -> Position:
    """The position that a legal move leaves."""
    return tuple(
        part for heap in position for part in (heap.without(move) if heap.holds(move) else [heap])
    )


# Moves as text. Where heaps never split, `b2` takes two coins from heap B. Where they do, it
# matters which: `b2` takes the second pin, `b2-4` the second to the fourth, and `b2/3` takes
# none but parts the row between the second and the third.

_LETTER = r"(?:([a-z])[\s,;:]*)?"
_TAKE = re.compile(_LETTER + r"([+-]?\d{1,9})", re.ASCII)
_PLACES = re.compile(_LETTER + r"(\d{1,9})(?:\s*([-/|,\s])\s*(\d{1,9}))?", re.ASCII)


def write_move(move: Run, splits: bool) -> str:
    letter = heap_letter(move.row).lower()
    if not splits:
        return f"{letter}{move.size}"
    if move.size == 0:
        return f"{letter}{move.first}/{move.first + 1}"
    return f"{letter}{move.end}" if move.size == 1 else f"{letter}{move.first + 1}-{move.end}"


def read_take(text: str, rows: int) -> tuple[int, int]:
    """The row and the number of coins in `b2`, `B 2` or `b,2`. A lone row needs no letter."""
    found = _TAKE.fullmatch(_tidy(text))
    if not found or (not found[1] and rows > 1):
        raise InputError("nim.move.unread", text=excerpt(text))
    return heap_index(found[1] or 0, rows), int(found[2])


def read_places(text: str, rows: int) -> Run:
    """The move in `b2`, `B 2-4` or `b2/3`. A lone row needs no letter."""
    found = _PLACES.fullmatch(_tidy(text))
    if not found or (not found[1] and rows > 1):
        raise InputError("nim.move.unread_pins", text=excerpt(text))
    row = heap_index(found[1] or 0, rows)
    low, high = sorted([int(found[2]), int(found[4] or found[2])])
    is_cut = found[3] in ("/", "|")
    if found[3] not in (None, "-") and high != low + 1:  # only a dash spans the pins between
        raise InputError("nim.move.unread_pins", text=excerpt(text))
    return Run(row, low, 0) if is_cut else Run(row, low - 1, high - low + 1)


def _tidy(text: str) -> str:
    return " ".join(as_text(text).lower().replace("\N{EN DASH}", "-").split())
