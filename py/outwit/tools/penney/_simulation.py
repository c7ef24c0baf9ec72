"""A simulated race, closing in on the exact chance."""

from math import sqrt

from outwit import penney
from outwit._stats import Z95, wilson_interval
from outwit.tools.blocks import Axis, Block, Chart, Fields, Group, Headline, Series, Sheet
from outwit.tools.wording import Percent, Probability
from outwit.words import Message

_POINT_SPACING = 1.06  # each point has this many times the rounds of the last
_BAND_STEPS = 40
_FINELY_COUNTED = 10**6
_ROUNDS, _SHARE = Message("penney.lab.sim.rounds"), Message("penney.lab.sim.share")


class Simulation:
    """The first pattern's share of the wins as the rounds mount up."""

    def __init__(self, odds: penney.Odds, rounds: int) -> None:
        self._odds, self._total = odds, rounds
        self._first = 10 if rounds <= 10_000 else 100  # the fewest rounds that are charted
        self._points: list[tuple[int, float]] = []
        self._rounds = self._wins = 0

    def add(self, tally: penney.Tally) -> None:
        self._rounds, self._wins = tally.rounds, tally.wins[0]
        due = self._points[-1][0] * _POINT_SPACING if self._points else self._first
        if self._rounds >= due:
            self._points.append((self._rounds, self._wins / self._rounds))

    def card(self) -> Group:
        blocks: list[Block] = [Fields(["rounds", "seed"]), self._chart()]
        if self._rounds:
            blocks.append(self._result())
        return Group("card", blocks, Message("penney.lab.sim"))

    def _result(self) -> Headline:
        wins, rounds = self._wins, self._rounds
        places = 3 if rounds > _FINELY_COUNTED else 2
        low, high = (Percent(end, places) for end in wilson_interval(wins, rounds))
        pattern, share = self._odds.patterns[0], Percent(wins / rounds, places)
        return Headline(
            Message(
                "penney.lab.sim.result", pattern=pattern, wins=wins, rounds=rounds, share=share
            ),
            Message("tools.interval", low=low, high=high),
        )

    def _chart(self) -> Chart:
        exact, band = self._odds.wins[0], self._band()
        _, low, high = band[0]
        margin = (high - low) / 4 or 0.1
        # The line ends at the very count that is shown, wherever the run has got to.
        latest = {self._rounds: self._wins / self._rounds} if self._rounds else {}
        points = list((dict(self._points) | latest).items())
        level = [(rounds, float(exact)) for rounds in (self._first, self._total)]
        return Chart(
            "simulation",
            Message("penney.lab.sim.chart", pattern=self._odds.patterns[0]),
            Message("penney.lab.sim.ready", exact=Probability(exact)),
            Axis(_ROUNDS, self._first, self._total, "powers"),
            Axis(_SHARE, max(0, low - margin), min(1, high + margin), "percent"),
            [
                Series(band, "gold", "band", Message("penney.lab.sim.band")),
                Series(level, "ink", "dashed", Message("penney.lab.sim.exact")),
                Series(points, name=Message("penney.lab.sim.line")),
            ],
            Sheet("penney-simulation", [_ROUNDS, _SHARE], lambda: points) if points else None,
        )

    def _band(self) -> list[tuple[float, float, float]]:
        """Rounds, with the least and most share of them that 95% of simulations would have won."""
        chance, band = float(self._odds.wins[0]), []
        for step in range(_BAND_STEPS + 1):
            rounds = self._first * (self._total / self._first) ** (step / _BAND_STEPS)
            error = Z95 * sqrt(chance * (1 - chance) / rounds)
            band.append((rounds, max(0, chance - error), min(1, chance + error)))
        return band
