"""Throws as arrows: rock, paper and scissors point a third of a turn apart.

Python's complex numbers are such arrows, and their arithmetic is all that we need.

Adding arrows counts throws. One of each cancels out; five rocks and a paper point mostly at rock.
Multiplying turns an arrow. Times paper's arrow, each throw becomes the one that beats it, so
"you expect my rock and will answer paper" is one multiplication. A complex *weight* thus says two
things about a clue: its length is how much to believe it, its angle how to second-guess it.
Multiplying by an arrow's conjugate turns back, so `b * a.conjugate()` is the turn from a to b.
"""

from collections.abc import Sequence
from math import exp, sqrt
from operator import mul

from outwit.rps._throws import PerThrow

Arrow = complex

ARROWS = (complex(1, 0), complex(-1 / 2, sqrt(3) / 2), complex(-1 / 2, -sqrt(3) / 2))
DIGITS = 9  # beyond these, machines may disagree, so nothing further may break a tie


def dot(arrow: Arrow, other: Arrow) -> float:
    """How far two arrows agree: positive if they point the same way."""
    return (arrow * other.conjugate()).real


def nearest(arrow: Arrow) -> int:
    """The throw that an arrow points at most."""
    return max(range(3), key=lambda throw: round(dot(arrow, ARROWS[throw]), DIGITS))


def weighted_sum(weights: Sequence[complex], arrows: Sequence[Arrow]) -> Arrow:
    total: Arrow = sum(map(mul, weights, arrows))
    return total


def softmax(scores: Sequence[float]) -> tuple[float, ...]:
    """Shares that add up to 1, in which a point more of score is worth e times as much."""
    best = max(scores)
    odds = [exp(score - best) for score in scores]
    total = sum(odds)
    return tuple([odd / total for odd in odds])


def chances(arrow: Arrow) -> PerThrow:
    """An arrow as a forecast: the longer, the surer. No arrow at all is a third each."""
    return softmax([dot(arrow, throw) for throw in ARROWS])


def surprise(forecast: PerThrow, throw: int) -> Arrow:
    """The arrow from what was expected to what was thrown."""
    return ARROWS[throw] - weighted_sum(forecast, ARROWS)
