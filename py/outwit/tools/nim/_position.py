"""Any position: who wins, and every winning move."""

from typing import Annotated

from outwit._reading import keyed
from outwit.nim import PastBoundError
from outwit.nim.internal import (
    Left,
    heap_letter,
    is_playable,
    is_winning,
    read_heaps,
    winning_moves,
)
from outwit.tools.blocks import Block, Group, Headline, Link, Sheet, Table
from outwit.tools.fields import Text
from outwit.tools.nim._bundles import bundles_drawing
from outwit.tools.nim._fields import ENDING, heap_game
from outwit.tools.tool import Work, tool
from outwit.words import Message

MAX_SOLVED_HEAP = 1_000
MAX_SOLVED_ROW = 200  # a heap that can split has far more moves

_HEAPS = Text(Message("nim.lab.heaps"), "3,4,5", hint=Message("nim.lab.heaps.hint"))
_RULE = Text(Message("nim.lab.rule"), "nim", hint=Message("nim.lab.position.rule_hint"))


@tool(Message("nim.lab.position.title"))
def position(
    heaps: Annotated[str, _HEAPS], rule: Annotated[str, _RULE], misere: Annotated[bool, ENDING]
) -> Work:
    game = None if rule.strip().lower() in ("", "nim") else keyed("rule", heap_game, rule)
    most = MAX_SOLVED_ROW if game and game.splits else MAX_SOLVED_HEAP
    sizes = keyed("heaps", read_heaps, heaps, most)
    keys = {"rule": game.rule if game else "nim", "misere": str(int(misere))}
    moves: list[tuple[int, Left]]
    if game is None:
        winning, worths = is_winning(sizes, misere), sizes
        moves = [(index, (sizes[index] - take,)) for index, take in winning_moves(sizes, misere)]
        ending = misere and sum(coins > 1 for coins in sizes) <= 1
        method = "ending" if ending else "columns" if winning else "balanced"
    else:
        yield None
        worths, method = [game.value(size) for size in sizes], "search" if misere else "values"
        try:
            winning, moves = game.is_winning(sizes, misere), game.winning_moves(sizes, misere)
        except PastBoundError as error:
            return [Headline(Message("nim.lab.position.unsolved"), error.message)]
    verdict = "lost" if not winning else "won" if moves else "stuck"
    news = Message(f"nim.lab.position.{verdict}", count=len(moves))
    beside: list[Block] = [] if method == "search" else [bundles_drawing(worths, game is None)]
    if moves:
        beside.append(_moves_table(sizes, moves, keys))
    blocks: list[Block] = [
        Headline(news, Message(f"nim.lab.method.{method}"), is_good=winning),
        Group("stack" if max(worths) > 63 else "columns", beside),
    ]
    if is_playable(keys["rule"], heaps):
        play = {**keys, "heaps": ",".join(map(str, sizes)), "start": "p"}
        blocks.append(Link(Message("nim.lab.position.play"), "nim", play, is_primary=True))
    return blocks


def _moves_table(heaps: list[int], moves: list[tuple[int, Left]], keys: dict[str, str]) -> Table:
    head = [Message(f"nim.lab.position.head.{name}") for name in ("heap", "from", "take", "left")]
    rows: list[list[str | int]] = []
    links = []
    for index, left in moves:
        leaves = "+".join(map(str, left)) if len(left) > 1 else sum(left)
        rows.append([heap_letter(index), heaps[index], heaps[index] - sum(left), leaves])
        after = ",".join(map(str, [*heaps[:index], *(left or [0]), *heaps[index + 1 :]]))
        spoken = Message("nim.lab.position.try_move", heap=heap_letter(index), left=leaves)
        label = Message("nim.lab.position.try")
        links.append(Link(label, "nim/lab", {"heaps": after, **keys}, spoken=spoken))
    return Table(
        Message("nim.lab.position.moves"),
        [*head, ""],
        [[*row, link] for row, link in zip(rows, links, strict=True)],
        Sheet("nim-winning-moves", head, lambda: rows),
    )
