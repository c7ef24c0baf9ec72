"""The player's own rounds as CSV."""

from collections.abc import Generator, Iterable

from outwit._spreadsheet import to_csv
from outwit.rps import Round, Session
from outwit.web._presenter import about_the_game

__all__ = ["history_csv"]

_COLUMNS = ["round", "player", "computer", "result"]


@about_the_game
def history_csv(session: Session) -> Generator[None, None, str]:
    """Every round of the player's own match."""
    rows = (
        [number, *_cells(round_), round_.kind]
        for number, round_ in enumerate(session.history.copy(), 1)
    )
    return (yield from _in_pieces([*_COLUMNS, "kind"], rows))


def _cells(round_: Round) -> list[str]:
    return [str(round_.player), str(round_.computer), round_.result]


def _in_pieces(header: list[str], rows: Iterable[Iterable[object]]) -> Generator[None, None, str]:
    pieces = [to_csv([header])]
    for row in rows:
        pieces.append(to_csv([row]).removeprefix("\ufeff"))
        yield None
    return "".join(pieces)
