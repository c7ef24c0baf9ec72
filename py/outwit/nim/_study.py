"""Any position of any game, solved with its working shown. Heaps may be far too big to lay out."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from outwit.impartial import Steps, TooBigError
from outwit.nim._heap_rule import Left
from outwit.nim._inputs import MAX_TYPED, exactly, heap_letter, read_heaps, wrong_count
from outwit.nim._layout import laid_out
from outwit.nim._rules import Rules
from outwit.nim._rules_of_heaps import RulesOfHeaps
from outwit.nim._rules_of_wholes import Chomp, Counts, Fibonacci, RulesOfWholes
from outwit.nim._setup import read_rules
from outwit.nim._telling import advice
from outwit.words import Message

MAX_LISTED = 200  # moves, in an answer or in the working


class Option(NamedTuple):
    """A move, and the position that it leaves, as the `rule` and `heaps` of an address."""

    says: Message
    rule: str
    heaps: Counts
    left: Counts  # of the heap that was played, or of the whole position
    values: tuple[int, ...] = ()  # in the working: those of what is left, to be nim-summed


class Answer(NamedTuple):
    """Whether the party to move wins, or None if that is past a limit, and how that is known."""

    winning: bool | None
    method: Message
    moves: list[Option]  # the winning ones, up to MAX_LISTED
    has_more: bool = False


class Working(NamedTuple):
    """A Grundy value, with the moves of whose values it is the mex."""

    value: int
    options: list[Option]
    has_more: bool


class Study(ABC):
    """One game. Each question is a generator, which yields while it works."""

    is_sum = False  # is a position worth the nim-sum of its heaps' values?

    def __init__(self, rules: Rules) -> None:
        self.code, self.name, self.usual = rules.code, rules.name, tuple(rules.usual)
        self.says = rules.says()

    @abstractmethod
    def read(self, heaps: str) -> Counts:
        """A position as people type it."""

    def answer(self, heaps: Counts, misere: bool) -> Steps[Answer]:
        try:
            winning = yield from self._is_winning(heaps, misere)
        except TooBigError as error:
            return Answer(None, error.message, [])
        try:
            moves, has_more = _listed((yield from self._winning_moves(heaps, misere)))
        except TooBigError as error:
            return Answer(winning, error.message, [], has_more=True)
        return Answer(winning, (yield from self._method(heaps, misere, winning)), moves, has_more)

    def losing_pairs(self, largest: int, misere: bool) -> Steps[list[tuple[int, int]]]:
        """The P-positions of two heaps, up to that size. May raise `TooBigError`."""
        pairs = []
        for a in range(largest, -1, -1):  # a search of the largest settles the rest
            for b in range(largest, -1, -1):
                if (heaps := self.pair(a, b)) and not (yield from self._is_winning(heaps, misere)):
                    pairs.append((a, b))
            yield
        return pairs[::-1]

    def pair(self, a: int, b: int) -> Counts | None:
        """The position at a place on the map of two heaps, if there is one."""
        return a, b

    @abstractmethod
    def values(self, heaps: Counts) -> Steps[list[int]]:
        """The Grundy value of each heap, or of the whole if it is no sum. May be refused."""

    @abstractmethod
    def working(self, heaps: Counts, index: int = 0) -> Steps[Working]:
        """How one of those `values` comes about."""

    @abstractmethod
    def _is_winning(self, heaps: Counts, misere: bool) -> Steps[bool]: ...

    @abstractmethod
    def _winning_moves(self, heaps: Counts, misere: bool) -> Steps[Iterator[Option]]: ...

    @abstractmethod
    def _method(self, heaps: Counts, misere: bool, winning: bool) -> Steps[Message]: ...


@lru_cache(maxsize=2)  # a new view of one rule computes nothing twice
def study(rule: str) -> Study:
    """The study of any text that Play takes as its `rule`."""
    rules = read_rules(rule.strip() or "nim", False)
    if isinstance(rules, RulesOfHeaps):
        return _SumStudy(rules)
    assert isinstance(rules, RulesOfWholes)
    return _WholeStudy(rules)


class _SumStudy(Study):
    is_sum = True

    def __init__(self, rules: RulesOfHeaps) -> None:
        super().__init__(rules)
        self._solver, self._count = rules.solver, rules.heap_count

    def read(self, heaps: str) -> Counts:
        sizes, (fewest, most) = read_heaps(heaps, MAX_TYPED), self._count
        if not fewest <= len(sizes) <= most:
            raise wrong_count(fewest, most)
        return tuple(sizes)

    def pair(self, a: int, b: int) -> Counts | None:
        return (a, b) if self._count[0] <= 2 else None

    def values(self, heaps: Counts) -> Steps[list[int]]:
        return self._solver.heap_values(self._solver.heaps(heaps))

    def working(self, heaps: Counts, index: int = 0) -> Steps[Working]:
        values = self._solver.values[self._solver.rule_of(index)]
        yield from values.learn(heaps[index])
        options = (
            self._option(heaps, index, left)._replace(values=tuple(map(values.value, left)))
            for left in values.options(heaps[index])
        )
        return Working(values.value(heaps[index]), *_listed(options))

    def _is_winning(self, heaps: Counts, misere: bool) -> Steps[bool]:
        return self._solver.is_winning(self._solver.heaps(heaps), misere)

    def _winning_moves(self, heaps: Counts, misere: bool) -> Steps[Iterator[Option]]:
        wins = yield from self._solver.winning_moves(self._solver.heaps(heaps), misere)
        return (self._option(heaps, *move) for move in wins)

    def _method(self, heaps: Counts, misere: bool, winning: bool) -> Steps[Message]:
        if not misere:
            return Message("nim.study.values")
        method = yield from self._solver.misere_method(self._solver.heaps(heaps))
        return Message(f"nim.study.{method}")

    def _option(self, heaps: Counts, index: int, left: Left) -> Option:
        """The parts of a heap that splits each keep its rule."""
        parts, codes = left or (0,), self.code.split("/")
        if codes[1:]:
            codes[index : index + 1] = [codes[index]] * len(parts)
        take = heaps[index] - sum(left)
        says = Message(
            "nim.study.take" if take else "nim.study.split",
            heap=heap_letter(index),
            take=exactly(take),
            left=" + ".join(map(str, parts)),
        )
        return Option(says, "/".join(codes), (*heaps[:index], *parts, *heaps[index + 1 :]), left)


class _WholeStudy(Study):
    def __init__(self, rules: RulesOfWholes) -> None:
        super().__init__(rules)
        self._rules, self._game = rules, rules.game

    def read(self, heaps: str) -> Counts:
        sizes = read_heaps(heaps, MAX_TYPED)
        if isinstance(self._rules, Fibonacci):  # a second number is the most that may be taken
            if sizes[2:]:
                raise wrong_count(1, 1)
            return sizes[0], min(sizes) if sizes[1:] else max(0, sizes[0] - 1)
        if self._rules.heap_count == (2, 2) and len(sizes) != 2:
            raise wrong_count(2, 2)
        if isinstance(self._rules, Chomp):
            self._rules.check_shape(sizes)
        return tuple(sizes)

    def pair(self, a: int, b: int) -> Counts | None:
        if isinstance(self._rules, Chomp):
            return tuple(filter(None, (a, b))) if b <= a > 0 else None
        return None if isinstance(self._rules, Fibonacci) and b > a else (a, b)

    def values(self, heaps: Counts) -> Steps[list[int]]:
        return [(yield from self._game.steps_to_value(heaps))]

    def working(self, heaps: Counts, index: int = 0) -> Steps[Working]:
        value = yield from self._game.steps_to_value(heaps)
        first, has_more = _listed(self._options(heaps, self._game.each_move(heaps)))
        options = []
        for option in first:
            options.append(option._replace(values=tuple((yield from self.values(option.heaps)))))
        return Working(value, options, has_more)

    def _is_winning(self, heaps: Counts, misere: bool) -> Steps[bool]:
        return self._game.steps_to_outcome(heaps, misere)

    def _winning_moves(self, heaps: Counts, misere: bool) -> Steps[Iterator[Option]]:
        return self._options(heaps, (yield from self._game.steps_to_winning_moves(heaps, misere)))

    def _method(self, heaps: Counts, misere: bool, winning: bool) -> Steps[Message]:
        yield
        return Message(f"nim.study.{self.code}{'_misere' * misere}")

    def _options(self, heaps: Counts, positions: Iterable[Counts]) -> Iterator[Option]:
        board = laid_out(heaps[:1] if isinstance(self._rules, Fibonacci) else heaps)
        for after in positions:
            yield Option(
                advice(self._rules, self._rules.move_to(board, after)), self.code, after, after
            )


def _listed(options: Iterable[Option]) -> tuple[list[Option], bool]:
    first = list(islice(options, MAX_LISTED + 1))
    return first[:MAX_LISTED], len(first) > MAX_LISTED
