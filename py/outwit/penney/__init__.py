"""Penney's game, and exact answers for any race between patterns.

>>> race(["HHT", "THH"]).wins
(Fraction(1, 4), Fraction(3, 4))
>>> best_reply("HHT")
'THH'
"""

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
    "LeadingNumber",
    "Odds",
    "Round",
    "Session",
    "Slide",
    "Tally",
    "best_reply",
    "card_odds",
    "classic_reply",
    "conway",
    "leading_number",
    "play",
    "race",
    "race_lengths",
    "safest_picks",
    "simulate",
    "waiting_time",
]
