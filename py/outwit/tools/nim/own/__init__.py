"""A game that a visitor wrote in Python, as a tool of the Lab. It runs only in the sandbox."""

from outwit.tools.nim.own._rule import OwnGame
from outwit.tools.nim.own._tool import tool_for

__all__ = ["OwnGame", "tool_for"]
