"""From clues to a throw: hear the readers, trust those who have been right, beat the forecast."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from outwit._chance import Chance
from outwit.rps._expert._arrows import (
    ARROWS,
    Chances,
    chances,
    dot,
    softmax,
    surprise,
    weighted_sum,
)
from outwit.rps._expert._clues import Clue, Past, every_clue
from outwit.rps._expert._evidence import Evidence, strongest
from outwit.rps._expert._readers import Reader, Veteran, every_reader
from outwit.rps._throws import THROWS, Throw

TRUST_RATE = 0.22  # how fast trust goes to the reader with the best record
RECORD_FADE = 0.994
CONFIDENCE_RATE = 0.04
LEAST_CONFIDENCE = -0.2  # not far below zero, so that it is soon back when a habit shows
GREED = 60  # a throw that is better by 0.05 wins a round is thrown 20 times as often


class Explanation(NamedTuple):
    """The coming round, as the expert sees it."""

    forecast: Chances  # of the other player's throws
    mix: Chances  # of its own
    evidence: tuple[Evidence, ...]  # strongest first; none when it throws at random


class Expert:
    """A bot that reads people and programs. Its throw depends on the seed and the rounds seen.

    `clues` and `readers` make its parts, so that a benchmark can try it with fewer.
    """

    def __init__(
        self,
        seed: int | None = None,
        *,
        clues: Callable[[], list[Clue]] = every_clue,
        readers: Callable[[Sequence[str]], list[Reader]] = every_reader,
    ) -> None:
        self._chance = Chance(seed, "expert")
        self._past = Past()
        self._clues = clues()
        self._readers = readers([name for clue in self._clues for name in clue.names])
        self._records = [reader.head_start for reader in self._readers]
        self._confidence = 0.5
        self._think()

    def __repr__(self) -> str:
        return f"Expert(seed={self._chance.seed})"

    def choose(self) -> Throw:
        rock, paper, _ = self._mix
        return THROWS[(self._luck >= rock) + (self._luck >= rock + paper)]

    def observe(self, own: Throw, other: Throw) -> None:
        me, you = int(Throw.parse(own)), int(Throw.parse(other))
        for index, reader in enumerate(self._readers):
            opinion = self._opinions[index]
            reader.learn(self._arrows, opinion, you)
            right = dot(opinion * _level(opinion), ARROWS[you])
            self._records[index] = RECORD_FADE * self._records[index] + right
        # Hunches that keep failing take the confidence down to nothing. Then every throw is as
        # likely as another, and a player who had learned to read the expert gains no more.
        change = CONFIDENCE_RATE * dot(self._hunch, surprise(self._forecast, you))
        self._confidence = max(self._confidence + change, LEAST_CONFIDENCE)
        self._past.add(me, you)
        self._think()

    def _think(self) -> None:
        """Settle the coming round."""
        self._arrows = [arrow for clue in self._clues for arrow in clue.look(self._past)]
        self._opinions = [weighted_sum(reader.weights, self._arrows) for reader in self._readers]
        trusts = softmax([TRUST_RATE * record for record in self._records])
        self._voices = [
            trust * _level(opinion) for trust, opinion in zip(trusts, self._opinions, strict=True)
        ]
        self._hunch = weighted_sum(self._voices, self._opinions)
        self._forecast = rock, paper, scissors = chances(max(self._confidence, 0) * self._hunch)
        gains = scissors - paper, rock - scissors, paper - rock
        self._mix = softmax([GREED * gain for gain in gains])
        self._luck = self._chance.random()

    def explain(self) -> Explanation:
        """The hunch is a sum with a term for each clue. The evidence is its largest terms."""
        pulls, known = [0j] * len(self._arrows), [0j] * len(self._arrows)
        for reader, voice in zip(self._readers, self._voices, strict=True):
            for index, weight in enumerate(reader.weights):
                pull = voice * weight * self._arrows[index]
                pulls[index] += pull
                if isinstance(reader, Veteran):
                    known[index] += pull
        evidence = strongest(self._past, self._clues, pulls, known) if self._confidence > 0 else ()
        return Explanation(self._forecast, self._mix, evidence)


def _level(opinion: complex) -> float:
    """The factor that brings an opinion near length 1, so that no reader wins by shouting."""
    return 1 / (abs(opinion) + 0.3)
