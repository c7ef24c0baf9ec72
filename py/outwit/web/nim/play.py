"""The Play tab: the board as data, and what can be done to it."""

from collections.abc import Generator, Iterable

from outwit.nim import Session
from outwit.nim._coach import verdict
from outwit.nim._rules import HeapRules, read_rules
from outwit.nim._table import Run, write_move
from outwit.web._presenter import Data, about_the_game

__all__ = ["hint", "move", "new_game", "play_from", "redo", "review", "set_errors", "undo", "view"]

_LOSSES_BEFORE_WHY = 2
_NAMES = {
    read_rules(name, misere=False).code: name
    for name in ("nim", "21", "squares", "kayles", "dawson", "grundy")
}


def view(session: Session) -> Data:
    game, teller, score = session.current, session.teller, session.score
    return {
        "sizes": game.rows,
        "heaps": _runs(game.position),
        "moves": _allowed(session),
        "pins": session.rules.splits,
        "takes": session.rules.takes(max(game.rows)),
        "latest": [{"party": turn.party, **turn.move._asdict()} for turn in session.latest],
        "rules": session.rules.describe(),
        "news": session.announce(),
        "toMove": game.to_move,
        "winner": game.winner,
        "score": [{"name": teller.name(party), "wins": wins} for party, wins in score.items()],
        "canUndo": session.can_undo,
        "canRedo": session.can_redo,
        "guessing": session.guessing,
        "invite": session.setup.players == 1 and score["Computer"] >= _LOSSES_BEFORE_WHY,
        "settings": {
            "rule": session.rules.code,
            "name": _NAMES.get(session.rules.code),
            "names": list(_NAMES.values()),
            "heaps": session.setup.heaps,
            "heapcount": session.setup.heapcount,
            "coincount": session.setup.coincount,
            "misere": session.rules.misere,
            "start": session.setup.start,
            "players": session.setup.players,
            "errors": session.errors,
        },
    }


def move(session: Session, row: int, first: int, size: int, heaps: list[Data]) -> None:
    """A move on the board as it was drawn. If that is out of date, this was a double tap."""
    if heaps == _runs(session.current.position):
        session.move(write_move(Run(row, first, size), session.rules.splits))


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
def hint(session: Session, level: int) -> Data:
    found = session.hint(level)
    return {
        "words": found.words,
        "more": found.more,
        "heap": _run(found.heap),
        "move": _run(found.move),
    }


@about_the_game
def review(session: Session) -> Generator[None, None, Data]:
    """Every move with its verdict. A misère verdict can take a search, so it yields after each."""
    rules, teller = session.rules, session.teller
    steps: list[Data] = []
    for turn in list(session.current.turns):
        found = verdict(rules, turn, teller)
        steps.append(
            {
                "party": turn.party,
                "heaps": _runs(turn.before),
                "move": _run(turn.move),
                "kind": found.kind,
                "words": found.words,
                "better": _run(found.better),
            }
        )
        yield
    # A win can change hands many times. The last slip was the loser's, and decided the game.
    slips = [number for number, step in enumerate(steps) if step["kind"] == "threw"]
    return {"steps": steps, "decisive": max(slips, default=0)}


def _allowed(session: Session) -> list[Data] | None:
    """The legal moves, or None in Nim, where every coin is one."""
    if isinstance(session.rules, HeapRules):
        return _runs(session.rules.moves(session.current.position))
    return None


def _runs(runs: Iterable[Run]) -> list[Data]:
    return [run._asdict() for run in runs]


def _run(run: Run | None) -> Data | None:
    return run._asdict() if run else None
