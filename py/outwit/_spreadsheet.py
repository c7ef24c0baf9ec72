"""Tables as CSV in which text stays text."""

import csv
import io
from collections.abc import Iterable


def to_csv(rows: Iterable[Iterable[object]]) -> str:
    """CSV with a byte-order mark, by which spreadsheets know UTF-8."""
    out = io.StringIO()
    csv.writer(out).writerows([_as_text(cell) for cell in row] for row in rows)
    return "\ufeff" + out.getvalue()


def _as_text(cell: object) -> object:
    """A leading apostrophe stops a spreadsheet from running text as a formula."""
    if isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@")):
        return "'" + cell
    return cell
