"""From throws to scores, and from scores to a ranking. Each figure has its 95% interval."""

from collections.abc import Iterable, Sequence
from math import hypot, sqrt
from typing import Literal, NamedTuple

from outwit.arena.match import ROUNDS, Result
from outwit.arena.script import BotError
from outwit.rps import Throw
from outwit.words import Message

Verdict = Literal["won", "drawn", "lost"]

_STRETCHES = 20
_T95 = 2.093  # Student's t, with one degree of freedom fewer than there are stretches
_POINTS = {a.letter + b.letter: (a == b.beater) - (b == a.beater) for a in Throw for b in Throw}


class MatchScore(NamedTuple):
    """A match from one bot's side: its wins less its losses, give or take what luck could do."""

    name: str
    opponent: str
    lead: int
    margin: float
    fault: BotError | None = None  # why this bot forfeited, if it did

    @property
    def verdict(self) -> Verdict:
        """A lead that luck could explain is a draw."""
        if abs(self.lead) <= self.margin:
            return "drawn"
        return "won" if self.lead > 0 else "lost"


class Standing(NamedTuple):
    """One line of the ranking. The lead is a mean over the bot's finished matches."""

    rank: int
    name: str
    lead: float
    low: float
    high: float
    won: int
    drawn: int
    lost: int
    forfeits: int
    fault: Message | None  # the reason for one of the forfeits


def points(result: Result) -> list[int]:
    """+1, 0 or -1 for each round, from the first bot's side."""
    first, second = result
    return [_POINTS[a + b] for a, b in zip(first.throws, second.throws, strict=True)]


def scores(result: Result) -> tuple[MatchScore, MatchScore]:
    """A match from each side. To forfeit is to lose every round."""
    first, second = result
    if first.fault or second.fault:
        leads, margin = [-ROUNDS if side.fault else ROUNDS for side in result], 0.0
    else:
        rounds = points(result)
        leads, margin = [sum(rounds), -sum(rounds)], _margin(rounds)
    return (
        MatchScore(first.name, second.name, leads[0], margin, first.fault),
        MatchScore(second.name, first.name, leads[1], margin, second.fault),
    )


def _margin(rounds: Sequence[int]) -> float:
    """Bots win and lose in streaks, so luck is judged from whole stretches, not single rounds."""
    size = len(rounds) // _STRETCHES
    leads = [sum(rounds[start : start + size]) for start in range(0, len(rounds), size)]
    mean = sum(leads) / _STRETCHES
    variance = sum((lead - mean) ** 2 for lead in leads) / (_STRETCHES - 1)
    return _T95 * sqrt(variance * _STRETCHES)


def interval(lead: float, margin: float) -> tuple[float, float]:
    return max(lead - margin, -ROUNDS), min(lead + margin, ROUNDS)


def standings(finished: Iterable[MatchScore]) -> list[Standing]:
    """Bots by their mean lead, best first. Equal leads share a rank."""
    by_bot: dict[str, list[MatchScore]] = {}
    for score in sorted(finished, key=lambda score: (score.name, score.opponent)):
        by_bot.setdefault(score.name, []).append(score)
    lines = sorted(map(_standing, by_bot.values()), key=lambda line: -line.lead)
    leads = [line.lead for line in lines]
    return [line._replace(rank=leads.index(line.lead) + 1) for line in lines]


def _standing(matches: list[MatchScore]) -> Standing:
    lead = sum(score.lead for score in matches) / len(matches)
    low, high = interval(lead, hypot(*(score.margin for score in matches)) / len(matches))
    verdicts = [score.verdict for score in matches]
    won, drawn, lost = verdicts.count("won"), verdicts.count("drawn"), verdicts.count("lost")
    faults = [score.fault.message for score in matches if score.fault]
    fault = faults[0] if faults else None
    return Standing(0, matches[0].name, lead, low, high, won, drawn, lost, len(faults), fault)


def sheet(finished: Sequence[MatchScore]) -> list[list[object]]:
    """Rows for a spreadsheet: the standings, then a column of leads against each opponent."""
    lines = standings(finished)
    leads = {(score.name, score.opponent): score.lead for score in finished}
    rows: list[list[object]] = [[Message(f"arena.column.{field}") for field in Standing._fields]]
    rows[0] += [Message("arena.column.against", name=line.name) for line in lines]
    for line in lines:
        cells = [round(cell, 1) if isinstance(cell, float) else cell for cell in line]
        rows.append([*cells, *(leads.get((line.name, other.name)) for other in lines)])
    return rows
