"""A made-up player with habits that you set, to see how fast each opponent catches on."""

from typing import NamedTuple

from outwit._chance import Chance
from outwit.rps._rounds import Round
from outwit.rps._throws import THROWS, Throw


class Puppet(NamedTuple):
    """Three rules, tried in order, each with its chance. If none fires, it throws at random."""

    noise: float  # throw at random, whatever the habits say
    stay: float  # repeat a throw that has just won
    lean: float  # throw the favourite
    favourite: Throw

    def choose(self, last: Round | None, chance: Chance) -> Throw:
        if chance.random() >= self.noise:
            if last and last.result == "win" and chance.random() < self.stay:
                return last.player
            if chance.random() < self.lean:
                return self.favourite
        return chance.choice(THROWS)
