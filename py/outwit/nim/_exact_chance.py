"""The exact chance that `simulate` estimates, for heaps small enough to go through every game."""

from collections.abc import Generator
from fractions import Fraction
from itertools import product
from math import prod

from outwit.nim._inputs import both_rates
from outwit.nim._nim import Nim
from outwit.nim._theory import is_winning, winning_moves

Position = tuple[int, ...]

MAX_POSITIONS = 1_000


def exact_chance(table: Nim, start: str) -> Generator[None, None, Fraction | None]:
    """The Computer's chance from a table's heaps; None if they are dealt, or too big."""
    if not table.heaps or prod(coins + 1 for coins in table.heaps) > MAX_POSITIONS:
        return None
    errs = [Fraction(percent, 100) for percent in both_rates(table.error_rate)]
    # For the Computer and then the Player: their chance in each position, if they are to move.
    chances: list[dict[Position, Fraction]] = [{}, {}]
    for heaps in product(*(range(coins + 1) for coins in table.heaps)):  # smaller ones come first
        for mover in 0, 1:
            odds = _next_positions(heaps, table.misere, errs[mover])
            loses = sum(odd * chances[1 - mover][after] for after, odd in odds.items())
            chances[mover][heaps] = Fraction(1 - loses if odds else table.misere)
        yield
    picks_first = 1 - errs[0] if is_winning(heaps, table.misere) else errs[0]
    first = {"a": picks_first, "c": Fraction(1), "p": Fraction(0), "r": Fraction(1, 2)}[start]
    return first * chances[0][heaps] + (1 - first) * (1 - chances[1][heaps])


def _next_positions(heaps: Position, misere: bool, errs: Fraction) -> dict[Position, Fraction]:
    """Where `Nim.choose_move` leads, and how often."""

    def after(index: int, take: int) -> Position:
        return (*heaps[:index], heaps[index] - take, *heaps[index + 1 :])

    wins = winning_moves(heaps, misere)
    weights = {
        after(index, take): Fraction(1, coins)
        for index, coins in enumerate(heaps)
        for take in range(1, coins + 1)
        if (index, take) not in wins
    }
    share = Fraction(0 if not weights else errs if wins else 1)  # of moves that are random
    total = sum(weights.values())
    odds = {position: share * weight / total for position, weight in weights.items()}
    return odds | {after(*wins[0]): 1 - share} if wins else odds
