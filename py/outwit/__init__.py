"""Three small games that the computer keeps winning, and the means to find out why."""

from importlib import import_module
from types import ModuleType

from outwit._errors import InputError

__all__ = ["GAMES", "InputError", "__version__"]

__version__ = "1.0.0"

# The registry. The page, the builder and the record all learn of a game from this line.
GAMES = ("penney", "nim", "rps")


def __getattr__(name: str) -> ModuleType:
    """Import a game when it is first named, so that playing one never loads the others."""
    if name in (*GAMES, "impartial", "record"):
        return import_module(f"outwit.{name}")
    raise AttributeError(f"module 'outwit' has no attribute {name!r}")
