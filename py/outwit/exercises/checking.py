"""One student's code, put through one exercise's checks."""

import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from typing import NamedTuple

from outwit.exercises.exercise import Exercise
from outwit.exercises.solution import Failure, Solution
from outwit.sandbox.faults import Overrun, overrun
from outwit.sandbox.program import Printout
from outwit.words import Message

# The work goes in steps, each with a time limit: reading the file, running it, then each check.
READING, RUNNING, FIRST_CHECK = 1, 2, 3
Watch = Callable[[int], None]  # told of each step as it begins

# After one of these, later checks would only take as long to fail in the same way.
_LAST_STRAWS = ("time", "memory", "recursion", "crash")


class Loss(NamedTuple):
    """A try that cost the Python in which it ran."""

    kind: Overrun
    step: int
    was_used: bool  # whether others' code had run there before


class Report(NamedTuple):
    passes: tuple[bool, ...]  # for each check that was run
    of: int
    failure: Failure | None  # the first
    printed: Printout

    @property
    def passed(self) -> int:
        return sum(self.passes)


def ruling(losses: Sequence[Loss]) -> Loss | None:
    """The loss that the code must answer for. A crash in a used Python may be another's doing."""
    own = [loss for loss in losses if loss.kind == "time" or not loss.was_used]
    return min(own, key=lambda loss: loss.step, default=None)


def is_last_straw(failure: Failure) -> bool:
    return failure.fault is not None and failure.fault.kind in _LAST_STRAWS


def solution_to(
    exercise: Exercise,
    source: str,
    helpers: Mapping[str, str],
    seed: int = 0,
    is_main: bool = False,
) -> Solution:
    signature, may_use = exercise.signature, exercise.may_use
    return Solution(signature, source, helpers, may_use=may_use, seed=seed, is_main=is_main)


def run_checks(
    exercise: Exercise,
    source: str,
    helpers: Mapping[str, str],
    watch: Watch = lambda step: None,
    losses: Sequence[Loss] = (),
    *,
    seed: int = 0,
    is_main: bool = False,
) -> Report:
    """Run every check, though an earlier one fails. A step that was lost is not tried again."""
    solution, lost = solution_to(exercise, source, helpers, seed, is_main), ruling(losses)

    def attempt(step: int, work: Callable[[Solution], None]) -> Failure | None:
        if lost and lost.step <= step:
            fault = overrun(lost.kind)
            return Failure(fault.message, fault=fault)
        watch(step)
        try:
            work(solution)
        except Failure as failure:
            return failure.with_traceback(None)
        return None

    passes: list[bool] = []
    with _unattended(), closing(solution):
        first, printed = attempt(RUNNING, Solution.start), solution.printed
        for step, check in enumerate(() if first else exercise.checks.values(), FIRST_CHECK):
            failure = attempt(step, check)
            passes.append(failure is None)
            if first is None:
                first, printed = failure, solution.printed
            if failure and is_last_straw(failure):
                break
    return Report(tuple(passes), len(exercise.checks), first, printed)


@contextmanager
def _unattended() -> Iterator[None]:
    """Code gets no arguments and no pauses for effect, and leaves no deeper stack to the next."""
    arguments, sleep, depth = sys.argv, time.sleep, sys.getrecursionlimit()
    sys.argv, time.sleep = ["main.py"], lambda seconds: None
    try:
        yield
    finally:
        sys.argv, time.sleep = arguments, sleep
        sys.setrecursionlimit(depth)


def briefly(exercise: Exercise, report: Report) -> Message | None:
    """The first failure, for a table of marks.

    Where and when code ran out of time or room depends on the machine, so only the check is named.
    """
    failure = report.failure
    if not (failure and failure.fault and is_last_straw(failure)):
        return failure.words if failure else None
    cause = Message("code.fail.slow") if failure.fault.kind == "time" else failure.fault.cause
    if not report.passes:
        return cause
    check = exercise.check_names[report.passes.index(False)]
    return Message("code.fail.in_check", check=check, cause=cause)
