"""Readers: each holds a weight for every clue, and has its own way to come by them.

A reader's opinion is the sum of the clues' arrows, each multiplied by its weight.
"""

from collections.abc import Mapping, Sequence
from math import sqrt

from outwit.rps._expert._arrows import ARROWS, Arrow, chances, surprise
from outwit.rps._expert._clues import Clue, Favourite
from outwit.rps._expert._people import WEIGHTS


class Veteran:
    """Has watched hundreds of people play, and takes you for one of them."""

    head_start = 10.0  # it is trusted as if it had already been right this often

    def __init__(self, clues: Sequence[Clue], fitted: Mapping[str, complex]) -> None:
        self.weights = [fitted[clue.name] for clue in clues]

    def learn(self, backwards: Sequence[Arrow], opinion: Arrow, throw: int) -> None:
        """Its mind is made up. It follows you all the same, because the clues do."""


class Simpleton:
    """Expects your favourite throw, whatever else is going on.

    The veteran is slow to believe in so plain a habit, and the learners need time to find it.
    """

    head_start = 7.0

    def __init__(self, clues: Sequence[Clue]) -> None:
        self.weights = [complex(isinstance(clue, Favourite)) for clue in clues]

    def learn(self, backwards: Sequence[Arrow], opinion: Arrow, throw: int) -> None:
        """It never does."""


class Student:
    """Starts from nothing, and nudges every weight the way that would have surprised it less.

    This is online logistic regression. It finds rules that take several clues together.
    """

    head_start = 0.0

    def __init__(self, clues: Sequence[Clue], rate: float, fade: float, favour: float) -> None:
        self.rate, self.fade = rate, fade
        self.favour = favour  # a large weight moves faster, so that a few clues can stand out
        self.weights = [0j] * len(clues)
        self.blunders = 0.0

    def learn(self, backwards: Sequence[Arrow], opinion: Arrow, throw: int) -> None:
        """`backwards` are the conjugates of the arrows that the opinion was made from."""
        fade, favour = self.fade, self.favour
        miss = surprise(chances(opinion), throw)
        # The more it has been surprised, the more of that is noise, and the smaller its steps.
        self.blunders = fade * self.blunders + abs(miss) ** 2
        nudge = miss * self.rate / sqrt(self.blunders + 3)
        self.weights = [
            weight * fade + nudge * back * (1.0 + favour * abs(weight))
            for weight, back in zip(self.weights, backwards, strict=True)
        ]


class Scout:
    """Keeps each clue's own record, and backs the few that would have done best alone.

    A clue that is always one throw off has as good a record as one that is always right: its
    weight turns it.
    """

    head_start = 0.0
    FADE = 0.998
    DOUBT = 3.0  # every record starts with this many rounds that showed nothing

    def __init__(self, clues: Sequence[Clue]) -> None:
        self.weights = [0j] * len(clues)
        self.hits = [0j] * len(clues)  # the sum of the turns from each clue to the real throw
        self.tries = [self.DOUBT] * len(clues)

    def learn(self, backwards: Sequence[Arrow], opinion: Arrow, throw: int) -> None:
        fade, thrown, doubt = self.FADE, ARROWS[throw], (1 - self.FADE) * self.DOUBT
        hits, tries, weights = self.hits, self.tries, []
        total = 1e-20
        for index, back in enumerate(backwards):
            hit = hits[index] = hits[index] * fade + thrown * back
            size = abs(back)
            tried = tries[index] = tries[index] * fade + size * size + doubt
            # `hit / tried` is the clue's best weight by least squares, and `merit` is how much
            # that explains. Its fourth power leaves the field to the leaders.
            size = abs(hit)
            merit = size * size / tried
            backing = merit * merit * merit * merit
            total += backing
            weights.append(hit * (backing / tried))
        scale = 1.6 / total
        self.weights = [weight * scale for weight in weights]


Reader = Veteran | Simpleton | Student | Scout


def every_reader(clues: Sequence[Clue], fitted: Mapping[str, complex] = WEIGHTS) -> list[Reader]:
    """One student remembers well over a thousand rounds, the other about seventy."""
    return [
        Veteran(clues, fitted),
        Simpleton(clues),
        Student(clues, rate=0.025, fade=0.9994, favour=35.0),
        Student(clues, rate=0.06, fade=0.985, favour=17.0),
        Scout(clues),
    ]
