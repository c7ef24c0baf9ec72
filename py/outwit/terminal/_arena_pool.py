"""Carries matches between the `Tournament`, which decides everything, and a worker on each core."""

from collections.abc import Generator, Sequence
from contextlib import ExitStack, closing

from outwit.arena.match import CrowdedError, Entry, Result, Watch, play_match
from outwit.arena.standings import scores
from outwit.arena.tournament import Fixture, Loss, Tournament
from outwit.terminal._workers import Lost, Worker, wait_for

Referee = Worker[Result | Loss]


def play_all(
    tournament: Tournament, seed: int, cores: int, wheels: Sequence[str] = ()
) -> Generator[int, None, None]:
    """Play the tournament out, and yield the number of matches played as each one ends."""
    playing: dict[Referee, Fixture] = {}

    def start(worker: Referee, fixture: Fixture) -> None:
        playing[worker] = fixture
        worker.start(_play, [tournament.bots[name] for name in fixture.names], seed, fixture)

    def result(worker: Referee) -> Result | None:
        """If the process is lost, a new one takes the match up."""
        outcome = worker.outcome()
        if isinstance(outcome, Loss):
            worker.renew()
        elif not isinstance(outcome, Lost):
            return outcome
        again = playing[worker].after(Loss(*outcome))
        if not again.walkover:
            start(worker, again)
        return again.walkover

    with ExitStack() as stack:
        count = min(cores, tournament.total)
        workers = [stack.enter_context(closing(Referee(wheels))) for _ in range(count)]
        while tournament.played < tournament.total:
            for worker in workers:
                if not worker.is_busy and (fixture := tournament.next_fixture()):
                    start(worker, fixture)
            wait_for(workers)
            for finished in filter(None, map(result, workers)):
                tournament.record(scores(finished))
                yield tournament.played


def _play(watch: Watch, bots: list[Entry], seed: int, fixture: Fixture) -> Result | Loss:
    try:
        return play_match(bots[0], bots[1], seed, watch, fixture.rulings, fixture.weighed)
    except CrowdedError:
        return Loss("crowded", None, 0, was_used=True)
