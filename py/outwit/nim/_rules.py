"""Which moves a game on the table allows, and which of them win."""

from collections.abc import Sequence
from functools import lru_cache

from outwit._errors import InputError
from outwit.nim import _theory
from outwit.nim._heap_game import HeapGame
from outwit.nim._heap_misere import PastBoundError
from outwit.nim._heap_rule import read_rule
from outwit.nim._inputs import MAX_COINS, checked_take, heap_letter
from outwit.nim._table import Position, Run, heap_holding, read_places, read_take, sizes
from outwit.words import Message


class Rules:
    """Nim itself: take any number of coins from one heap."""

    code = "nim"
    splits = False
    max_coins = MAX_COINS

    def __init__(self, misere: bool) -> None:
        self.misere = misere

    def __repr__(self) -> str:
        return f"<rules of {self.code}, {'misère' if self.misere else 'normal'} play>"

    def describe(self) -> list[Message]:
        """What a move is, and who wins."""
        goal = "nim.goal.coin_misere" if self.misere else "nim.goal.coin_normal"
        return [Message("nim.goal.take_any"), Message(goal)]

    def moves(self, position: Position) -> list[Run]:
        return [_from_end(heap, take) for heap in position for take in range(1, heap.size + 1)]

    def can_move(self, position: Position) -> bool:
        return bool(position)

    def takes(self, longest: int) -> list[int]:
        """How many pins a move can take, in rows up to that long. Empty unless heaps split."""
        return []

    def read(self, text: str, position: Position, rows: int) -> Run:
        """The legal move that a text stands for."""
        row, take = read_take(text, rows)
        heap = next((heap for heap in position if heap.row == row), Run(row, 0, 0))
        return _from_end(heap, checked_take(take, heap.size, row))

    def winning_moves(self, position: Position) -> list[Run] | None:
        """Every move that leaves the other party lost, or None if that cannot be worked out."""
        wins = _theory.winning_moves(sizes(position), self.misere)
        return [_from_end(position[index], take) for index, take in wins]

    def reason(self, position: Position) -> Message:
        """Why this position is lost for the party to move."""
        heaps = sizes(position)
        if not heaps:
            return Message("nim.reason.ends")
        if _theory.only_single_coins(heaps):
            return Message("nim.reason.odd" if self.misere else "nim.reason.even", count=len(heaps))
        return Message("nim.reason.nim_sum", heaps=heaps)


class HeapRules(Rules):
    """Any other heap game. It knows the sizes that a move may leave; this finds the places."""

    max_coins = 200

    def __init__(self, game: HeapGame, misere: bool) -> None:
        super().__init__(misere)
        self.code, self.splits = game.rule, game.splits
        self._game, self._rule = game, read_rule(game.rule)
        self._allowed: dict[int, set[tuple[int, int]]] = {}

    def describe(self) -> list[Message]:
        goal = "nim.goal.move_misere" if self.misere else "nim.goal.move_normal"
        return [*self._game.describe(), Message(goal)]

    def moves(self, position: Position) -> list[Run]:
        return [move for heap in position for move in _placed(heap, self._ways(heap.size))]

    def can_move(self, position: Position) -> bool:
        return any(self._ways(heap.size) for heap in position)

    def takes(self, longest: int) -> list[int]:
        return self._rule.takes(longest) if self.splits else []

    def read(self, text: str, position: Position, rows: int) -> Run:
        move = read_places(text, rows) if self.splits else super().read(text, position, rows)
        heap = heap_holding(position, move)
        if heap is None:
            raise InputError("nim.move.no_pins", heap=heap_letter(move.row))
        if (move.first - heap.first, move.size) not in self._ways(heap.size):
            raise InputError("nim.move.against_rule", count=heap.size)
        return move

    def winning_moves(self, position: Position) -> list[Run] | None:
        try:
            wins = self._game.winning_moves(sizes(position), self.misere)
        except PastBoundError:
            return None
        return [
            move
            for index, left in wins
            for move in _placed(position[index], self._ways_to(left, position[index].size))
        ]

    def reason(self, position: Position) -> Message:
        if not self.can_move(position):
            return Message("nim.reason.ends")
        if self.misere:
            return Message("nim.reason.search")
        values = [self._game.value(size) for size in sizes(position)]
        return Message("nim.reason.grundy", count=len(values), values=values)

    def _ways(self, size: int) -> set[tuple[int, int]]:
        """Each move in a heap, as how many coins it passes over and how many it then takes."""
        if size not in self._allowed:
            options = self._game.options(size)
            self._allowed[size] = {way for left in options for way in self._ways_to(left, size)}
        return self._allowed[size]

    def _ways_to(self, left: Sequence[int], size: int) -> set[tuple[int, int]]:
        """Where heaps split, a move can be made from either end. Elsewhere coins leave the last."""
        one_side, other_side = (*left, 0, 0)[:2]
        take = size - one_side - other_side
        return {(one_side, take), (other_side, take)} if self.splits else {(one_side, take)}


@lru_cache(maxsize=4)
def read_rules(text: str, misere: bool) -> Rules:
    """The rules for "nim", or for any text that `heap_game` takes."""
    return Rules(misere) if text.lower() == "nim" else HeapRules(HeapGame(text), misere)


def _from_end(heap: Run, take: int) -> Run:
    return Run(heap.row, heap.end - take, take)


def _placed(heap: Run, ways: set[tuple[int, int]]) -> list[Run]:
    return [Run(heap.row, heap.first + skip, take) for skip, take in sorted(ways)]
