"""The small values that Nim is set up and played with, and the checks on them."""

import re
from string import ascii_uppercase
from typing import Literal, NamedTuple, SupportsIndex

from outwit._errors import InputError, excerpt

Party = Literal["Computer", "Player"]

MAX_HEAPS = len(ascii_uppercase)
MAX_COINS = 99


class Move(NamedTuple):
    """Take `removecount` coins from a heap, named by its letter or by its index from 0."""

    heapdesig: str | int
    removecount: int


class ErrorRate(NamedTuple):
    """How many times in 100 each party makes a mistake."""

    Computer: int
    Player: int


class HeapCoinRange(NamedTuple):
    """The fewest and the most heaps in a deal, or coins in a heap. Both ends count."""

    min: int
    max: int


def heap_letter(index: int) -> str:
    return ascii_uppercase[index]


def heap_index(name: object, count: int) -> int:
    """Which of `count` heaps a letter, in either case, or an index stands for."""
    letters = list(ascii_uppercase[:count])
    if isinstance(name, str) and name.strip().upper() in letters:
        return letters.index(name.strip().upper())
    if (index := _integer(name)) is not None and 0 <= index < count:
        return index
    raise InputError("nim.move.no_heap", heap=excerpt(name), count=count, last=letters[-1])


def checked_take(take: object, coins: int, index: int) -> int:
    """A number of coins that the heap at that index can give."""
    count = _integer(take)
    if count is None or count < 1:
        raise InputError("nim.move.too_few", take=excerpt(repr(take)))
    if not coins:
        raise InputError("nim.move.empty", heap=heap_letter(index))
    if count > coins:
        raise InputError("nim.move.too_many", heap=heap_letter(index), count=coins)
    return count


def checked_number(value: object, low: int, high: int) -> int:
    """An integer from low to high. A program must hand over a number, not its digits."""
    number = _integer(value)
    if number is None or not low <= number <= high:
        raise InputError("read.whole_number", text=excerpt(repr(value)), low=low, high=high)
    return number


def checked_range(ends: object, low: int, high: int) -> HeapCoinRange:
    """Two numbers in order, both from low to high."""
    if not isinstance(ends, tuple | list) or len(ends) != 2:
        raise InputError("nim.range.shape", text=excerpt(ends))
    fewest, most = (checked_number(end, low, high) for end in ends)
    if fewest > most:
        raise InputError("nim.range.order", low=fewest, high=most)
    return HeapCoinRange(fewest, most)


def read_range(text: str, low: int, high: int) -> HeapCoinRange:
    """A range as people type it: `3-15`, `3,15`, `3..15`, or `5` for exactly five."""
    found = re.fullmatch(
        r"(\d{1,9})(?:\s*(?:[-\u2013,;:\s]|\.\.+)\s*(\d{1,9}))?", text.strip("()[] ")
    )
    if not found:
        raise InputError("nim.range.shape", text=excerpt(text))
    return checked_range((int(found[1]), int(found[2] or found[1])), low, high)


def checked_error_rate(rate: object) -> int | ErrorRate:
    """One percentage, or one for each party."""
    if isinstance(rate, ErrorRate):
        return ErrorRate(*(checked_number(percent, 0, 100) for percent in rate))
    return checked_number(rate, 0, 100)


def both_rates(rate: int | ErrorRate) -> ErrorRate:
    """A lone percentage is the Computer's, and the Player then makes no mistakes."""
    return rate if isinstance(rate, ErrorRate) else ErrorRate(Computer=rate, Player=0)


def named_start(start: object) -> str | None:
    """Who starts, as `a`, `p`, `c` or `r`, if this is that letter or its word."""
    text = str(start).strip().lower()
    words = "auto", "player", "computer", "random"
    return next((word[0] for word in words if text in (word, word[0])), None)


def read_start(start: object) -> str:
    """Who starts, from a name or a truth value. Other text is taken for a slip."""
    if not isinstance(start, str):
        return "p" if start else "c"
    if named := named_start(start):
        return named
    raise InputError("read.one_of", text=excerpt(start), choices=list("apcr"))


def _integer(value: object) -> int | None:
    """The value as an int if it is any kind of integer, NumPy's too. `True` is not a count."""
    return int(value) if isinstance(value, SupportsIndex) and not isinstance(value, bool) else None
