"""A pupil's way in and out. In between, the pages of puzzles and of challenges do the work."""

from outwit.classroom import ATTEMPTS, Activity, Played, Puzzles, Result
from outwit.web._presenter import Data

__all__ = ["finished", "ticket"]


def ticket(join: str, drawn: int = 0, attempt: int = 1) -> Data:
    """What to do. `drawn` is the number that this pupil's browser drew."""
    activity = Activity.from_join(join)
    pupil = Result.number(activity, drawn)
    return {
        "id": f"class-{activity.join}-{pupil}-{attempt}",
        "join": activity.join,
        "game": activity.game,
        "title": activity.title,
        "keys": activity.set_keys(pupil, attempt) if isinstance(activity, Puzzles) else None,
        "canRetry": attempt < ATTEMPTS,
    }


def finished(id: str, moves: list[str], name: str) -> Data:
    result = Result.of(*_read(id), moves, name)
    top = result.activity.top_score
    return {"code": result.code, "line": result.line, "score": result.score, "top": top}


def played(id: str) -> tuple[Played, int, int]:
    """The activity, the pupil and the attempt of a ticket that is for a game."""
    activity, pupil, attempt = _read(id)
    assert isinstance(activity, Played)
    return activity, pupil, attempt


def _read(id: str) -> tuple[Activity, int, int]:
    _, join, pupil, attempt = id.split("-")
    return Activity.from_join(join), int(pupil), int(attempt)
