"""The terminal's processes, with small bots that are slow, fork, or eat the memory."""

import os
import signal
import sys
from contextlib import closing

import pytest

from arena_samples import PAPER, ROCK, hand_ins
from outwit.arena.tournament import Tournament
from outwit.terminal import _workers
from outwit.terminal._arena_pool import play_all
from outwit.terminal._workers import Lost, Worker, wait_for

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="signals, and a limit on memory")


@pytest.fixture
def worker(monkeypatch):
    monkeypatch.setenv("PYTHONHASHSEED", "0")
    with closing(Worker()) as worker:
        yield worker


def outcome(worker):
    while (found := worker.outcome()) is None:
        wait_for([worker])
    return found


def run(watch, source, seconds):
    watch(1, 7, seconds)
    exec(source, variables := {})
    return variables.get("answer", "done")


def faults(bots, monkeypatch):
    monkeypatch.setenv("PYTHONHASHSEED", "0")
    tournament = Tournament(hand_ins(bots))
    assert list(play_all(tournament, seed=1, cores=1))[-1] == tournament.total
    return {(s.name, s.opponent): str(s.fault) for s in tournament.scores if s.fault}


@on_linux
def test_time_spent_suspended_is_charged_to_nobody(worker, monkeypatch):
    stops = """
import os, signal
from outwit.sandbox.clock import now
start = now()
os.kill(os.getpid(), signal.SIGSTOP)
answer = now() - start + 1
"""
    worker.start(run, stops, 0)
    pid = worker._process.pid
    os.waitpid(pid, os.WUNTRACED)
    for _ in range(7):  # longer than it was allowed
        wait_for([worker])
    # The parent was suspended too, for an hour.
    hour_on = _workers.time.monotonic() + 3600
    monkeypatch.setattr(_workers, "time", type("", (), {"monotonic": lambda: hour_on}))
    assert worker.outcome() is None
    os.kill(pid, signal.SIGCONT)
    assert outcome(worker) < 1.3


@on_linux
def test_work_inside_c_and_idle_waiting_are_both_ended(worker, monkeypatch):
    worker.start(run, "sum(range(10**15))", 0)
    assert outcome(worker) == Lost("time", 1, 7, was_used=False)
    monkeypatch.setattr(_workers, "_PATIENCE_SECONDS", 0.2)
    worker.start(run, "import threading\nthreading.Event().wait()", 5)
    assert outcome(worker) == Lost("time", 1, 7, was_used=False)


def test_sleep_is_charged(worker):
    sleeps = "from outwit.sandbox.clock import now\nimport time\na = now()\ntime.sleep(0.1)\n"
    worker.start(run, sleeps + "answer = now() - a", 5)
    assert outcome(worker) >= 0.1


def test_a_crash_is_noticed_where_polling_raises_as_on_windows(worker, monkeypatch):
    def poll():
        raise BrokenPipeError

    worker.start(run, "import os\nos._exit(3)", 5)
    worker._process.join()
    monkeypatch.setattr(worker.pipe, "poll", poll)
    assert worker.outcome() == Lost("crash", 1, 7, was_used=False)
    worker.start(run, "", 5)
    assert outcome(worker) == "done"


@on_linux
def test_no_copy_of_a_bot_plays_and_no_child_outlives_the_run(tmp_path, monkeypatch):
    os.mkfifo(line := tmp_path / "line")
    ear = os.open(line, os.O_RDONLY | os.O_NONBLOCK)
    starts = f"""
import subprocess
if not input:
    child = subprocess.Popen(["sleep", "20"], stdout=open({str(line)!r}, "w"))
output = "R"
"""
    twins = "import posix\noutput = 'S' if not input and posix.fork() == 0 else 'R'"
    found = faults({"forks": "import os\nos.fork()", "starts": starts, "twins": twins}, monkeypatch)
    assert found.keys() == {("forks", "starts"), ("forks", "twins")}
    assert "fork is not available" in found["forks", "twins"]
    assert _workers.wait([ear], timeout=10) and os.read(ear, 1) == b""  # all its writers are gone
    os.close(ear)


@on_linux
@pytest.mark.parametrize("hoard", ["hoard", "import sys; sys.hoard"])
def test_the_bot_that_filled_the_memory_forfeits_and_not_one_that_found_it_full(hoard, monkeypatch):
    hog = f"if not input:\n    {hoard} = bytes(8 * 10**8)\noutput = 'R'"
    modest = "if input == 'P' or input == 'R': table = bytes(3 * 10**8); del table\n" + PAPER
    found = faults({"hog": hog, "modest": modest, "rock": ROCK}, monkeypatch)
    assert {name for name, _ in found} == {"hog"} and "memory" in found["hog", "modest"]
