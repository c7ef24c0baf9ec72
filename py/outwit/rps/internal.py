"""What the rest of Outwit may use of this game, beyond its public names. It may change freely."""

from outwit.rps._bayes import DOUBT, FADE, BayesSum, Factor
from outwit.rps._expert import Explanation
from outwit.rps._habits import STEPS, ChoiceCounts
from outwit.rps._puppet import Puppet
from outwit.rps._rounds import Kind, Result, luck
from outwit.rps._session import MAX_RANDOM
from outwit.rps._throws import THROWS

__all__ = [
    "DOUBT",
    "FADE",
    "MAX_RANDOM",
    "STEPS",
    "THROWS",
    "BayesSum",
    "ChoiceCounts",
    "Explanation",
    "Factor",
    "Kind",
    "Puppet",
    "Result",
    "luck",
]
