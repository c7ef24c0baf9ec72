"""Coins and cards, drawn in text."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from outwit.penney import Round
from outwit.terminal._screen import COLOUR, GOLD, stacked
from outwit.terminal._voice import Voice

Piece = list[Text]  # three lines, each of _PIECE_WIDTH

_PIECE_WIDTH = 5
_LABEL_WIDTH = 12
_FACES = {"H": f"bold {GOLD}", "T": "bold", "R": "bold red", "B": "bold"}
_RIM = ("╭───╮", "│", "╰───╯")
_MATCHED_RIM = ("╔═══╗", "║", "╚═══╝")
_MOST_FRAMES = 20
_WINNERS_A_LINE = 20


def pattern(label: str, symbols: str, party: str) -> Text:
    return _row(Text(label, f"bold {COLOUR[party]}"), [_piece(s, COLOUR[party]) for s in symbols])


def falling(label: str, round_: Round, width: int) -> list[Text]:
    """The table after each of the last flips. In the final frame the match is lit."""
    flips, length = round_.flips, len(round_.pick)
    room = max(length, (width - _LABEL_WIDTH - 1) // _PIECE_WIDTH)
    frames = []
    for count in range(max(1, len(flips) - _MOST_FRAMES), len(flips) + 1):
        pieces = [_piece(flip, "dim") for flip in flips[:count][-room:]]
        if count == len(flips):
            colour = f"bold {COLOUR[round_.winner]}"
            pieces[-length:] = [_piece(flip, colour, _MATCHED_RIM) for flip in flips[-length:]]
        frames.append(_row(Text(f"{label} …" if count > room else label), pieces))
    return frames


def tricks(round_: Round, voice: Voice) -> Iterator[Text]:
    """A line for each trick, with the cards that took it in brackets."""
    takers = {"Player": "side.you", "Computer": "side.computer", None: "terminal.penney.left_over"}
    for cards, taker in round_.tricks:
        faces = [Text(card, _FACES[card]) for card in cards]
        if taker:
            colour, length = f"bold {COLOUR[taker]}", len(round_.pick)
            match = Text(" ").join(faces[-length:])
            faces[-length:] = [Text.assemble(("[", colour), match, ("]", colour))]
        label = Text(f"  {voice(takers[taker])} ".ljust(_LABEL_WIDTH + 1), COLOUR[taker])
        yield Text.assemble(label, Text(" ").join(faces))


def winners(run: Sequence[str | None], voice: Voice) -> Text:
    """A mark for each round of a run, and the key to them."""
    signs = {"Player": "●", "Computer": "\N{MULTIPLICATION SIGN}", None: "·"}
    marks = {party: Text(f" {sign}", COLOUR[party]) for party, sign in signs.items()}
    lines = [
        Text.assemble(" ", *(marks[winner] for winner in run[start : start + _WINNERS_A_LINE]))
        for start in range(0, len(run), _WINNERS_A_LINE)
    ]
    you, computer = f" {voice('side.you')} ", f" {voice('side.computer')}"
    key = Text.assemble(" ", marks["Player"], you, marks["Computer"], computer)
    return stacked([*lines, Text(), key])


def _piece(symbol: str, colour: str, rim: tuple[str, str, str] = _RIM) -> Piece:
    top, side, bottom = rim
    middle = Text.assemble((side, colour), (f" {symbol} ", _FACES[symbol]), (side, colour))
    return [Text(top, colour), middle, Text(bottom, colour)]


def _row(label: Text, pieces: Sequence[Piece]) -> Text:
    margin = Text(" " * _LABEL_WIDTH)
    named = Text.assemble("  ", label, " " * (_LABEL_WIDTH - 2 - len(label)))
    return stacked(
        Text.assemble(*line) for line in zip([margin, named, margin], *pieces, strict=True)
    )
