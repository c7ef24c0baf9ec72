"""Simulations: a progress bar while they run, and the count of wins when they end."""

import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from time import monotonic
from typing import TypeVar

from outwit._stats import wilson_interval
from outwit.terminal._screen import Screen, bar

T = TypeVar("T")

INTERRUPTED = 130  # the exit status after Ctrl-C

_PATIENCE_SECONDS = 0.5
_REDRAW_SECONDS = 0.1
_CELLS = 30


def last_tally(tallies: Iterable[T], share_done: Callable[[T], float]) -> T:
    """Run a count to its end, or until Ctrl-C, and give the latest tally.

    The bar needs no escape codes, so it is at home under NO_COLOR too.
    """
    tallies = iter(tallies)
    tally, drawn = next(tallies), ""
    due = monotonic() + _PATIENCE_SECONDS
    with suppress(KeyboardInterrupt):
        for tally in tallies:
            if monotonic() >= due and sys.stderr.isatty():
                share, due = share_done(tally), monotonic() + _REDRAW_SECONDS
                drawn = f"{bar(share, _CELLS)} {int(100 * share):3}% "
                print(f"\r{drawn}", end="", file=sys.stderr, flush=True)
    if drawn:
        print("\r", " " * len(f"{drawn}^C"), end="\r", sep="", file=sys.stderr, flush=True)
    return tally


def show_wins(screen: Screen, wins: dict[str, int], games: int) -> None:
    voice, rows = screen.voice, []
    for name, count in wins.items():
        low, high = map(voice.percent, wilson_interval(count, games))
        interval = voice("terminal.tally.interval", low=low, high=high)
        rows.append([name, str(count), voice.percent(count / max(1, games)), interval])
    heads = [voice(f"terminal.tally.head.{name}") for name in ("wins", "share", "interval")]
    screen.table(rows, ["", *heads])
