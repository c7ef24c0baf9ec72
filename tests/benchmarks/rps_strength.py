"""The expert against the 43 contest bots, beside Greenberg: population return, worst opponent.

The first takes 4 minutes. With `--worst` it goes on, for 9 more, to fresh matches against the 8
opponents that it did worst against.
"""

import argparse
from statistics import fmean

from rps_contest import BOTS, Contestant, mean_and_error, meet, population_return

from outwit.rps._expert import Expert

TARGET_RETURN, TARGET_WORST = 320, -5
HARDEST, REMATCHES = 8, 300
PLAYERS = {"expert": Expert, "Greenberg": lambda seed: Contestant("greenberg")}


def hardest(results):
    return sorted(results, key=lambda name: fmean(results[name]))[:HARDEST]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--passes", type=int, default=20, help="matches against each bot")
    parser.add_argument("--seeds", default="report", help="any text; tune on another")
    parser.add_argument("--worst", action="store_true")
    args = parser.parse_args()

    results = {who: meet(make, BOTS, args.passes, args.seeds) for who, make in PLAYERS.items()}
    print(f"{'':16}", *(f"{who:>9}" for who in PLAYERS))
    for name in BOTS:
        print(f"{name:16}", *(f"{fmean(results[who][name]):9.0f}" for who in PLAYERS))
    for who in PLAYERS:
        print(
            "population return of {}: {:.1f} ± {:.1f}".format(
                who, *population_return(results[who])
            ),
            flush=True,
        )
    met = population_return(results["expert"])[0] >= TARGET_RETURN

    for who, make in PLAYERS.items() if args.worst else ():
        again = meet(make, hardest(results[who]), REMATCHES, f"{args.seeds} again")
        for name in hardest(again):
            print(
                "{} against {}: {:+.1f} ± {:.1f}".format(who, name, *mean_and_error(again[name])),
                flush=True,
            )
        if make is Expert:
            met &= min(map(fmean, again.values())) >= TARGET_WORST
    print(f"targets: return {TARGET_RETURN}, worst opponent {TARGET_WORST}")
    return 0 if met else 1


if __name__ == "__main__":
    raise SystemExit(main())
