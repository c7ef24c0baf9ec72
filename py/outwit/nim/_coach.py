"""Help for a learner: hints before a move, and a verdict after it."""

from typing import Literal, NamedTuple

from outwit.nim._game import Game, Turn
from outwit.nim._rules import Rules
from outwit.nim._table import Position, Run, after, heap_holding
from outwit.nim._telling import Teller
from outwit.words import Message


class Hint(NamedTuple):
    """What to say, and the heap or the move that it points to, once it gets that far."""

    words: list[Message]
    more: bool = False  # would the next level say more?
    heap: Run | None = None
    move: Run | None = None


class Verdict(NamedTuple):
    """Whether a move `kept` a win, `threw` it away, was made when `lost`, or is `unsolved`."""

    turn: Turn
    kind: Literal["kept", "threw", "lost", "unsolved"]
    words: list[Message]
    better: Run | None = None  # a move that would have kept the win


def hint(game: Game, teller: Teller, level: int) -> Hint:
    wins = game.rules.winning_moves(game.position)
    if wins is None:
        return Hint([Message("nim.hint.unsolved")])
    if not wins:
        return Hint([teller.about(game.to_move, "losing")])
    if level == 1:
        return Hint([teller.about(game.to_move, "winning")], more=True)
    move = wins[0]
    heap = next(heap for heap in game.position if heap.holds(move))
    if level == 2:
        return Hint([Message("nim.hint.heap", what=teller.heap(heap))], more=True, heap=heap)
    return Hint(_recommend(game.rules, game.position, move, teller), heap=heap, move=move)


def verdict(rules: Rules, turn: Turn, teller: Teller) -> Verdict:
    wins = rules.winning_moves(turn.before)
    did = teller.turn(turn)
    if wins is None:
        return Verdict(turn, "unsolved", [did, Message("nim.verdict.unsolved")])
    if not wins:
        return Verdict(turn, "lost", [did, Message("nim.verdict.lost")])
    if turn.move in wins:
        reason = rules.reason(after(turn.before, turn.move))
        return Verdict(turn, "kept", [did, Message("nim.verdict.kept"), reason])
    # The lesson is clearest when the right move was in the very heap that was played.
    played = heap_holding(turn.before, turn.move)
    better = next((move for move in wins if played and played.holds(move)), wins[0])
    instead = _recommend(rules, turn.before, better, teller)
    return Verdict(turn, "threw", [did, Message("nim.verdict.threw"), *instead], better)


def _recommend(rules: Rules, position: Position, move: Run, teller: Teller) -> list[Message]:
    return [teller.advice(move), rules.reason(after(position, move))]
