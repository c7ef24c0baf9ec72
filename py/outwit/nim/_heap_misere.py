"""Misère play of a heap game, where Grundy values do not help and only a search will do.

The search visits every position that can follow, and gives up past a fixed amount of work. So
whether a position is within the bound depends on that position alone, and once a game is
within the bound it stays there to its end.

A position is a product of primes, one for each heap, so the order of the heaps is forgotten
and a move is a division and a multiplication. A heap with no move counts as 1. A heap that can
only be moved in once counts as 2, and a pair of those cancels: whoever wins without the pair
wins with it, by answering a move in one with the move in the other.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from math import prod

from outwit._errors import InputError
from outwit.nim._heap_rule import Rule

MAX_MISERE_HEAP = 200
MAX_WORK = 1_500_000  # one for each move tried, and as below for each position
_WORK_PER_POSITION = 25


class PastBoundError(InputError):
    """A misère position has too many continuations to search. Nobody can say who wins it."""

    __module__ = "outwit.nim"


class MisereSearch:
    """Solves positions of one rule, and remembers the last search, which covers the game ahead."""

    def __init__(self, rule: Rule) -> None:
        self._rule = rule
        self._factor = [1]  # by size of heap
        self._moves: dict[int, set[int]] = {}  # by factor: what one move can put in its place
        self._wins: dict[int, bool] = {}
        self._too_big: set[int] = set()

    def is_winning(self, heaps: Sequence[int]) -> bool:
        if max(heaps, default=0) > MAX_MISERE_HEAP:
            raise PastBoundError("nim.heap.past_bound")
        self._learn_heaps(max(heaps, default=0))
        position = self._position(heaps)
        if position not in self._wins:
            wins = None if position in self._too_big else self._search(position)
            if wins is None:
                self._too_big.add(position)
                raise PastBoundError("nim.heap.past_bound")
            self._wins = wins
        return self._wins[position]

    def _position(self, heaps: Sequence[int]) -> int:
        position = prod(self._factor[heap] for heap in heaps)
        while position % 4 == 0:
            position //= 4
        return position

    def _learn_heaps(self, largest: int) -> None:
        for heap in range(len(self._factor), largest + 1):
            moves = {self._position(left) for left in self._rule.options(heap)}
            self._factor.append(1 if not moves else 2 if moves == {1} else _primes()[heap])
            if moves:
                self._moves[self._factor[heap]] = moves

    def _search(self, start: int) -> dict[int, bool] | None:
        """Whether the mover wins, for every position from here on. None if that is too much."""
        wins = {1: True}  # no move is left, so the other party made the last one
        work = 0
        path: list[tuple[int, list[int], Iterator[int]]] = [(0, [], iter([start]))]
        while True:
            position, options, unvisited = path[-1]
            for option in unvisited:
                if option not in wins:
                    further = self._options(option)
                    work += _WORK_PER_POSITION + len(further)
                    if work > MAX_WORK:
                        return None
                    path.append((option, further, iter(further)))
                    break
            else:
                path.pop()
                if not path:
                    return wins
                wins[position] = not all(map(wins.__getitem__, options))

    def _options(self, position: int) -> list[int]:
        options, unexplained = [], position
        for factor, moves in self._moves.items():
            if unexplained % factor == 0:
                others = position // factor
                if others % 2:
                    options += [others * move for move in moves]
                else:
                    options += [others * move if move % 2 else others * move // 4 for move in moves]
                while unexplained % factor == 0:
                    unexplained //= factor
                if unexplained == 1:
                    break
        return options


@cache
def _primes() -> list[int]:
    """2, 3, 5, 7 and on: one for every size of heap."""
    primes, candidate = [2], 3
    while len(primes) <= MAX_MISERE_HEAP:
        if all(candidate % prime for prime in primes):
            primes.append(candidate)
        candidate += 2
    return primes
