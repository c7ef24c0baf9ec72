"""The expert against 48 beginners' bots, beside Greenberg. It takes about two minutes."""

import argparse
from math import hypot
from random import Random
from statistics import fmean
from zlib import crc32

from rps_beginner_bots import KINDS
from rps_contest import ROUNDS, THROWS, mean_over_opponents, payoff, seed_contestants
from rps_strength import PLAYERS

BOTS = {name: bot for kind in KINDS.values() for name, bot in kind.items()}


def match(make, name, label):
    """Net wins of `make(seed)` against one beginner's bot. The label picks both sides' seeds."""
    seed = crc32(f"{label} {name}".encode())
    seed_contestants(seed >> 1)
    player, chance = make(seed), Random(seed)
    its, ours, net = "", "", 0
    for _ in range(ROUNDS):
        own, other = player.choose(), THROWS["RPS".index(BOTS[name](its, ours, chance))]
        player.observe(own, other)
        its, ours, net = its + other.letter, ours + own.letter, net + payoff(own, other)
    return net


def meet(make, passes, label):
    return {name: [match(make, name, f"{label} {n}") for n in range(passes)] for name in BOTS}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--passes", type=int, default=6, help="matches against each bot")
    parser.add_argument("--seeds", default="report", help="any text; tune on another")
    args = parser.parse_args()

    results = {who: meet(make, args.passes, args.seeds) for who, make in PLAYERS.items()}
    print(f"{'':22}", *(f"{who:>9}" for who in PLAYERS))
    for label, names in [*((name, [name]) for name in BOTS), *KINDS.items()]:
        means = (fmean(fmean(results[who][name]) for name in names) for who in PLAYERS)
        print(f"{label:22}", *(f"{mean:9.0f}" for mean in means))
    (ours, error), (theirs, doubt) = map(mean_over_opponents, results.values())
    print(f"expert {ours:.1f} ± {error:.1f}, Greenberg {theirs:.1f} ± {doubt:.1f}")
    return 0 if ours - theirs > 2 * hypot(error, doubt) else 1


if __name__ == "__main__":
    raise SystemExit(main())
