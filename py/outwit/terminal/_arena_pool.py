"""Matches on every core, in processes that can be ended when a bot sticks."""

import faulthandler
import multiprocessing
import os
import signal
import sys
from collections import Counter, deque
from collections.abc import Generator, Iterable, MutableSequence, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from time import monotonic

from outwit.rps._arena._limits import MAX_MEMORY, SECONDS
from outwit.rps._arena._match import (
    Entry,
    Result,
    forfeit,
    penalty,
    play_match,
)

Pair = tuple[Entry, Entry]

_GRACE_SECONDS = 0.5
_SEAT, _ROUND, _DEADLINE = range(3)  # what a process shares of the turn that it is in


def play_all(
    pairs: Iterable[Pair], seed: int, cores: int, wheels: Sequence[str] = ()
) -> Generator[Result, None, None]:
    """The result of every pair, as each comes in."""
    # Some bots pick from a set, whose order would otherwise change from run to run.
    os.environ["PYTHONHASHSEED"] = "0"
    waiting = deque(pairs)
    tables = [_Table(seed, wheels) for _ in range(min(cores, len(waiting)))]
    starters = _Starters()
    try:
        while waiting or any(table.pair for table in tables):
            for table in tables:
                while waiting and not table.pair:
                    pair = waiting.popleft()
                    if walkover := starters.walkover(pair):
                        yield walkover
                    else:
                        table.start(pair)
            wait([table.pipe for table in tables if table.pair], timeout=0.1)
            for table in tables:
                if result := table.result():
                    starters.note(result)
                    yield result
    finally:
        for table in tables:
            table.close()


class _Starters:
    """Spares the wait for a bot that has twice stuck in round 1 and has never made a throw.

    By then it has seen nothing of its opponent, so another opponent would change nothing.
    """

    def __init__(self) -> None:
        self._stuck: Counter[str] = Counter()
        self._started: set[str] = set()

    def note(self, result: Result) -> None:
        for side in result:
            if side.started:
                self._started.add(side.name)
            elif side.fault and side.fault.cause.key == "arena.fault.time":
                self._stuck[side.name] += 1

    def walkover(self, pair: Pair) -> Result | None:
        names = [entry.name for entry in pair]
        seats = [n for n in (0, 1) if self._stuck[names[n]] >= 2 and names[n] not in self._started]
        return forfeit(names, seats, penalty("time", 1)) if seats else None


class _Table:
    """One process, which plays one match after another until it has to be replaced."""

    def __init__(self, seed: int, wheels: Sequence[str]) -> None:
        self._settings = seed, wheels
        self.pair: Pair | None = None
        self._open()

    def _open(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self._turn = context.RawArray("d", 3)
        self._process = context.Process(target=_serve, args=(theirs, self._turn, *self._settings))
        self._process.start()
        self._matches = 0
        theirs.close()

    def start(self, pair: Pair) -> None:
        self.pair = pair
        self._matches += 1
        self._turn[:] = [0, 0, float("inf")]
        with suppress(OSError):  # a process that has died is dealt with in `result`
            self.pipe.send(pair)

    def result(self) -> Result | None:
        """The match's result if it is over, or has just had to be ended."""
        if not (pair := self.pair):
            return None
        seat, round, deadline = self._turn[:]
        died = False
        if self.pipe.poll():
            try:
                result: Result = self.pipe.recv()
            except (EOFError, OSError):
                died = True
            else:
                self.pair = None
                return result
        elif monotonic() < deadline + _GRACE_SECONDS:
            return None
        used = self._matches > 1
        self.close()
        seat, round, _ = self._turn[:] if died else (seat, round, deadline)
        self._open()
        if died and used:  # the harm may have been done by a bot in an earlier match
            self.start(pair)
            return None
        self.pair = None
        fault = penalty("crash" if died else "time", int(round))
        return forfeit([entry.name for entry in pair], [int(seat)], fault)

    def close(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()


def _serve(pipe: Connection, turn: MutableSequence[float], seed: int, wheels: list[str]) -> None:
    """The life of a table's process."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent, which then ends us
    sys.path += wheels  # a pure wheel can be imported as it is
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 1)
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # the limit is lower already
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))

    def watch(seat: int, round: int, seconds_left: float) -> None:
        turn[_DEADLINE] = monotonic() + seconds_left
        turn[_SEAT], turn[_ROUND] = seat, round

    with suppress(EOFError, OSError):
        while True:
            first, second = pipe.recv()
            # Should the parent be killed, a stuck bot must not spin here for ever.
            faulthandler.dump_traceback_later(6 * SECONDS, exit=True, file=nowhere)
            pipe.send(play_match(first, second, seed, watch))
            faulthandler.cancel_dump_traceback_later()
