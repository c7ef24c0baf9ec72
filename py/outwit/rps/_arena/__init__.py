"""The arena: bots written as scripts, a ladder to climb, and a round robin for a class.

Only the loader is imported here, since this package is on the browser's way to the first move.
"""

from outwit.rps._arena._faults import BotError
from outwit.rps._arena._script import load_bot

__all__ = ["BotError", "load_bot"]
