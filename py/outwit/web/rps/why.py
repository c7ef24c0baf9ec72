"""The opponent's mind, and a report on the player."""

from outwit._words import Message
from outwit.rps import Session
from outwit.rps._bayes import BayesSum, Factor
from outwit.rps._expert import Explanation
from outwit.rps._habits import STEPS, Tally
from outwit.rps._rounds import Round
from outwit.rps._throws import THROWS
from outwit.web import Data
from outwit.web.rps.play import against_luck

__all__ = ["report"]


def report(session: Session) -> Data:
    return {
        "mind": _mind(session),
        "tree": [{"seen": str(throw), "answer": str(throw.beater)} for throw in THROWS],
        "payoffs": [[Round(mine, theirs).result for theirs in THROWS] for mine in THROWS],
        "tallies": [_tally(tally) for tally in session.habits()],
        "luck": against_luck(session, "own"),
    }


def _mind(session: Session) -> Data | None:
    mind = session.mind()
    if mind is None:
        return None
    coming = session.peeked is not None
    shown: Data = {
        "round": len(session.history) + coming,
        "forecast": mind.forecast,
        "mix": mind.mix,
        "player": None if coming else str(session.history[-1].player),
        "computer": str(session.peeked if coming else session.history[-1].computer),
    }
    if isinstance(mind, Explanation):
        shown["evidence"] = [
            {"weight": item.weight, "throw": str(item.throw), "words": item.words}
            for item in mind.evidence
        ]
    if isinstance(mind, BayesSum):
        shown["sum"] = {"factors": [_factor(f) for f in mind.factors], "products": mind.products}
    return shown


def _factor(factor: Factor) -> Data:
    looked_at, seen = factor.clue
    if looked_at == "result":
        clue = Message(f"rps.clue.result.{seen}")
    elif looked_at == "always":
        clue = Message("rps.clue.always")
    else:
        clue = Message(f"rps.clue.{looked_at}", throw=Message(f"rps.throw.{seen}"))
    return {**factor._asdict(), "clue": clue}


def _tally(tally: Tally) -> Data:
    choices = THROWS if tally.situation == "throws" else STEPS
    return {
        "situation": tally.situation,
        "choices": [str(choice) for choice in choices],
        "counts": tally.counts,
        "standout": tally.standout,
        "habit": tally.habit,
    }
