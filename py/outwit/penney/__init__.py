"""Penney's game, and exact answers to questions about patterns in coins and dice.

>>> race(["HHT", "THH"]).wins
(Fraction(1, 4), Fraction(3, 4))
>>> best_reply("HHT")
'THH'
"""

from importlib import import_module
from typing import TYPE_CHECKING

from outwit.penney._cards import CardOdds, card_odds
from outwit.penney._conway import Conway, LeadingNumber, Slide, conway, leading_number
from outwit.penney._race import Odds, race, race_lengths, waiting_time
from outwit.penney._replies import OPPONENTS, best_reply, classic_reply, safest_picks
from outwit.penney._session import Round, Session, play
from outwit.penney._simulate import Tally, simulate

__all__ = [
    "OPPONENTS",
    "CardOdds",
    "Conway",
    "CountRace",
    "Formula",
    "LeadingNumber",
    "Odds",
    "Round",
    "Session",
    "Slide",
    "Tally",
    "best_reply",
    "card_odds",
    "chance_within",
    "classic_reply",
    "conway",
    "count_race",
    "counts",
    "flips_needed",
    "formula",
    "leading_number",
    "longest_run",
    "mean_flips_if",
    "play",
    "race",
    "race_lengths",
    "safest_picks",
    "simulate",
    "variance",
    "waiting_time",
]

# The questions are imported on first use, since a game against the computer needs none.
if TYPE_CHECKING:
    from outwit.penney._counts import CountRace, count_race, counts
    from outwit.penney._equations import mean_flips_if, variance
    from outwit.penney._formula import Formula, formula
    from outwit.penney._runs import longest_run
    from outwit.penney._within import chance_within, flips_needed
else:

    def __getattr__(name: str) -> object:
        for module in "_counts", "_equations", "_formula", "_runs", "_within":
            if name in __all__ and hasattr(found := import_module(f"{__name__}.{module}"), name):
                return getattr(found, name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
