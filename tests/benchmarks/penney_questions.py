"""What the questions about patterns cost, each beside its baseline, in CPU time."""

import sys
from collections import deque
from fractions import Fraction
from functools import partial
from statistics import median
from time import process_time

import icepool

from outwit import penney

TARGET = 30
LITT_FLIPS = 300
STREAK = "H" * 10


def seconds(work, *arguments, times=5, **options):
    taken = []
    for _ in range(times):
        start = process_time()
        answer = work(*arguments, **options)
        taken.append(process_time() - start)
    return median(taken), answer


def litt_by_icepool(flips):
    """The state is the last flip, and HH's lead over HT."""

    def flip(last, lead, now):
        return now, lead + (last == "H") * (1 if now == "H" else -1)

    end = icepool.map(flip, icepool.Die([("T", 0)]), icepool.Die(["H", "T"]), repeat=flips)
    lead = end.marginals[1]
    return lead.probability(">", 0), lead.probability("<", 0)


def streak_flip_by_flip(flips):
    """The textbook recurrence: the runs of flips that have no streak, by their final heads."""
    ways = deque([1] + [0] * (len(STREAK) - 1), len(STREAK))
    for _ in range(flips):
        ways.appendleft(sum(ways))
    return 1 - Fraction(sum(ways), 2**flips)


def safest_by_every_reply(length):
    picks = [f"{n:0{length}b}".translate({48: "H", 49: "T"}) for n in range(2**length)]
    risks = {pick: penney.race([penney.best_reply(pick), pick]).wins[0] for pick in picks}
    least = min(risks.values())
    return [pick for pick in picks if risks[pick] == least]


def litt():
    ours, answer = seconds(penney.count_race, "HH HT", LITT_FLIPS)
    theirs, expected = seconds(litt_by_icepool, LITT_FLIPS, times=3)
    assert answer.wins == expected
    print(f"Litt's game, {LITT_FLIPS} flips: {ours:.4f} s, and icepool {theirs:.2f} s")
    print(f"ratio: {theirs / ours:.0f} (target: at least {TARGET})")
    return theirs / ours


def streaks():
    for flips in 1000, 10_000:
        ours, answer = seconds(penney.chance_within, STREAK, flips)
        plain, expected = seconds(streak_flip_by_flip, flips)
        assert answer == expected
        digits = len(str(answer.denominator))
        print(f"exact, {flips:,} flips, {digits} digits: {ours:.4f} s; flip by flip {plain:.4f} s")
    for flips in 10**8, 10**9:
        ours, answer = seconds(partial(penney.chance_within, places=6), "H" * 30, flips)
        print(f"6 places, 30 heads in {flips:,} flips: {answer} in {ours:.4f} s")


def limits():
    ours, answer = seconds(penney.safest_picks, 10)
    plain, expected = seconds(safest_by_every_reply, 10, times=1)
    assert answer == expected
    print(f"safest_picks(10): {ours:.3f} s; a best reply to every pick {plain:.2f} s")
    for heads in "1/2", "0.6", "0.9":
        ours, _ = seconds(penney.safest_picks, 16, heads, times=1)
        print(f"safest_picks(16, {heads!r}): {ours:.1f} s")
    for heads in "1/2", "0.6":
        ours, _ = seconds(penney.longest_run, 10**6, heads, places=6, times=1)
        print(f"longest_run(10**6, {heads!r}, places=6): {ours:.1f} s")
    most = [f"{n:05b}".translate({48: "H", 49: "T"}) * 19 + "HHHHT" for n in range(32)]
    for name, patterns in ("2 patterns of 3", "HHT THH"), ("32 patterns of 100", most):
        ours, _ = seconds(penney.race_lengths, patterns, 10_000, times=1)
        print(f"race_lengths, {name}, 10,000 flips: {ours:.1f} s")


if __name__ == "__main__":
    ratio = litt()
    streaks()
    limits()
    sys.exit(ratio < TARGET)
