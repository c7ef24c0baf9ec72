"""What a move of the expert costs: time beside Greenberg's compiled C, flatness and memory."""

import tracemalloc
from random import Random
from statistics import median
from time import process_time

from rps_contest import ROUNDS, THROWS, Contestant

from outwit.rps._expert import Expert

TARGET_RATIO, TARGET_GROWTH = 6, 1.2
PAIRS = 15


def seconds_a_move(bot, rounds, random):
    """Choosing and observing, against random throws."""
    others = random.choices(THROWS, k=rounds)
    began = process_time()
    for other in others:
        bot.observe(bot.choose(), other)
    return (process_time() - began) / rounds


def main():
    random = Random(1)
    pairs = [
        [seconds_a_move(bot, ROUNDS, random) for bot in (Expert(seed), Contestant("greenberg"))]
        for seed in range(PAIRS)
    ]
    ratio = median(ours / theirs for ours, theirs in pairs)
    ours, theirs = map(median, zip(*pairs, strict=True))
    print(
        f"a move: expert {ours * 1e6:.0f} µs, Greenberg {theirs * 1e6:.0f} µs: "
        f"{ratio:.1f} times (target {TARGET_RATIO})"
    )

    old, growths = Expert(1), []
    seconds_a_move(old, 10_000, random)
    for seed in range(PAIRS):
        young = Expert(seed)
        seconds_a_move(young, 50, random)
        growths.append(seconds_a_move(old, 100, random) / seconds_a_move(young, 100, random))
    growth = median(growths)
    print(f"round 10,000 beside round 100: {growth:.2f} times (target {TARGET_GROWTH})")

    tracemalloc.start()
    bot, played = Expert(1), 0
    for rounds in 100, 1000, 10_000, 20_000:
        seconds_a_move(bot, rounds - played, random)
        played = rounds
        print(f"memory after {rounds:,} rounds: {tracemalloc.get_traced_memory()[0] / 1000:.0f} kB")
    return 0 if ratio <= TARGET_RATIO and growth <= TARGET_GROWTH else 1


if __name__ == "__main__":
    raise SystemExit(main())
