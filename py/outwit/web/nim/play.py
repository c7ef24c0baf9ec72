"""The Play tab: the board as data, and what can be done to it."""

from collections.abc import Iterable, Iterator
from copy import copy

from outwit._parties import other
from outwit.impartial import Steps
from outwit.nim import Session
from outwit.nim.internal import (
    DEFAULTS,
    FAMOUS,
    DrawnRun,
    Reason,
    Setup,
    board,
    drawn,
    is_lost_at_the_deal,
    typed,
    verdict,
)
from outwit.web._presenter import about_the_game
from outwit.words import Message

__all__ = [
    "hint",
    "move",
    "new_game",
    "play_from",
    "redo",
    "review",
    "set_errors",
    "summary",
    "undo",
    "view",
]

Reply = dict[str, object]

_LOSSES_BEFORE_WHY = 2


def view(session: Session) -> Reply:
    game, rules, setup, teller = session.current, session.rules, session.setup, session.teller
    *happened, state = session.announce()
    return {
        "board": board(rules, game.rows, game.position, session.latest),
        "says": rules.says(),
        "goal": rules.goal(),
        "happened": happened,
        "state": state,
        "toMove": game.to_move,
        "winner": game.winner,
        "score": [{"name": teller.name(party), "wins": n} for party, n in session.score.items()],
        "played": session.can_redo
        or any(n and teller.is_person(party) for party, n in session.moves_made.items()),
        "canUndo": session.can_undo,
        "canRedo": session.can_redo,
        "guessing": session.guessing,
        "invitation": _invitation(session),
        "settings": {
            "rule": rules.code,
            "name": rules.name,
            "names": FAMOUS,
            "heaps": setup.heaps,
            "heapcount": setup.heapcount if len(set(rules.heap_count)) > 1 else None,
            "coincount": setup.coincount,
            "misere": rules.misere,
            "start": setup.start,
            "players": setup.players,
            "errors": session.errors,
        },
    }


def move(session: Session, runs: list[DrawnRun], heaps: list[DrawnRun]) -> None:
    """A move on the board as it was drawn. If that is out of date, this was a double tap."""
    if heaps == drawn(session.current.position):
        session.move(typed(session.rules, runs))


def undo(session: Session) -> None:
    if session.can_undo:
        session.undo()


def redo(session: Session) -> None:
    if session.can_redo:
        session.redo()


def new_game(session: Session) -> None:
    session.new_game()


def play_from(session: Session, turn: int) -> None:
    session.play_from(turn)


def set_errors(session: Session, percent: int) -> None:
    session.set_errors(percent)


@about_the_game
def hint(session: Session, level: int) -> Reply:
    found = session.hint(level)
    return {
        **_advice(found.words),
        "more": found.more,
        "heaps": drawn(found.heap),
        "move": drawn(found.move),
    }


@about_the_game
def review(session: Session) -> Steps[Reply]:
    """Every move with its verdict. A misère verdict can take a search, so it yields after each."""
    game, teller = copy(session.current), session.teller
    game.turns = list(game.turns)  # play may go on during a pause
    steps: list[Reply] = []
    for turn in game.turns:
        found = verdict(game, turn, teller)
        steps.append(
            {
                **_advice(found.words),
                "party": turn.party,
                "heaps": drawn(turn.before),
                "move": drawn(turn.move),
                "kind": found.kind,
                "better": drawn(found.better),
            }
        )
        yield
    # A win can change hands many times. The last slip was the loser's, and decided the game.
    slips = [number for number, step in enumerate(steps) if step["kind"] == "threw"]
    should_swap = session.setup.players == 1 and is_lost_at_the_deal(game, teller)
    swap = {"heaps": _spelt(game.rows), "start": other(game.starter)[0].lower()}
    return {
        "steps": steps,
        "decisive": max(slips, default=0),
        "swap": swap if should_swap else None,
    }


def summary(session: Session) -> Reply:
    """For a list of earlier games: the settings that are not the usual ones, and how it stands."""
    score, teller = session.score, session.teller
    moves = Message("nim.summary.moves", count=sum(session.moves_made.values()))
    if sum(score.values()) == 1 and session.winner:
        standing = teller.about(session.winner, "won")
    elif any(score.values()):
        names = {"first": teller.name("Player"), "second": teller.name("Computer")}
        standing = Message(
            "nim.summary.score", wins=score["Player"], losses=score["Computer"], **names
        )
    else:
        standing = Message("nim.summary.unfinished")
    result = Message("nim.summary.result", moves=moves, standing=standing)
    return {"settings": list(_unusual(session)), "result": result}


def _unusual(session: Session) -> Iterator[Message]:
    setup, rules = session.setup, session.rules
    usual = Setup({**DEFAULTS})
    if rules.code != usual.rules.code:
        named = Message(f"nim.game.{rules.name}")
        yield named if rules.name else Message("nim.summary.rule", rule=rules.code)
    if not setup.heaps:
        yield Message("nim.summary.random")
    elif setup.heaps != list(rules.usual):
        yield Message("nim.summary.heaps", heaps=setup.heaps, count=len(setup.heaps))
    if rules.misere != rules.is_usually_misere:
        yield Message("nim.summary.misere" if rules.misere else "nim.summary.normal")
    if setup.players == 2:
        yield Message("nim.summary.two_players")
    elif session.errors:
        yield Message("nim.summary.errors", percent=session.errors)
    if setup.start == "c":
        yield Message("nim.summary.starts", who=session.teller.name("Computer"))
    elif setup.start != usual.start:
        takes_turns = setup.start == "a" and setup.players == 2
        yield Message("nim.summary.in_turn" if takes_turns else f"nim.summary.start_{setup.start}")


def _invitation(session: Session) -> Reply | None:
    """For one who keeps losing: Nim's story, or the working of the game that was played."""
    score, rules = session.score, session.rules
    if session.setup.players == 2 or score["Player"] or score["Computer"] < _LOSSES_BEFORE_WHY:
        return None
    if rules.name == "nim":
        return {"tab": "why", "params": {}}
    position = {"rule": rules.code, "heaps": _spelt(session.current.rows)}
    return {"tab": "lab", "params": {**position, "misere": str(int(rules.misere))}}


def _advice(words: list[Message]) -> Reply:
    """Why a move wins is the trick itself, so it goes apart from the rest."""
    return {
        "words": [sentence for sentence in words if not isinstance(sentence, Reason)],
        "reason": next((sentence for sentence in words if isinstance(sentence, Reason)), None),
    }


def _spelt(heaps: Iterable[int]) -> str:
    return ",".join(map(str, heaps))
