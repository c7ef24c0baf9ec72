"""Nim with other rules: subtraction games, octal games and two famous relations."""

from collections.abc import Iterable
from itertools import islice

from outwit._reading import keyed
from outwit.nim._heap_misere import MisereSearch
from outwit.nim._heap_rule import GRUNDY, MAX_HEAP, SQUARES, Left, read_rule
from outwit.nim._heap_values import grundy_values, proved_period
from outwit.nim._inputs import checked_heaps, checked_misere, checked_number
from outwit.nim._theory import nim_sum
from outwit.words import Message

PERIOD_SEARCH = 20_000
MAX_POSITION = 2_000  # heaps in one position


def heap_game(rule: str | Iterable[int]) -> "HeapGame":
    """The game with these takes, `{1, 3, 4}` or "1,3,4"; this octal code, "0.77"; or this name.

    The names are "21", "squares", "kayles", "dawson" and "grundy".
    """
    return HeapGame(rule)


class HeapGame:
    """Two parties take turns to move in one heap, until one of them cannot."""

    def __init__(self, rule: str | Iterable[int]) -> None:
        self._rule = read_rule(rule)
        self._misere = MisereSearch(self._rule)
        self._start_afresh()

    def __repr__(self) -> str:
        return f"heap_game({self.rule!r})"

    def __reduce__(self) -> tuple[object, ...]:
        """A copy or a pickle holds just the rule, and works its values out again."""
        return HeapGame, (self.rule,)

    @property
    def rule(self) -> str:
        """The rule in its standard spelling: "kayles" is "0.77"."""
        return self._rule.code

    @property
    def splits(self) -> bool:
        """Can a move leave two heaps in the place of one?"""
        return bool(self._rule.split)

    @property
    def may_repeat(self) -> bool:
        """Is this a rule for which `period` could find a proof?"""
        return self._rule not in (SQUARES, GRUNDY)

    def describe(self) -> list[Message]:
        """The kinds of move in plain words, a sentence each. `str` gives each in English."""
        return self._rule.describe()

    def options(self, heap: int) -> list[Left]:
        """All that one move can leave of a heap: `()`, `(rest,)` or `(smaller, larger)`."""
        return self._rule.options(keyed("heap", checked_number, heap, 0, MAX_HEAP))

    def value(self, heap: int) -> int:
        """The Grundy value of a heap: the size of the Nim heap that it plays like."""
        return self._value(keyed("heap", checked_number, heap, 0, MAX_HEAP))

    def values(self, count: int) -> list[int]:
        """The Grundy values of heaps 0 to `count - 1`."""
        count = keyed("count", checked_number, count, 0, MAX_HEAP + 1)
        self._compute(count)
        return self._values[:count] + list(map(self._value, range(len(self._values), count)))

    def period(self, limit: int = PERIOD_SEARCH) -> tuple[int, int] | None:
        """The least `(preperiod, period)`, or None if the heaps up to `limit` prove none."""
        limit = keyed("limit", checked_number, limit, 0, MAX_HEAP)
        if not self.may_repeat:  # the proof holds for octal codes that end
            return None
        self._compute(limit + 1)
        return proved_period(self._rule, self._values[: limit + 1])

    def is_winning(self, heaps: Iterable[int], misere: bool = False) -> bool:
        """Can the party to move force a win? In misère play, may raise `PastBoundError`."""
        position = _checked_heaps(heaps)
        if checked_misere(misere):
            return self._misere.is_winning(position)
        return nim_sum([self._value(heap) for heap in position]) != 0

    def winning_moves(self, heaps: Iterable[int], misere: bool = False) -> list[tuple[int, Left]]:
        """Every move that leaves the other party lost: the index of a heap, and what is left."""
        position = _checked_heaps(heaps)
        if not self.is_winning(position, misere):
            return []
        total = 0 if misere else nim_sum([self._value(heap) for heap in position])

        def wins(heap: int, left: Left) -> bool:
            if not misere:
                return nim_sum([self._value(part) for part in (heap, *left)]) == total
            after = [*position, *left]
            after.remove(heap)
            return not self._misere.is_winning(after)

        best = {
            heap: [left for left in self._rule.options(heap) if wins(heap, left)]
            for heap in set(position)
        }
        return [(index, left) for index, heap in enumerate(position) for left in best[heap]]

    def _start_afresh(self) -> None:
        self._source = grundy_values(self._rule)
        self._values: list[int] = []
        self._period: tuple[int, int] | None = None
        self._next_proof = 32  # how many values to have, before looking for a period again

    def _value(self, heap: int) -> int:
        self._compute(heap + 1)
        if self._period and heap >= len(self._values):
            start, period = self._period
            heap = start + (heap - start) % period
        return self._values[heap]

    def _compute(self, count: int) -> None:
        """Work out that many values, or fewer if they prove a period that gives the rest."""
        while len(self._values) < count and not self._period:
            wanted = min(count, self._next_proof) - len(self._values)
            try:
                self._values += islice(self._source, wanted)
            except BaseException:  # Ctrl-C ends a generator for good, and it would give no more
                self._start_afresh()
                raise
            if len(self._values) == self._next_proof:
                self._period = self.period(self._next_proof - 1)
                self._next_proof += self._next_proof // 2


def _checked_heaps(heaps: object) -> list[int]:
    return keyed("heaps", checked_heaps, heaps, (0, MAX_POSITION), (0, MAX_HEAP))
