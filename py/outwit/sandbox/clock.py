"""The clock that a visitor's code is charged by. It stands still while the machine is elsewhere."""

import sys
import time

from outwit.sandbox.limits import SECONDS

_sleep = time.sleep
_slept = 0.0


def now() -> float:
    if sys.platform == "emscripten":
        return time.perf_counter()  # a browser has no CPU time: see site/python/clock.js
    return time.process_time() + _slept


def sleep(seconds: float) -> None:
    """A `time.sleep` that counts, and that does not outlast the time allowed."""
    global _slept
    _sleep(min(seconds, SECONDS))
    _slept += seconds if seconds <= SECONDS else SECONDS + 1
