"""The board: the latest rounds, the seals and the score. The view does not grow with the match."""

from collections.abc import Generator
from itertools import chain

from outwit._reading import whole_number
from outwit.rps import OPPONENTS, Round, Seal, Session
from outwit.rps.internal import CAST, Kind, luck
from outwit.web._presenter import about_the_game
from outwit.words import Message

__all__ = ["history", "history_csv", "peek", "play_randomly", "summary", "throw", "view"]

Reply = dict[str, object]  # site/games/rps/replies.d.ts gives the shape of each

PAGE = 10  # rounds on a page of the history
RECENT = 10  # rounds in the strip under the hands
POINTS = 60  # the most steps in a chart of the lead
LOSSES = 5  # after so many, the page invites the player to find out why


def view(session: Session) -> Reply:
    played = len(session.history)
    return {
        "opponent": session.opponent,
        "opponents": OPPONENTS,
        "cast": CAST,
        "played": played > 0,
        "rounds": played,
        "score": session.score._asdict(),
        "invite": session.score.computer >= LOSSES,
        "recent": _rounds(session, max(0, played - RECENT), played),
        "seal": session.seal,
        "peeked": None if session.peeked is None else _opened(session.peek()),
        "opened": _opened(session.opened) if session.opened else None,
        "random": against_luck(session, "random"),
    }


def opening(session: Session) -> Reply:
    """The board that is built into the page. A seal made at build time would bind nobody."""
    return {**view(session), "seal": None}


def summary(session: Session) -> Reply:
    """The match in a line, for the list of earlier games."""
    score, name = session.score, Message(f"rps.opponent.{session.opponent}")
    result = Message("rps.summary.score", count=score.rounds, you=score.player, it=score.computer)
    if unscored := len(session.history) - score.rounds:
        result = Message("rps.summary.unscored", score=result, count=unscored)
    return {"settings": [Message("rps.summary.against", name=name)], "result": result}


def throw(session: Session, name: str) -> None:
    session.play(name)


def peek(session: Session) -> None:
    session.peek()


def play_randomly(session: Session, rounds: int) -> None:
    session.play_randomly(rounds)


@about_the_game
def history(session: Session, page: int) -> Reply:
    """A page of rounds, newest first. Page 1 is the latest; one past the end is the last."""
    played = len(session.history)
    pages = max(1, -(-played // PAGE))
    page = min(whole_number(page, 1, 10**9), pages)
    stop = played - (page - 1) * PAGE
    rounds = _rounds(session, max(0, stop - PAGE), stop)
    return {"page": page, "pages": pages, "rounds": rounds[::-1]}


@about_the_game
def history_csv(session: Session, lang: str) -> Generator[None, None, str]:
    """Every round. There may be 200,000, so it stops for breath."""
    from outwit._spreadsheet import csv_lines  # not needed for the first move

    head = "round", "player", "computer", "result", "kind"
    rows = (numbered(*each).values() for each in enumerate(session.history.copy(), 1))
    lines = []
    for line in csv_lines(chain([head], rows), lang):
        lines.append(line)
        yield None
    return "".join(lines)


def against_luck(session: Session, kind: Kind) -> Reply:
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


def numbered(number: int, round_: Round) -> Reply:
    return {
        "number": number,
        "player": str(round_.player),
        "computer": str(round_.computer),
        "result": round_.result,
        "kind": round_.kind,
    }


def _rounds(session: Session, start: int, stop: int) -> list[Reply]:
    return [numbered(index + 1, session.history[index]) for index in range(start, stop)]


def _opened(seal: Seal) -> Reply:
    return {"throw": str(seal.throw), "text": seal.text, "digest": seal.digest}
