"""Marks students on every core. A worker's process imports this, so it imports no screen."""

from collections.abc import Callable, Generator, Sequence
from contextlib import ExitStack, closing

from outwit.exercises import find
from outwit.exercises.checking import Loss
from outwit.exercises.marking import Mark, mark, unread
from outwit.sandbox.hand_ins import HandIn
from outwit.sandbox.limits import SECONDS
from outwit.terminal._workers import Lost, Worker, wait_for

Marker = Worker[Mark]


def mark_all(
    exercise: str, hand_ins: Sequence[HandIn], jobs: int, wheels: Sequence[str]
) -> Generator[tuple[str, Mark], None, None]:
    """Each student's name and mark, as they come."""
    waiting = list(reversed(hand_ins))
    in_hand: dict[Marker, tuple[HandIn, list[Loss]]] = {}

    def start(worker: Marker, hand_in: HandIn, losses: list[Loss]) -> None:
        in_hand[worker] = hand_in, losses
        worker.start(_mark, exercise, hand_in, losses)

    def result(worker: Marker) -> Mark | None:
        outcome = worker.outcome()
        if not isinstance(outcome, Lost):
            return outcome
        hand_in, losses = in_hand[worker]
        losses = [*losses, Loss(outcome.kind, outcome.step, outcome.was_used)]
        if not (given_up := unread(losses)):
            start(worker, hand_in, losses)
        return given_up

    with ExitStack() as stack:
        count = min(jobs, len(hand_ins))
        workers = [stack.enter_context(closing(Marker(wheels))) for _ in range(count)]
        while waiting or in_hand:
            for worker in workers:
                if waiting and not worker.is_busy:
                    start(worker, waiting.pop(), [])
            wait_for(workers)
            for worker in workers:
                if found := result(worker):
                    yield in_hand.pop(worker)[0].name, found


def _mark(
    watch: Callable[[int, int, float], None], exercise: str, hand_in: HandIn, losses: list[Loss]
) -> Mark:
    return mark(find(exercise), hand_in, lambda step: watch(0, step, SECONDS), losses)
