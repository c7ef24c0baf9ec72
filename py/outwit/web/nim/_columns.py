"""Heaps as a table of bundles, which is to say in binary. Why and Lab both draw it."""

from outwit.nim.internal import Heaps, bundles, nim_sum


def columns(heaps: Heaps, largest: int = 0) -> dict[str, object]:
    """The table, with columns enough for a heap of `largest`, so that it keeps its shape."""
    sizes = bundles(2 ** max(1, largest, *heaps).bit_length() - 1)
    return {
        "sizes": sizes,
        "rows": [{"coins": coins, "bundles": bundles(coins)} for coins in heaps],
        "odd": bundles(nim_sum(heaps)),
    }
