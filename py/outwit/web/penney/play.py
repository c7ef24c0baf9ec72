"""The Play tab: two patterns, the latest round and the score."""

from outwit.penney import OPPONENTS, Round, Session
from outwit.penney.internal import LENGTHS
from outwit.web._presenter import Data

__all__ = ["play", "play_many", "show_another", "view"]

_LOSSES_BEFORE_WHY = 3
_MOST_FLIPS_SHOWN = 60


def view(session: Session) -> Data:
    all_alike = (symbol * session.length for symbol in session.symbols)
    return {
        "opponent": session.opponent,
        "opponents": [name for name in OPPONENTS if name != "classic" or session.length == 3],
        "length": session.length,
        "lengths": [3] if session.opponent == "classic" else list(LENGTHS),
        "first": session.first,
        "cards": session.cards,
        "symbols": session.symbols,
        "shown": session.shown,
        "first_pick": next(pick for pick in all_alike if pick != session.shown),
        "score": {
            "player": session.score["Player"],
            "computer": session.score["Computer"],
            "draws": session.score[None],
        },
        "last": session.last and _round(session.last),
        "run": session.run,
        "invite": session.score["Computer"] >= _LOSSES_BEFORE_WHY,
    }


def play(session: Session, pick: str) -> None:
    session.play(pick)


def play_many(session: Session, pick: str) -> None:
    session.play_many(pick)


def show_another(session: Session) -> None:
    session.show_another()


def _round(round_: Round) -> Data:
    return {
        "pick": round_.pick,
        "reply": round_.reply,
        "winner": round_.winner,
        "flips": len(round_.flips),
        "tricks": [
            {"run": run[-_MOST_FLIPS_SHOWN:], "taker": taker} for run, taker in round_.tricks
        ],
    }
