"""The table: the last round, the seals and the score. Nothing here grows with the match."""

from outwit._reading import whole_number
from outwit.rps import OPPONENTS, Round, Seal, Session
from outwit.rps.internal import Kind, luck
from outwit.web._presenter import Data, about_the_game

__all__ = ["history", "peek", "play_randomly", "throw", "view"]

PAGE = 10  # rounds on a page of the history
RECENT = 10  # rounds in the strip under the table
POINTS = 60  # the most steps in a chart of the lead
LOSSES = 5  # after so many, the page invites the player to find out why


def view(session: Session) -> Data:
    played = len(session.history)
    return {
        "opponent": session.opponent,
        "opponents": OPPONENTS,
        "rounds": played,
        "score": session.score._asdict(),
        "invite": session.score.computer >= LOSSES,
        "recent": _rounds(session, max(0, played - RECENT), played),
        "seal": session.seal,
        "peeked": None if session.peeked is None else _opened(session.peek()),
        "opened": _opened(session.opened) if session.opened else None,
        "random": against_luck(session, "random"),
    }


def opening(session: Session) -> Data:
    """The board that is built into the page. A seal made at build time would bind nobody."""
    return {**view(session), "seal": None}


def throw(session: Session, name: str) -> None:
    session.play(name)


def peek(session: Session) -> None:
    session.peek()


def play_randomly(session: Session, rounds: int) -> None:
    session.play_randomly(rounds)


@about_the_game
def history(session: Session, page: int) -> Data:
    """A page of rounds, newest first. Page 1 is the latest; one past the end is the last."""
    played = len(session.history)
    pages = max(1, -(-played // PAGE))
    page = min(whole_number(page, 1, 10**9), pages)
    stop = played - (page - 1) * PAGE
    rounds = _rounds(session, max(0, stop - PAGE), stop)
    return {"page": page, "pages": pages, "rounds": rounds[::-1]}


def against_luck(session: Session, kind: Kind) -> Data:
    """The player's lead over one kind of round, beside the band that luck would give."""
    leads = session.leads[kind]
    played, lead = len(leads) - 1, leads[-1]
    numbers = sorted({step * played // POINTS for step in range(POINTS + 1)})
    return {
        "rounds": played,
        "lead": lead,
        "luck": int(luck(played)),
        "verdict": "luck" if abs(lead) <= luck(played) else "beyond",
        "points": [[number, leads[number], round(luck(number), 1)] for number in numbers],
    }


def _rounds(session: Session, start: int, stop: int) -> list[Data]:
    return [_round(index + 1, session.history[index]) for index in range(start, stop)]


def _round(number: int, round_: Round) -> Data:
    return {
        "number": number,
        "player": str(round_.player),
        "computer": str(round_.computer),
        "result": round_.result,
        "kind": round_.kind,
    }


def _opened(seal: Seal) -> Data:
    return {"throw": str(seal.throw), "text": seal.text, "digest": seal.digest}
