"""Where the odds of a round that was played are to be found."""

from typing import Literal, TypedDict

from outwit.penney import Round, Session, best_reply
from outwit.penney.internal import FAIR


class Address(TypedDict):
    tab: Literal["why", "lab"]
    params: dict[str, str]


def odds_of(round_: Round, session: Session) -> Address:
    """The story tells of three fair flips and their best reply. Any other race is for the Lab."""
    pair = f"{round_.pick},{round_.reply}"
    if session.cards:
        return {"tab": "lab", "params": {"tool": "cards", "deck": pair}}
    if session.heads == FAIR and session.length == 3 and round_.reply == best_reply(round_.pick):
        return {"tab": "why", "params": {"pick": round_.pick}}
    coin = {} if session.heads == FAIR else {"heads": str(session.heads)}
    return {"tab": "lab", "params": {"tool": "race", "patterns": pair, **coin}}
