"""Who wins a position of Nim, and by which moves (C. L. Bouton, Annals of Mathematics, 1901)."""

from collections.abc import Sequence
from functools import reduce
from operator import xor

Heaps = Sequence[int]  # the coins in each heap; a heap may be empty
Take = tuple[int, int]  # a move: the index of a heap, and how many coins leave it


def nim_sum(heaps: Heaps) -> int:
    """The heaps added in binary without carrying: it has a 1 wherever a column is odd."""
    return reduce(xor, heaps, 0)


def bundles(coins: int) -> list[int]:
    """The different powers of two that add up to a number, biggest first: 13 is 8, 4, 1."""
    return [1 << bit for bit in reversed(range(coins.bit_length())) if coins >> bit & 1]


def only_single_coins(heaps: Heaps) -> bool:
    """Is no heap above one coin? From here on, nobody has a choice that matters."""
    return all(coins <= 1 for coins in heaps)


def is_winning(heaps: Heaps, misere: bool) -> bool:
    """Can the party to move force a win? Yes if a column is odd, but misère turns the ending."""
    if misere and only_single_coins(heaps):
        return nim_sum(heaps) == 0
    return nim_sum(heaps) != 0


def winning_moves(heaps: Heaps, misere: bool) -> list[Take]:
    """Every move that leaves the other party lost. A heap offers one at most."""
    total = nim_sum(heaps)
    big_heaps = sum(coins > 1 for coins in heaps)
    moves = []
    for index, coins in enumerate(heaps):
        keep = coins ^ total  # the nim-sum of the other heaps: match it, and every column is even
        other_big_heaps = big_heaps - (coins > 1)
        if misere and not other_big_heaps:
            keep ^= 1  # only single coins will be left, so leave an odd number of them
        if keep < coins:
            moves.append((index, coins - keep))
    return moves
