"""The Lab tab: any race, its length, a simulation of it, all pairs at once, and the cards."""

from collections.abc import Generator
from contextlib import suppress
from fractions import Fraction
from itertools import accumulate, islice
from math import ceil, sqrt

from outwit import penney
from outwit._chance import fresh_seed
from outwit._errors import InputError
from outwit._reading import keyed, seed_number, whole_number
from outwit._stats import Z95, wilson_interval
from outwit.penney._alphabet import COIN, COLOURS, Alphabet, Pattern
from outwit.penney._conway import all_pairs
from outwit.penney._patterns import endings, read_race
from outwit.penney._race import finishers
from outwit.penney._simulate import running_tallies
from outwit.web import Data
from outwit.web.penney._figures import figure, leading_number

__all__ = ["cards", "lengths", "odds", "other_alphabet", "pairs", "simulation"]

MAX_ROUNDS = 10**9
MAP_LENGTHS = range(2, 7)
_MOST_BARS = 40
_LONGEST_DRAWN = 5000  # the mean length of the longest race whose spread is charted
_LONGEST_WORKED = 20  # the longest pattern for which to show a best reply and Conway's steps
_POINTS_A_DECADE = 30


def odds(patterns: str, heads: str, alphabet: str) -> Data:
    runners, source = _read(patterns, heads, alphabet)
    result = penney.race(runners, alphabet=source)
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
        "tie": result.tie,
        "mean": figure(result.mean_flips),
        "reply": _reply(runners[0], bias) if short and bias is not None else None,
        "conway": _conway(runners, source) if short else None,
    }


def other_alphabet(patterns: str) -> str | None:
    """The first named alphabet in which these patterns can be read."""
    for name in "coin", "die", "digits", "letters":
        with suppress(InputError):
            penney.read_patterns(patterns, name)
            return name
    return None


def lengths(patterns: str, heads: str, alphabet: str) -> Generator[None, None, list[Data]]:
    """Bars that hold 99% of all races. Floats will do for a picture, and stay quick."""
    runners, source = _read(patterns, heads, alphabet)
    if penney.race(runners, alphabet=source).mean_flips > _LONGEST_DRAWN:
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
) -> Generator[Data, None, Data]:
    """The first pattern's share of the wins as the rounds mount up, beside its exact chance."""
    runners, source = _read(patterns, heads, alphabet)
    total = keyed("rounds", whole_number, rounds, 1, MAX_ROUNDS)
    number = keyed("seed", seed_number, seed) if seed else fresh_seed()
    exact = penney.race(runners, alphabet=source).wins[0]
    points: list[Data] = []
    report: Data = {"pattern": runners[0], "exact": exact, "seed": number, "total": total}
    for tally in running_tallies(runners, source, total, number):
        if tally.rounds:
            latest = _point(tally, float(exact))
            if not points or tally.rounds > points[-1]["rounds"] * 10 ** (1 / _POINTS_A_DECADE):
                points.append(latest)
            report["points"] = points if latest == points[-1] else [*points, latest]
        yield report
    return report


def pairs(length: str, heads: str) -> Data:
    """How each pattern of a length (row) fares against each other (column)."""
    size = keyed("length", whole_number, length, MAP_LENGTHS[0], MAP_LENGTHS[-1])
    coin = keyed("heads", penney.read_alphabet, None, heads or None)
    patterns, table = coin.patterns(size), all_pairs(size, coin)
    worst = [min((p for p in row if p is not None), default=Fraction(0)) for row in table]
    safety = max(worst)
    return {
        "lengths": list(MAP_LENGTHS),
        "heads": coin.chance("H"),
        "patterns": patterns,
        "table": table,
        "safest": [pattern for pattern, p in zip(patterns, worst, strict=True) if p == safety],
        "safety": safety,
    }


def cards(deck: str) -> Data:
    patterns = keyed("deck", penney.read_patterns, deck, COLOURS)
    if len(patterns) != 2:
        raise InputError("penney.lab.cards.two")
    return {"patterns": patterns, "chances": penney.card_odds(*patterns)}


def _read(patterns: str, heads: str, alphabet: str) -> tuple[list[Pattern], Alphabet]:
    source = keyed("alphabet", penney.read_alphabet, alphabet)
    source = keyed("heads", penney.read_alphabet, source, heads or None)
    return keyed("patterns", read_race, patterns, None, source)


def _ratio(chance: Fraction) -> list[float] | None:
    """Wins to losses: in whole numbers if they are small, or else with the lesser side as 1."""
    wins, losses = chance.numerator, chance.denominator - chance.numerator
    if not min(wins, losses) * 10**300 > chance.denominator:
        return None
    unit = 1 if chance.denominator < 1000 else min(wins, losses)
    return [wins / unit, losses / unit]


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


def _point(tally: penney.Tally, exact: float) -> Data:
    """The band is where 95% of simulations of this many rounds would lie."""
    error = Z95 * sqrt(exact * (1 - exact) / tally.rounds)
    return {
        "rounds": tally.rounds,
        "wins": tally.wins[0],
        "share": tally.wins[0] / tally.rounds,
        "band": [max(0, exact - error), min(1, exact + error)],
        "interval": wilson_interval(tally.wins[0], tally.rounds),
    }
