"""Rock-paper-scissors, against opponents that range from a fair die to a mind reader."""

from outwit.rps._match import Match
from outwit.rps._opponents import OPPONENTS, opponent
from outwit.rps._rounds import Round, Score
from outwit.rps._seal import Seal
from outwit.rps._session import Session
from outwit.rps._throws import Bot, Throw

__all__ = ["OPPONENTS", "Bot", "Match", "Round", "Score", "Seal", "Session", "Throw", "opponent"]
