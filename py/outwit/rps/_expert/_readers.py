"""Readers: each holds a weight for every clue, and has its own way to come by them.

A reader's opinion is the sum of the clues' arrows, each multiplied by its weight.
"""

from collections.abc import Mapping, Sequence
from math import sqrt

from outwit.rps._expert._arrows import ARROWS, Arrow, chances, surprise
from outwit.rps._expert._people import WEIGHTS


class Veteran:
    """Has watched hundreds of people play, and takes you for one of them."""

    head_start = 10.0  # it is trusted as if it had already been right this often

    def __init__(self, names: Sequence[str], fitted: Mapping[str, complex] = WEIGHTS) -> None:
        self.weights = [fitted[name] for name in names]

    def learn(self, arrows: Sequence[Arrow], opinion: Arrow, throw: int) -> None:
        """Its mind is made up. It follows you all the same, because the clues do."""


class Student:
    """Starts from nothing, and nudges every weight the way that would have surprised it less.

    This is online logistic regression. It finds rules that take several clues together.
    """

    head_start = 0.0
    RATE = 0.03
    FAVOUR = 25  # a weight that is already large moves faster, so a few clues can stand out
    FADE = 0.9987

    def __init__(self, names: Sequence[str]) -> None:
        self.weights = [0j] * len(names)
        self.blunders = 0.0

    def learn(self, arrows: Sequence[Arrow], opinion: Arrow, throw: int) -> None:
        miss = surprise(chances(opinion), throw)
        fade, favour = self.FADE, self.FAVOUR
        # The more it has been surprised, the more of that is noise, and the smaller its steps.
        self.blunders = fade * self.blunders + abs(miss) ** 2
        nudge = miss * self.RATE / sqrt(self.blunders + 6)
        self.weights = [
            fade * weight + (1 + favour * abs(weight)) * nudge * arrow.conjugate()
            for weight, arrow in zip(self.weights, arrows, strict=True)
        ]


class Scout:
    """Keeps each clue's own record, and backs the few that would have done best alone.

    A clue that is always one throw off has as good a record as one that is always right: its
    weight turns it. That is the second-guessing of Dan Egnor's Iocaine Powder.
    """

    head_start = 0.0
    DOUBT = 3  # every record starts with this many rounds that showed nothing

    def __init__(self, names: Sequence[str], fade: float) -> None:
        self.fade = fade
        self.weights = [0j] * len(names)
        self.hits = [0j] * len(names)  # the sum of the turns from the clue to the real throw
        self.tries = [float(self.DOUBT)] * len(names)

    def learn(self, arrows: Sequence[Arrow], opinion: Arrow, throw: int) -> None:
        fade, thrown, doubt = self.fade, ARROWS[throw], (1 - self.fade) * self.DOUBT
        hits, tries, weights = self.hits, self.tries, []
        total = 1e-20
        for index, arrow in enumerate(arrows):
            hit = hits[index] = fade * hits[index] + thrown * arrow.conjugate()
            size = abs(arrow)
            tried = tries[index] = fade * tries[index] + size * size + doubt
            # `hit / tried` is the clue's best weight by least squares, and `merit` is how much
            # that explains. Cubing it leaves the field to the leaders.
            size = abs(hit)
            merit = size * size / tried
            backing = merit * merit * merit
            total += backing
            weights.append(backing / tried * hit)
        scale = 2 / total
        self.weights = [scale * weight for weight in weights]


Reader = Veteran | Student | Scout


def every_reader(names: Sequence[str]) -> list[Reader]:
    """One scout remembers a few hundred rounds, the other about eight."""
    return [Veteran(names), Student(names), Scout(names, fade=0.996), Scout(names, fade=0.88)]
