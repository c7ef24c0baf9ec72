"""The Lab of Penney's game."""

from outwit.tools.penney._cards import cards
from outwit.tools.penney._pairs import pairs
from outwit.tools.penney._race import race

TOOLS = [race, pairs, cards]
