"""The three throws, and what it takes to be a bot."""

from enum import IntEnum
from typing import Protocol


class Throw(IntEnum):
    """Each throw beats the one before it, and rock comes round to beat scissors."""

    ROCK = 0
    PAPER = 1
    SCISSORS = 2


class Bot(Protocol):
    """An honest opponent: it chooses before it is told what it was up against."""

    def choose(self) -> Throw: ...

    def observe(self, own: Throw, other: Throw) -> None:
        """Learn from a round. In a replay, `own` need not be what `choose` gave."""
