"""Count what the other player threw in situations like this one, and beat that."""

from math import exp
from typing import NamedTuple

from outwit._chance import Chance
from outwit._words import Message
from outwit.rps._throws import Throw


class Evidence(NamedTuple):
    """One reason to expect a throw from the other player, and its share of the decision."""

    weight: float
    throw: Throw
    words: Message


class Explanation(NamedTuple):
    """The coming round: the chances of their throws, of ours, and the strongest reasons."""

    forecast: tuple[float, ...]
    mix: tuple[float, ...]
    evidence: tuple[Evidence, ...]


class Expert:
    """A bot that learns the other player's habits."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = Chance(seed, "expert").random
        self._luck = self._random()
        self._last: tuple[int, ...] = ()
        self._counts: dict[tuple[int, ...], list[int]] = {}

    def choose(self) -> Throw:
        rock, paper, _ = self.explain().mix
        return Throw((self._luck >= rock) + (self._luck >= rock + paper))

    def observe(self, own: Throw, other: Throw) -> None:
        self._counts.setdefault(self._last, [0, 0, 0])[other] += 1
        self._last = (own, other)
        self._luck = self._random()

    def explain(self) -> Explanation:
        counts = self._counts.get(self._last, [0, 0, 0])
        total = sum(counts)
        forecast = tuple((count + 1) / (total + 3) for count in counts)
        odds = [exp(20 * (forecast[throw - 1] - forecast[throw - 2])) for throw in range(3)]
        likely = Throw(counts.index(max(counts)))
        throw = Message(f"expert.throw.{likely.name.lower()}")
        words = Message("expert.habit", throw=throw, count=max(counts), total=total)
        evidence = (Evidence(1.0, likely, words),) if total else ()
        return Explanation(forecast, tuple(odd / sum(odds) for odd in odds), evidence)
