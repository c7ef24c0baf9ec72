"""A visitor's game, played against a perfect computer.

The address holds only what each of the visitor's moves left. The computer's replies follow.
"""

from itertools import islice

from outwit._chance import Chance
from outwit._errors import excerpt
from outwit.impartial import Steps, TooBigError, policy
from outwit.nim.internal import Study
from outwit.tools.blocks import Blocks, Button, Drawing, Headline, Paragraph
from outwit.tools.fields import FieldError
from outwit.tools.nim._fields import PLAY_NAMES, Heaps, spelt
from outwit.tools.wording import Joined
from outwit.words import Message

MAX_OFFERED = 300  # moves from one position, each of which is a button

_BACK = Button(Message("nim.own.back"), {"first": "", "moves": ""})
_AGAIN = Button(Message("nim.own.again"), {"moves": ""})


def match(game: Study, heaps: Heaps, misere: bool, it_starts: bool, moves: str) -> Steps[Blocks]:
    yours = moves.split("/") if moves else []
    news: list[Message] = []
    turns, is_yours = iter(yours), not it_starts
    try:
        while options := _options(game, heaps):
            if not is_yours:
                heaps = yield from _reply(game, options, misere, Chance(0, spelt(heaps)))
                news = [*news[-1:], Message("nim.own.it_left", heaps=spelt(heaps, ", "))]
            elif (typed := next(turns, None)) is None:
                break
            else:
                heaps = _chosen(options, typed)
                news = [Message("nim.own.you_left", heaps=spelt(heaps, ", "))]
            is_yours = not is_yours
    except TooBigError as error:
        return [Paragraph(error.message, "note", _BACK)]
    you_won = not options and is_yours == misere
    state = "your_turn" if options else "you_win" if you_won else "it_wins"
    ending = Message("nim.goal.move_misere" if misere else "nim.goal.move_normal")
    table = {
        "heaps": [str(heap) for heap in heaps],
        "moves": [_button(option, yours) for option in options],
        "tools": [*_tools(yours, it_starts), _BACK],
        "prompt": Message("nim.own.leave"),
    }
    return [
        Headline(Joined([*news, Message(f"nim.own.{state}")]), is_good=you_won),
        Drawing("match", PLAY_NAMES[misere], table, None, ending),
    ]


def _options(game: Study, heaps: Heaps) -> list[Heaps]:
    """Each position that a move can leave, fullest first. In a sum, empty heaps are cleared."""
    found = set()
    for index in range(len(heaps) if game.is_sum else 1):
        for option in islice(game.options(heaps, index), MAX_OFFERED + 1):
            found.add((tuple(filter(None, option.heaps)) or (0,)) if game.is_sum else option.heaps)
    if len(found) > MAX_OFFERED:
        raise TooBigError("nim.own.crowded", limit=MAX_OFFERED)
    return sorted(found, reverse=True)


def _reply(game: Study, options: list[Heaps], misere: bool, chance: Chance) -> Steps[Heaps]:
    wins = []
    for option in options:
        if not (yield from game.is_winning(option, misere)):
            wins.append(option)
    return policy.choose([options], wins, False, chance)


def _chosen(options: list[Heaps], typed: str) -> Heaps:
    for option in options:
        if spelt(option) == typed.replace(" ", ""):
            return option
    raise FieldError("moves", Message("nim.own.not_a_move", text=excerpt(typed)), _AGAIN)


def _button(option: Heaps, yours: list[str]) -> Button:
    return Button(spelt(option, ", "), {"moves": "/".join([*yours, spelt(option)])})


def _tools(yours: list[str], it_starts: bool) -> list[Button]:
    if yours:
        return [Button(Message("nim.own.undo"), {"moves": "/".join(yours[:-1])}), _AGAIN]
    if it_starts:
        return [Button(Message("nim.own.you_start"), {"first": "you"})]
    return [Button(Message("nim.own.it_starts"), {"first": "computer"})]
