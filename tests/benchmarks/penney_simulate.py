"""Rounds a second of `penney.simulate`, beside `run_game` of the PyPI package `penney` 0.5."""

import sys
import tracemalloc
from statistics import median
from time import process_time

from penney.functions import run_game

from outwit import penney

TARGET = 15
PAIRS = 5
PATTERNS = ["HHT", "THH"]


def pace(run, rounds):
    start = process_time()
    run(rounds)
    return rounds / (process_time() - start)


def ours(rounds):
    penney.simulate(PATTERNS, rounds, seed=1)


def theirs(rounds):
    run_game(dict(zip("ab", PATTERNS, strict=True)), rounds)


def peak_kilobytes(rounds):
    tracemalloc.start()
    ours(rounds)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak // 1000


if __name__ == "__main__":
    pairs = [(pace(ours, 1_000_000), pace(theirs, 50_000)) for _ in range(PAIRS)]
    ratio = median(fast / slow for fast, slow in pairs)
    print(f"outwit:     {median(fast for fast, _ in pairs):12,.0f} rounds a second")
    print(f"penney 0.5: {median(slow for _, slow in pairs):12,.0f} rounds a second")
    print(f"ratio: {ratio:.1f} (target: at least {TARGET})")
    for rounds in 1_000_000, 4_000_000:
        print(f"peak memory for {rounds:,} rounds: {peak_kilobytes(rounds):,} kB")
    sys.exit(ratio < TARGET)
