"""How the computer chooses a move, in every game and wherever it plays.

It makes the first winning move. When it errs, or has no winning move, it picks a heap at random
and then a move in that heap, and picks again if that move happens to win.
"""

from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING, TypeVar

from outwit._chance import Chance

if TYPE_CHECKING:
    from fractions import Fraction

__all__ = ["Chance", "choose", "errs", "odds", "random_move", "wants_to_start"]

Move = TypeVar("Move", bound=Hashable)
Choices = Sequence[Sequence[Move]]  # every legal move, heap by heap; without heaps, `[moves]`


def errs(percent: int, chance: Chance) -> bool:
    """True that many times in 100."""
    return chance.below(100) < percent


def wants_to_start(first_wins: bool, erring: bool) -> bool:
    """Offered either side, it takes the winning one, unless it errs."""
    return first_wins != erring


def random_move(choices: Choices[Move], chance: Chance) -> Move:
    """Any heap that has a move, and then any move in it."""
    return chance.choice(chance.choice([moves for moves in choices if moves]))


def choose(choices: Choices[Move], wins: Sequence[Move], erring: bool, chance: Chance) -> Move:
    """The computer's move, given every legal move and those of them that win."""
    if wins and not erring:
        return wins[0]
    avoided = _avoided(choices, wins)
    while (move := random_move(choices, chance)) in avoided:
        pass
    return move


def odds(choices: Choices[Move], wins: Sequence[Move], percent: int) -> "dict[Move, Fraction]":
    """The exact chance of each move that `choose` can make, at an error rate."""
    from fractions import Fraction  # late, since the page's first move needs no fractions

    avoided = _avoided(choices, wins)
    weights = {
        move: Fraction(1, len(moves)) for moves in choices for move in moves if move not in avoided
    }
    at_random = Fraction(percent, 100) if wins else Fraction(1)
    total = sum(weights.values())
    chances = {move: at_random * weight / total for move, weight in weights.items()}
    if wins:
        chances[wins[0]] = chances.get(wins[0], Fraction(0)) + 1 - at_random
    return chances


def _avoided(choices: Choices[Move], wins: Sequence[Move]) -> set[Move]:
    """A mistake is never a winning move, unless every move wins."""
    winning = set(wins)
    return set() if all(winning.issuperset(moves) for moves in choices) else winning
