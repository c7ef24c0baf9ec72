"""Processes for visitors' code, which are replaced when it sticks or crashes.

Time is the process's own CPU time, so neither a busy machine nor Ctrl+Z costs anyone anything.
Code that waits uses none, and Windows has no timer for it. So the parent keeps a generous count
of the time that it has itself been awake and waiting.
"""

import errno
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, MutableSequence, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from typing import Generic, Literal, NamedTuple, NoReturn, TypeVar

from outwit.sandbox import clock
from outwit.sandbox.limits import MAX_MEMORY, SECONDS

T = TypeVar("T")

MAX_JOBS = 60  # Windows cannot wait on more pipes than about this

_GRACE_SECONDS = 0.5
_TICK_SECONDS = 0.1
_PATIENCE_SECONDS = SECONDS * (4 if sys.platform == "win32" else 12)


class Lost(NamedTuple):
    """How a process was lost, and at which `watch`. The seat is None if there had been none."""

    kind: Literal["time", "crash"]
    seat: int | None
    step: int
    was_used: bool  # whether earlier work had been done in it


def cores() -> int:
    if sys.platform == "linux":
        return min(len(os.sched_getaffinity(0)), MAX_JOBS)
    return min(os.cpu_count() or 1, MAX_JOBS)


class Worker(Generic[T]):
    """One process, which does one piece of work after another."""

    def __init__(self, wheels: Sequence[str] = ()) -> None:
        self._wheels = wheels
        self.is_busy = False
        self._open()

    def start(self, work: Callable[..., T], *args: object) -> None:
        """Run `work(watch, *args)`, which calls `watch(seat, step, seconds)` before visitors' code.

        Steps count from 1. The seat says whose code it is.
        """
        self.is_busy = True
        self._started += 1
        self._turn[:] = [0, 0]
        self._waited: dict[int, float] = defaultdict(float)
        self._looked = time.monotonic()
        with suppress(OSError):  # a process that has died is dealt with in `outcome`
            self.pipe.send((work, args))

    def outcome(self) -> T | Lost | None:
        """None until the work is over. After a loss, the worker has a new process."""
        if not self.is_busy:
            return None
        try:
            if self.pipe.poll():  # on Windows, a crash makes even this raise
                result: T = self.pipe.recv()
                self.is_busy = False
                return result
        except (EOFError, OSError):
            self._process.join(_GRACE_SECONDS)
            is_late = sys.platform != "win32" and self._process.exitcode == -signal.SIGPROF
            return self._lose("time" if is_late else "crash")
        seat, step = self._turn[:]
        before, self._looked = self._looked, time.monotonic()
        if step:  # a long gap is time for which we were suspended too
            self._waited[seat] += min(self._looked - before, 2 * _TICK_SECONDS)
        return self._lose("time") if self._waited[seat] > _PATIENCE_SECONDS else None

    def renew(self) -> None:
        self.close()
        self._open()

    def close(self) -> None:
        """End the process, and any that it started."""
        if sys.platform != "win32" and self._process.pid:
            with suppress(OSError):  # it has no group of its own yet, or none is left in it
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.join()
        self.pipe.close()
        self.is_busy = False

    def _lose(self, kind: Literal["time", "crash"]) -> Lost:
        seat, step = self._turn[:]
        lost = Lost(kind, seat if step else None, step, self._started > 1)
        self.renew()
        return lost

    def _open(self) -> None:
        # Some programs pick from a set, whose order would otherwise change from run to run.
        os.environ["PYTHONHASHSEED"] = "0"
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self._turn = context.RawArray("i", 2)
        self._process = context.Process(target=_serve, args=(theirs, self._turn, self._wheels))
        self._process.start()
        self._started = 0
        theirs.close()


def wait_for(workers: Iterable[Worker[T]]) -> None:
    """Sleep until one of them may have an outcome."""
    wait([worker.pipe for worker in workers if worker.is_busy], _TICK_SECONDS)


def _serve(pipe: Connection, turn: MutableSequence[int], wheels: list[str]) -> None:
    """The life of a worker's process."""
    _settle_in(pipe)
    sys.path += wheels  # a pure wheel can be imported as it is

    def watch(seat: int, step: int, seconds: float) -> None:
        turn[0], turn[1] = seat, step
        _die_after(max(seconds, 0) + _GRACE_SECONDS)

    with suppress(EOFError, OSError):
        while True:
            work, args = pipe.recv()
            result = work(watch, *args)
            _die_after(0)
            pipe.send(result)
    _end_all()


def _settle_in(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent, which then ends us
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    vars(time)["sleep"] = clock.sleep
    if sys.platform != "win32":
        os.setsid()  # whatever a program starts is in our group, and is ended with us
        os.set_inheritable(pipe.fileno(), False)
        vars(os).update(fork=_refuse_to_fork, forkpty=_refuse_to_fork)
        os.register_at_fork(after_in_child=lambda: os._exit(0))  # a copy would answer in our name
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # the limit is lower already
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))


def _die_after(cpu_seconds: float) -> None:
    """The system ends the process, even in the middle of a call into C. Zero is never."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, cpu_seconds)


def _refuse_to_fork() -> NoReturn:
    """As in the browser."""
    raise OSError(errno.ENOSYS, "fork is not available")


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        _end_all()


def _end_all() -> None:
    if sys.platform != "win32":
        os.killpg(os.getpid(), signal.SIGKILL)
    os._exit(0)
