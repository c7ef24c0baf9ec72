"""The one error that bad input raises."""

from outwit._words import Message


class InputError(ValueError):
    """Input that was refused. It names the cause, and nothing was changed."""

    __module__ = "outwit"

    def __init__(self, key: str, /, **params: object) -> None:
        super().__init__(key)
        self.message = Message(key, **params)

    def __str__(self) -> str:
        return str(self.message)

    def __repr__(self) -> str:
        return f"InputError({str(self)!r})"


def excerpt(value: object, limit: int = 40) -> str:
    """What someone typed, cut short enough to quote back to them."""
    text = "".join(char if char.isprintable() else " " for char in str(value)[: limit + 1])
    return text if len(text) <= limit else text[:limit] + "…"
