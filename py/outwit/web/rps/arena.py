"""The arena's tournament and its sums. No bot runs here: that is for `web.sandboxed.bots`."""

from outwit._reading import seed_or_fresh
from outwit.arena import standings as _standings
from outwit.arena.ladder import ladder
from outwit.arena.match import ROUNDS, penalty
from outwit.arena.tournament import Loss, Tournament
from outwit.sandbox.faults import Overrun
from outwit.web._presenter import Data
from outwit.web.rps._arena_wire import fault_data, fixture_data, read_fixture, read_scores, report

__all__ = ["about", "advance", "after", "begin", "fault", "seed", "sheet", "standings"]

_tournament: Tournament | None = None


def about() -> Data:
    return {"ladder": [entry._asdict() for entry in ladder()], "rounds": ROUNDS}


def seed(text: str) -> int:
    """The seed as typed, or a fresh one."""
    return seed_or_fresh(text.strip() or None)


def begin(paths: list[str], with_ladder: bool, scores: list[Data]) -> Data:
    """Draw up a tournament, or take one up again. The page keeps the sources of these paths."""
    global _tournament
    _tournament = Tournament([(path, "") for path in paths], with_ladder)
    _tournament.record(read_scores(scores))
    bots = [bot._asdict() for bot in _tournament.bots.values()]
    return {"bots": bots, "total": _tournament.total}


def advance(scores: list[Data], idle: int) -> list[Data] | None:
    """Take new scores, and give fixtures for idle sandboxes. None if this worker is a new one."""
    if not _tournament:
        return None
    _tournament.record(read_scores(scores))
    fixtures = [_tournament.next_fixture() for _ in range(idle)]
    return [fixture_data(fixture) for fixture in fixtures if fixture]


def after(fixture: Data, loss: Data, detail: bool) -> Data:
    """What follows the loss of a sandbox: the match again, or its result."""
    again = read_fixture(fixture).after(Loss(**loss))
    walkover = again.walkover
    return {"fixture": fixture_data(again), "report": walkover and report(walkover, detail)}


def fault(kind: Overrun, round: int) -> Data | None:
    """The fault of a bot that took its sandbox down in a game by hand."""
    return fault_data(penalty(kind, round))


def standings(scores: list[Data]) -> list[Data]:
    return [line._asdict() for line in _standings.standings(read_scores(scores))]


def sheet(scores: list[Data]) -> list[list[object]]:
    return _standings.sheet(read_scores(scores))
