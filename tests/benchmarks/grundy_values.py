"""Grundy values of the octal game 0.356 to heap 14,000, beside the textbook double loop."""

import tracemalloc
from statistics import median
from time import process_time

from outwit import nim

CODE, HEAPS = "0.356", 14_001
TARGET = 20
PAIRS = 3


def textbook(code, count):
    values = []
    for heap in range(count):
        seen = set()
        for take, digit in enumerate(map(int, code.replace(".", ""))):
            rest = heap - take
            if digit & 1 and rest == 0:
                seen.add(0)
            if digit & 2 and rest > 0:
                seen.add(values[rest])
            if digit & 4:
                for part in range(1, rest // 2 + 1):
                    seen.add(values[part] ^ values[rest - part])
        value = 0
        while value in seen:
            value += 1
        values.append(value)
    return values


def outwit(code, count):
    return nim.heap_game(code).values(count)


def timed(solve):
    began = process_time()
    values = solve(CODE, HEAPS)
    return process_time() - began, values


def peak_bytes(count):
    tracemalloc.start()
    outwit(CODE, count)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def main():
    pairs = []
    for _ in range(PAIRS):
        (ours, values), (theirs, expected) = timed(outwit), timed(textbook)
        assert values == expected
        pairs.append((ours, theirs))
    ratio = median(theirs / ours for ours, theirs in pairs)
    ours, theirs = map(median, zip(*pairs, strict=True))
    print(f"{ours:.3f} s, textbook {theirs:.2f} s: {ratio:.0f} times as fast (target {TARGET})")
    for count in HEAPS // 4, HEAPS // 2, HEAPS:
        print(f"{count:,} heaps: {peak_bytes(count) / count:.0f} bytes a heap at the peak")
    return 0 if ratio >= TARGET else 1


if __name__ == "__main__":
    raise SystemExit(main())
