"""A tournament's matches on every core, in processes that can be ended when a bot sticks."""

import faulthandler
import multiprocessing
import os
import signal
import sys
from collections.abc import Generator, MutableSequence, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from time import monotonic

from outwit.arena.match import Entry, Result, play_match
from outwit.arena.standings import scores
from outwit.arena.tournament import Fixture, Loss, Tournament
from outwit.sandbox.limits import MAX_MEMORY, SECONDS

_GRACE_SECONDS = 0.5
_SEAT, _ROUND, _DEADLINE = range(3)  # what a process shares of the turn that it is in


def play_all(
    tournament: Tournament, seed: int, cores: int, wheels: Sequence[str] = ()
) -> Generator[int, None, None]:
    """Play the tournament out, and yield the number of matches played as each one ends."""
    # Some bots pick from a set, whose order would otherwise change from run to run.
    os.environ["PYTHONHASHSEED"] = "0"
    workers = [_Worker(tournament.bots, seed, wheels) for _ in range(min(cores, tournament.total))]
    try:
        while tournament.played < tournament.total:
            for worker in workers:
                if not worker.fixture and (fixture := tournament.next_fixture()):
                    worker.start(fixture)
            wait([worker.pipe for worker in workers if worker.fixture], timeout=0.1)
            for worker in workers:
                if result := worker.result():
                    tournament.record(scores(result))
                    yield tournament.played
    finally:
        for worker in workers:
            worker.close()


class _Worker:
    """One process, which plays one match after another until it has to be replaced."""

    def __init__(self, bots: dict[str, Entry], seed: int, wheels: Sequence[str]) -> None:
        self._bots = bots
        self._settings = seed, wheels
        self.fixture: Fixture | None = None
        self._open()

    def _open(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self._turn = context.RawArray("d", 3)
        self._process = context.Process(target=_serve, args=(theirs, self._turn, *self._settings))
        self._process.start()
        self._matches = 0
        theirs.close()

    def start(self, fixture: Fixture) -> None:
        self.fixture = fixture
        self._matches += 1
        self._turn[:] = [0, 0, float("inf")]
        with suppress(OSError):  # a process that has died is dealt with in `result`
            self.pipe.send(([self._bots[name] for name in fixture.names], fixture.rulings))

    def result(self) -> Result | None:
        """The match's result, if it is over. If the process is lost, a new one takes it up."""
        if not (fixture := self.fixture) or not (outcome := self._outcome()):
            return None
        self.fixture = None
        if not isinstance(outcome, Loss):
            return outcome
        self.close()
        again = fixture.after(outcome)
        self._open()
        if not again.walkover:
            self.start(again)
        return again.walkover

    def _outcome(self) -> Result | Loss | None:
        seat, round, deadline = self._turn[:]
        try:
            if self.pipe.poll():
                result: Result = self.pipe.recv()
                return result
        except (EOFError, OSError):
            seat, round, _ = self._turn[:]
            return Loss("crash", int(seat) if round else None, int(round), self._matches > 1)
        if monotonic() < deadline + _GRACE_SECONDS:
            return None
        return Loss("time", int(seat), int(round), self._matches > 1)

    def close(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()


def _serve(pipe: Connection, turn: MutableSequence[float], seed: int, wheels: list[str]) -> None:
    """The life of a worker's process."""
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
            (first, second), rulings = pipe.recv()
            # Should the parent be killed, a stuck bot must not spin here for ever.
            faulthandler.dump_traceback_later(6 * SECONDS, exit=True, file=nowhere)
            pipe.send(play_match(first, second, seed, watch, rulings))
            faulthandler.cancel_dump_traceback_later()
