"""Type a rule, read it back, and see its Grundy values and their period."""

from functools import partial
from typing import Annotated

from outwit._reading import keyed, whole_number
from outwit.nim import HeapGame
from outwit.nim.internal import PERIOD_SEARCH, opening_heaps
from outwit.tools.blocks import Blocks, Button, Fields, Group, Headline, Link, Paragraph
from outwit.tools.fields import Choice, Text
from outwit.tools.nim._fields import heap_game
from outwit.tools.nim.figures import Period, values_chart, values_table
from outwit.tools.tool import Progress, Work, tool
from outwit.tools.wording import Joined, Styled, Words
from outwit.words import Message

_SPANS = (40, 200, 1000, 5000, PERIOD_SEARCH)
_STRIDE = 250  # heaps between two looks for a period
_EXAMPLES = {
    "21": Message("nim.lab.rules.example.21"),
    "squares": Message("nim.lab.rules.example.squares"),
    "0.77": Message("nim.lab.rules.example.kayles"),
    "0.07": Message("nim.lab.rules.example.dawson"),
    "grundy": Message("nim.lab.rules.example.grundy"),
}
_ABOUT = [
    Message("nim.lab.rules.about.value"),
    Message("nim.lab.rules.about.octal"),
    Message("nim.lab.rules.about.proof"),
]

_RULE = Text(
    Message("nim.lab.rule"),
    "1,3,4",
    hint=Message("nim.lab.rules.hint"),
    examples=[Button(label, {"rule": rule}) for rule, label in _EXAMPLES.items()],
)
_UPTO = Choice(
    Message("nim.lab.rules.upto"),
    "",
    lambda text: whole_number(text, 1, PERIOD_SEARCH) if text.strip() else 0,
    options={"": Message("nim.lab.rules.upto.fit"), **{str(span): span for span in _SPANS}},
)


@tool(Message("nim.lab.rules.title"))
def rules(rule: Annotated[str, _RULE], upto: Annotated[int, _UPTO]) -> Work:
    game = keyed("rule", heap_game, rule)
    read_back = _read_back(game, rule)
    period, heap = None, 0

    def page(known: int, period: Period | None, is_over: bool = False) -> Blocks:
        values = game.values(min(known, upto or _span(period)) + 1)
        table = values_table(values, period, _exceptions(game, period))
        return [
            read_back,
            Headline(_period_news(game, period, known, is_over)),
            values_chart(values, period),
            Fields(["upto"]),
            Group("fold", table, Message("tools.as_table")),
            Group("fold", [Paragraph(part) for part in _ABOUT], Message("nim.lab.rules.about")),
        ]

    while heap < (PERIOD_SEARCH if game.may_repeat and not period else upto or _span(period)):
        heap += 1
        game.value(heap)
        if heap % _STRIDE:
            yield None
        else:
            period = period or game.period(heap)
            yield Progress(heap, PERIOD_SEARCH, partial(page, heap, period))
    return page(heap, period, is_over=True)


def _span(period: Period | None) -> int:
    """The shortest span that shows the pattern twice."""
    needed = period[0] + 2 * period[1] if period else _SPANS[1]
    return next((span for span in _SPANS if span >= needed), _SPANS[-1])


def _exceptions(game: HeapGame, period: Period | None) -> list[int]:
    """The heaps before a period whose values do not fit it."""
    first, length = period or (0, 1)
    values = game.values(first + length)
    return [n for n in range(first) if values[n] != values[first + (n - first) % length]]


def _period_news(game: HeapGame, period: Period | None, known: int, is_over: bool) -> Message:
    if period:
        return Message("nim.lab.period.proved", first=period[0], count=period[1])
    if not game.may_repeat:
        return Message("nim.lab.period.unknown")
    return Message("nim.lab.period.unproved" if is_over else "nim.lab.period.so_far", heap=known)


def _read_back(game: HeapGame, typed: str) -> Paragraph:
    words: list[Words] = [
        Styled(Joined(game.describe()), "strong"),
        Message("nim.goal.move_normal"),
    ]
    if typed.strip() in ("4", "21"):  # each is also the name of a game
        words.append(Message("nim.lab.rules.lone", take=f"{{{typed.strip()}}}"))
    heaps = opening_heaps(game.rule, misere=False)
    if not heaps:
        return Paragraph(Joined([*words, Message("nim.lab.rules.too_big")]), "note")
    keys = {"rule": game.rule, "heaps": ",".join(map(str, heaps)), "misere": "0"}
    play = Link(Message("nim.lab.rules.play"), "nim", keys, is_primary=True)
    return Paragraph(Joined(words), "note", play)
