"""Values as they cross from Python to the page."""

from typing import Any

from outwit.words import Message


def plain(value: Any) -> dict[str, object]:
    """JSON for the two kinds of value that replies use and JSON lacks: messages, fractions."""
    if isinstance(value, Message):
        return {"key": value.key, "params": value.params}
    return {"exact": str(value), "value": value.numerator / value.denominator}
