"""The Lab tab: any race, its length, a simulation of it, all pairs at once, and the cards."""

from collections.abc import Generator
from contextlib import suppress
from fractions import Fraction
from itertools import accumulate, islice
from math import ceil, sqrt

from outwit import penney
from outwit._errors import InputError
from outwit._reading import keyed, seed_number, whole_number
from outwit._stats import Z95, wilson_interval
from outwit.penney._alphabet import COIN, COLOURS, Alphabet, Pattern, read_alphabet
from outwit.penney._conway import all_pairs
from outwit.penney._patterns import endings, read_patterns, read_race
from outwit.penney._race import as_ratio, finishers, solve_race
from outwit.penney._simulate import running_tallies
from outwit.web._presenter import Data
from outwit.web.penney._figures import figure, leading_number
from outwit.words import Message

__all__ = ["cards", "lengths", "odds", "other_alphabet", "pairs", "simulation"]

MAX_ROUNDS = 10**9
MAP_LENGTHS = range(2, 7)
_MOST_BARS = 40
_LONGEST_DRAWN = 5000  # the mean length of the longest race whose spread is charted
_LONGEST_WORKED = 20  # the longest pattern for which to show a best reply and Conway's steps
_FEWEST_ROUNDS = 100
_POINT_SPACING = 1.06  # each point of a simulation has this many times the rounds of the last
_BAND_STEPS = 40

_latest_race: dict[tuple[str, str, str], penney.Odds] = {}


def odds(patterns: str, heads: str, alphabet: str) -> Generator[None, None, Data]:
    runners, source, result = yield from _solved(patterns, heads, alphabet)
    most = max(result.wins)
    short = max(map(len, runners)) <= _LONGEST_WORKED
    bias = source.chance("H") if source.symbols == COIN.symbols else None
    return {
        "heads": bias,
        "rows": [
            {
                "pattern": pattern,
                "chance": chance,
                "odds": _ratio(chance),
                "wait": figure(penney.waiting_time(pattern, alphabet=source))
                if source.weight(pattern)
                else None,
            }
            for pattern, chance in zip(runners, result.wins, strict=True)
        ],
        "favourites": [p for p, chance in zip(runners, result.wins, strict=True) if chance == most],
        "most": most,
        "tie": result.tie,
        "mean": figure(result.mean_flips),
        "reply": _reply(runners[0], bias) if short and bias is not None else None,
        "conway": _conway(runners, source) if short else None,
    }


def other_alphabet(patterns: str) -> str | None:
    """The first named alphabet in which these patterns can be read."""
    for name in "coin", "die", "digits", "letters":
        with suppress(InputError):
            read_patterns(patterns, name)
            return name
    return None


def lengths(patterns: str, heads: str, alphabet: str) -> Generator[None, None, list[Data]]:
    """Bars that hold 99% of all races. Floats will do for a picture, and stay quick."""
    runners, source, result = yield from _solved(patterns, heads, alphabet)
    if result.mean_flips > _LONGEST_DRAWN:
        return []
    chances = {symbol: float(source.chance(symbol)) for symbol in source.symbols}
    each: list[float] = []
    over = 0.0
    for chance in islice(finishers(endings(runners, source), chances), 10 * _LONGEST_DRAWN):
        each.append(chance)
        over += chance
        if over > 0.99 and len(each) % ceil(len(each) / _MOST_BARS) == 0:
            break
        yield None
    width = ceil(len(each) / _MOST_BARS)
    bars = [sum(each[start : start + width]) for start in range(0, len(each), width)]
    return [
        {"from": i * width + 1, "to": (i + 1) * width, "chance": chance, "over": min(over, 1)}
        for i, (chance, over) in enumerate(zip(bars, accumulate(bars), strict=True))
    ]


