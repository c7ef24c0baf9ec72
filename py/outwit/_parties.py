"""The two sides of every game, by their public names."""

from typing import Literal

Party = Literal["Computer", "Player"]
Winner = Party | None


def other(party: str) -> Party:
    return "Player" if party == "Computer" else "Computer"
