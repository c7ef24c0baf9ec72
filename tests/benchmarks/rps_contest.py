"""The 43 bots of the RoShamBo programming contests, from OpenSpiel, and matches against them."""

import ctypes
from math import sqrt
from statistics import fmean, variance
from zlib import crc32

import pyspiel

from outwit.rps import Throw

BOTS = sorted(pyspiel.roshambo_bot_names())
ROUNDS = 1000
THROWS = tuple(Throw)
GAME = pyspiel.load_game(f"repeated_game(stage_game=matrix_rps(),num_repetitions={ROUNDS})")


class Contestant:
    """A contest bot, behind the two methods that ours have."""

    def __init__(self, name):
        self.bot = pyspiel.make_roshambo_bot(0, name, ROUNDS)
        self.state = GAME.new_initial_state()

    def choose(self):
        return THROWS[self.bot.step(self.state)]

    def observe(self, own, other):
        self.state.apply_actions([own, other])


def seed_contestants(seed):
    """They all draw on the C library's generator."""
    ctypes.CDLL(None).srandom(seed)


def payoff(own, other):
    return (own - other + 1) % 3 - 1


def match(make, name, label):
    """Net wins of `make(seed)` against one contest bot. The label picks both sides' seeds."""
    seed = crc32(f"{label} {name}".encode())
    seed_contestants(seed >> 1)
    ours, theirs, net = make(seed), Contestant(name), 0
    for _ in range(ROUNDS):
        own, other = ours.choose(), theirs.choose()
        ours.observe(own, other)
        theirs.observe(other, own)
        net += payoff(own, other)
    return net


def meet(make, names, matches, label):
    """The net wins of every match, by opponent."""
    return {name: [match(make, name, f"{label} {n}") for n in range(matches)] for name in names}


def mean_and_error(nets):
    return fmean(nets), sqrt(variance(nets) / len(nets))


def population_return(results):
    """Mean net wins a match over all opponents, and its standard error over the passes."""
    return mean_and_error([fmean(nets) for nets in zip(*results.values(), strict=True)])


def mean_over_opponents(results):
    """Net wins a match. The error is pooled over opponents, so a few matches each give it well."""
    spread = sum(variance(nets) / len(nets) for nets in results.values())
    return fmean(map(fmean, results.values())), sqrt(spread) / len(results)
