"""Races by the million: draw flips in bulk, and let `re` find where each round ends."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from outwit._chance import Chance
from outwit._errors import InputError
from outwit._reading import keyed, seed_number, whole_number
from outwit.penney._alphabet import Alphabet, AlphabetLike, Bias, Pattern
from outwit.penney._patterns import Patterns, endings, is_tie, read_race
from outwit.penney._race import race

MAX_FLIPS = 10**11
_MOST_BLOCKS = 4096  # how many different blocks one draw chooses among
_MOST_DRAWS = 2048  # in one batch: this bounds the memory, and the wait between two tallies


class Tally(NamedTuple):
    """What happened in a number of rounds. `wins` and `ties` add up to `rounds`."""

    patterns: tuple[Pattern, ...]
    rounds: int
    wins: tuple[int, ...]
    ties: int
    flips: int


def simulate(
    patterns: Patterns,
    rounds: int,
    heads: Bias | None = None,
    *,
    alphabet: AlphabetLike | None = None,
    seed: int | None = None,
) -> Tally:
    """Run a race many times and count the wins. Memory does not grow with the rounds."""
    for tally in running_tallies(*read_race(patterns, heads, alphabet), rounds, seed):  # noqa: B007
        pass
    return tally


def running_tallies(
    patterns: list[Pattern], alphabet: Alphabet, rounds: int, seed: int | None
) -> Iterator[Tally]:
    """The tally so far, after each batch of flips. The last is for all the rounds."""
    rounds = keyed("rounds", whole_number, rounds, 0, MAX_FLIPS)
    if rounds * race(patterns, alphabet=alphabet).mean_flips > MAX_FLIPS:
        raise InputError("penney.simulate.too_long", limit=MAX_FLIPS)
    chance = Chance(seed if seed is None else keyed("seed", seed_number, seed), "simulate")
    ends = endings(patterns, alphabet)
    ties = [end for end in ends if is_tie(end, patterns)]
    # No ending lies inside another, bar at its very end. So the match that starts first,
    # which is the one that `re` finds, also finishes first.
    split = re.compile(f"({'|'.join(ends)})").split
    longest = max(map(len, ends))
    counts: Counter[Pattern] = Counter()
    unfinished, played, flips = "", 0, 0
    for batch in _batches(alphabet, chance):
        pieces = split(unfinished + batch, rounds - played) if rounds else [batch]
        counts.update(pieces[1::2])
        played += len(pieces) // 2
        flips += len(batch)
        unfinished = pieces[-1][-longest:]
        yield Tally(
            tuple(patterns),
            played,
            tuple(0 if pattern in ties else counts[pattern] for pattern in patterns),
            sum(counts[end] for end in ties),
            flips - len(pieces[-1]) if played == rounds else flips,
        )
        if played == rounds:
            return


def _batches(alphabet: Alphabet, chance: Chance) -> Iterator[str]:
    """Endless flips, in batches that start small. One draw picks a whole block of flips."""
    size = max(n for n in range(1, 13) if len(alphabet.symbols) ** n <= _MOST_BLOCKS)
    blocks = alphabet.patterns(size)
    total = alphabet.total**size
    edges = [weight / total for weight in accumulate(map(alphabet.weight, blocks))]
    random, draws = chance.random, 1
    while True:
        yield "".join([blocks[bisect(edges, random())] for _ in range(draws)])
        draws = min(draws + draws // 64 + 1, _MOST_DRAWS)