def simulation(
    patterns: str, heads: str, alphabet: str, rounds: str, seed: str
) -> Generator[Data | None, None, Data]:
    """The first pattern's share of the wins as the rounds mount up, beside its exact chance.

    Without a seed nothing is run, and there is only the band that a run should keep to.
    """
    runners, source, result = yield from _solved(patterns, heads, alphabet)
    total = keyed("rounds", whole_number, rounds, _FEWEST_ROUNDS, MAX_ROUNDS)
    exact = result.wins[0]
    band = _band(float(exact), total)
    points: list[tuple[int, float]] = []
    report: Data = {"pattern": runners[0], "exact": exact, "band": band, "points": points}
    if not seed:
        return report
    for tally in running_tallies(result, source, total, keyed("seed", seed_number, seed)):
        if tally.rounds:
            wins, share = tally.wins[0], tally.wins[0] / tally.rounds
            interval = wilson_interval(wins, tally.rounds)
            report["tally"] = {"rounds": tally.rounds, "wins": wins, "interval": interval}
            due = points[-1][0] * _POINT_SPACING if points else band[0][0]
            if tally.rounds >= min(due, total):
                points.append((tally.rounds, share))
        yield report
    return report


def pairs(length: str, heads: str) -> Data:
    """How each pattern of a length (row) fares against each other (column)."""
    size = keyed("length", whole_number, length, MAP_LENGTHS[0], MAP_LENGTHS[-1])
    coin = keyed("heads", read_alphabet, None, heads.strip() or None)
    patterns, table = coin.patterns(size), all_pairs(size, coin)
    worst = [min((p for p in row if p is not None), default=Fraction(0)) for row in table]
    safety = max(worst)
    return {
        "heads": coin.chance("H"),
        "patterns": patterns,
        "table": table,
        "safest": [pattern for pattern, p in zip(patterns, worst, strict=True) if p == safety],
        "safety": safety,
    }


def cards(deck: str) -> Data:
    patterns = keyed("deck", read_patterns, deck, COLOURS)
    if len(patterns) != 2:
        raise InputError("read.key", key="deck", cause=Message("penney.lab.cards.two"))
    return {"patterns": patterns, **penney.card_odds(*patterns)._asdict()}


def _solved(
    patterns: str, heads: str, alphabet: str
) -> Generator[None, None, tuple[list[Pattern], Alphabet, penney.Odds]]:
    """The race as it was typed, with its odds. Three panels ask about the same one in a row."""
    source = keyed("alphabet", read_alphabet, alphabet)
    source = keyed("heads", read_alphabet, source, heads.strip() or None)
    runners, _ = keyed("patterns", read_race, patterns, None, source)
    typed = patterns, heads, alphabet
    if typed not in _latest_race:
        result = yield from solve_race(runners, source)
        _latest_race.clear()
        _latest_race[typed] = result
    return runners, source, _latest_race[typed]


def _ratio(chance: Fraction) -> list[float] | None:
    """Wins to losses, unless one side is nothing, or the other too large for a float."""
    return list(map(float, as_ratio(chance))) if min(chance, 1 - chance) * 10**300 > 1 else None


def _reply(pick: Pattern, heads: Fraction) -> Data | None:
    reply = penney.best_reply(pick, heads)
    with suppress(InputError):
        return {"to": pick, "pattern": reply, "chance": penney.race([reply, pick], heads).wins[0]}
    return None


def _conway(runners: list[Pattern], source: Alphabet) -> Data | None:
    if len(runners) == 2:
        with suppress(InputError):
            method = penney.conway(*runners, alphabet=source)
            return {
                "numbers": [leading_number(number) for number in method],
                "odds": [figure(side) for side in method.odds],
            }
    return None


def _band(chance: float, total: int) -> list[tuple[float, float, float]]:
    """Rounds, with the least and most share of them that 95% of simulations would have won."""
    first = 10 if total <= 10_000 else 100
    band = []
    for step in range(_BAND_STEPS + 1):
        rounds = first * (total / first) ** (step / _BAND_STEPS)
        error = Z95 * sqrt(chance * (1 - chance) / rounds)
        band.append((rounds, max(0, chance - error), min(1, chance + error)))
    return band
