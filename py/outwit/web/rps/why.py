"""The opponent's mind, a report on the player, and why a fair die cannot be beaten."""

import re
from functools import reduce

from outwit._errors import InputError, excerpt
from outwit._reading import keyed
from outwit.rps import Round, Score, Session, Throw
from outwit.rps.internal import (
    DOUBT,
    FADE,
    STEPS,
    THROWS,
    BayesSum,
    ChoiceCounts,
    Explanation,
    Factor,
)
from outwit.web._presenter import Data, about_the_game
from outwit.web.rps.play import against_luck
from outwit.words import Message

__all__ = ["die", "report"]


@about_the_game
def report(session: Session) -> Data:
    return {
        "mind": _mind(session),
        "tree": _tree(session) if session.opponent == "impossible" else None,
        "payoffs": [[Round(mine, theirs).result for mine in THROWS] for theirs in THROWS],
        "tallies": [_tally(tally) for tally in session.habits()],
        "luck": against_luck(session, "own"),
    }


def die(faces: str) -> Data:
    """How a die with a throw on each face fares against each of the computer's throws."""
    throws = keyed("die", _faces, faces)
    replies: list[Data] = []
    for theirs in THROWS:
        score = reduce(Score.after, (Round(mine, theirs) for mine in throws), Score())
        replies.append({"throw": str(theirs), "lead": score.lead, **score._asdict()})
    best = min(replies, key=lambda reply: reply["lead"])
    return {
        "faces": "".join(throw.letter for throw in throws),
        "replies": replies,
        "best": best if best["lead"] < 0 else None,
    }


def _faces(text: str) -> list[Throw]:
    letters = re.sub(r"[\s,]", "", text).upper()
    if not re.fullmatch("[RPS]{6}", letters):
        raise InputError("rps.error.die", text=excerpt(text))
    return [Throw.parse(letter) for letter in letters]


def _tree(session: Session) -> list[Data]:
    last = session.history[-1].player if session.history else None
    return [
        {"seen": str(throw), "answer": str(throw.beater), "taken": throw is last}
        for throw in THROWS
    ]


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
        shown["evidence"] = [{"weight": item.weight, "words": item.words} for item in mind.evidence]
    if isinstance(mind, BayesSum):
        factors = [_factor(factor) for factor in mind.factors]
        shown["sum"] = {"factors": factors, "products": mind.products, "fade": FADE, "doubt": DOUBT}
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


def _tally(tally: ChoiceCounts) -> Data:
    choices = THROWS if tally.situation == "throws" else STEPS
    return {
        "situation": tally.situation,
        "choices": [str(choice) for choice in choices],
        "counts": tally.counts,
        "standout": tally.standout,
        "habit": tally.habit,
    }
