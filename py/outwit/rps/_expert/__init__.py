"""The expert: it gathers clues, lets five readers weigh them, and trusts whoever has been right.

Read it in this order:

    _arrows     a throw as an arrow, so that evidence can be added up and second-guessed
    _past       the match so far, told in several ways
    _clues      what it hints about the next throw
    _readers    ways to decide which clues matter
    _player     from the readers' opinions to a throw
    _evidence   the same sum, in words
    _people     the numbers that were fitted to recorded games

Throughout, "you" are the other player and "me" is the expert, as in its explanations.
"""

from outwit.rps._expert._evidence import Evidence
from outwit.rps._expert._player import Expert, Explanation

__all__ = ["Evidence", "Expert", "Explanation"]
