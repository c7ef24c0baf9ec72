"""The exact odds of any race, by the fair casino of S.-Y. R. Li (1980).

Before every flip, a new gambler bets one coin that some pattern starts now, and lets the
winnings ride on it, flip by flip, at fair odds. When the race ends, the casino has taken one
coin a flip, and owes only those gamblers whose part of the pattern matches the last flips.
A fair casino breaks even on average. That is one equation a pattern, and enough to solve.
"""

from collections import defaultdict
from collections.abc import Generator, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import islice
from math import lcm
from typing import NamedTuple, TypeVar

from outwit._errors import InputError
from outwit._reading import keyed, whole_number
from outwit.penney._alphabet import Alphabet, AlphabetLike, Bias, Pattern, Symbol
from outwit.penney._patterns import (
    Patterns,
    State,
    endings,
    is_tie,
    read_pattern,
    read_race,
    require_printable,
    transitions,
)

Weight = TypeVar("Weight", int, float)

MAX_FLIPS = 10_000


class Odds(NamedTuple):
    """How a race ends. `wins` and `tie` add up to 1."""

    patterns: tuple[Pattern, ...]
    wins: tuple[Fraction, ...]  # each pattern's chance to finish first, alone
    tie: Fraction  # the chance that several finish on the same flip
    mean_flips: Fraction


def race(
    patterns: Patterns,
    heads: Bias | None = None,
    *,
    alphabet: AlphabetLike | None = None,
    after: str = "",
) -> Odds:
    """Which pattern comes first, and how soon? `after` holds any flips that have already fallen."""
    runners, source = read_race(patterns, heads, alphabet)
    fallen = read_pattern(after, source) if after else ""
    for pattern in runners:
        if pattern in fallen:
            raise InputError("penney.race.over", pattern=pattern)
    steps = solve_race(runners, source, fallen)
    try:
        while True:
            next(steps)
    except StopIteration as end:
        odds: Odds = end.value
        return odds


def solve_race(
    runners: Sequence[Pattern], source: Alphabet, fallen: str = ""
) -> Generator[None, None, Odds]:
    """The casino's equations, solved. It pauses often, so that a page can do other things."""
    ends = endings(runners, source)
    # For each pattern: what the casino will owe = the flips to come + what it owes already.
    breaks_even = [
        [*(payout(end, bet, source) for end in ends), Fraction(-1), payout(fallen, bet, source)]
        for bet in ends
    ]
    some_ending = [Fraction(n) for n in [1] * len(ends) + [0, 1]]
    *chances, mean_flips = yield from solve([*breaks_even, some_ending])
    alone = {end: p for end, p in zip(ends, chances, strict=True) if not is_tie(end, runners)}
    wins = tuple(alone.get(pattern, Fraction(0)) for pattern in runners)
    return Odds(tuple(runners), wins, Fraction(1) - sum(wins), mean_flips)


def waiting_time(
    pattern: str, heads: Bias | None = None, *, alphabet: AlphabetLike | None = None
) -> Fraction:
    """The mean number of flips until one pattern appears."""
    return race([pattern], heads, alphabet=alphabet).mean_flips


def race_lengths(
    patterns: Patterns,
    flips: int,
    heads: Bias | None = None,
    *,
    alphabet: AlphabetLike | None = None,
) -> dict[int, Fraction]:
    """The chance that a race ends on exactly flip 1, flip 2, and so on up to `flips`."""
    runners, source = read_race(patterns, heads, alphabet)
    flips = keyed("flips", whole_number, flips, 1, MAX_FLIPS)
    keyed("flips", require_printable, flips, source)
    ways = islice(finishers(endings(runners, source), source.weights), flips)
    return {n: Fraction(count, source.total**n) for n, count in enumerate(ways, 1)}


def as_ratio(chance: Fraction) -> tuple[Fraction, Fraction]:
    """Wins to losses: in whole numbers if they are small, or else with the lesser side as 1."""
    wins, losses = chance.numerator, chance.denominator - chance.numerator
    unit = 1 if chance.denominator < 1000 else min(wins, losses)
    return Fraction(wins, unit), Fraction(losses, unit)


def overlaps(flips: str, pattern: Pattern) -> list[int]:
    """Every n for which the last n flips are the first n of the pattern."""
    return [n for n in range(1, len(pattern) + 1) if flips.endswith(pattern[:n])]


def payout(flips: str, bet: Pattern, alphabet: Alphabet) -> Fraction:
    """What the casino owes the gamblers on one pattern, after these flips."""
    return sum((1 / alphabet.chance(bet[:n]) for n in overlaps(flips, bet)), Fraction(0))


def finishers(ends: Sequence[Pattern], weights: Mapping[Symbol, Weight]) -> Iterator[Weight]:
    """Pour weight through the states, and say how much reaches an end on each flip."""
    leads = transitions(ends, "".join(weights))
    racing: Mapping[State, Weight] = {"": 1}
    while True:
        reached: dict[State, Weight] = defaultdict(int)
        for state, ways in racing.items():
            for symbol, target in leads[state].items():
                reached[target] += ways * weights[symbol]
        yield sum(reached.pop(end, 0) for end in ends)
        racing = reached


def solve(equations: Sequence[Sequence[Fraction]]) -> Generator[None, None, list[Fraction]]:
    """The unknowns of linear equations, each given as its coefficients and then its total.

    Bareiss's elimination stays in whole numbers, which spares reducing a fraction at each step.
    """
    rows = []
    for equation in equations:
        scale = lcm(*(term.denominator for term in equation))
        rows.append([int(term * scale) for term in equation])
    last = 1
    for i in range(len(rows)):
        rows[i:] = sorted(rows[i:], key=lambda row: row[0] == 0)
        pivot, *rest = rows[i]
        rows = [
            rest
            if j == i
            else [(pivot * a - first * b) // last for a, b in zip(others, rest, strict=True)]
            for j, (first, *others) in enumerate(rows)
        ]
        last = pivot
        yield
    return [Fraction(total, last) for (total,) in rows]
