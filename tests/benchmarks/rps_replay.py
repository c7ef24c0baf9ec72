"""The expert's replay score on recorded people, cross-validated by person, beside Greenberg's.

    python3 build.py bench rps_replay FOLDER

Each round a bot's throw is scored against the person's, and it is then shown the recorded pair.
The person never saw its throws, so this is not a live win rate. See rps_people.py for the folder.
"""

import sys
from itertools import chain
from statistics import fmean

from rps_contest import Contestant, mean_and_error, payoff, seed_contestants
from rps_people import fit, read_study

from outwit.rps._expert import Expert
from outwit.rps._expert._clues import every_clue
from outwit.rps._expert._predictors import every_predictor

FOLDS = 8
FIRST = 20
TARGET_ALL, TARGET_FIRST = 0.34, 0.19


def replay(bot, game):
    scores = []
    for own, other in game:
        scores.append(payoff(bot.choose(), other))
        bot.observe(own, other)
    return scores


def whole_expert(seed, weights):
    clues = every_clue()
    return Expert(seed, clues, every_predictor(clues, weights))


def cross_validate(study, make=whole_expert):
    """Each person's scores, from an expert whose weights were fitted without that person."""
    games, adaptive, fixed = study
    scores = []
    for fold in range(FOLDS):
        others = [sample for person, sample in enumerate(adaptive) if person % FOLDS != fold]
        weights = fit(others + fixed)
        for person in range(fold, len(games), FOLDS):
            scores.append(replay(make(person, weights), games[person]))
    return scores


def per_round(scores, rounds=None):
    """Net wins a round, and its standard error over people."""
    kept = [person[:rounds] for person in scores]
    _, error = mean_and_error([fmean(person) for person in kept])
    return fmean(chain(*kept)), error


def main(folder):
    study = read_study(folder)
    seed_contestants(0)
    expert = cross_validate(study)
    greenberg = [replay(Contestant("greenberg"), game) for game in study.games]
    met = True
    for label, rounds, target in ("all", None, TARGET_ALL), (f"first {FIRST}", FIRST, TARGET_FIRST):
        ours, theirs = per_round(expert, rounds), per_round(greenberg, rounds)
        print(
            f"{label} rounds: expert {ours[0]:.3f} ± {ours[1]:.3f} (target {target}), "
            f"Greenberg {theirs[0]:.3f} ± {theirs[1]:.3f}"
        )
        met &= ours[0] >= target
    return 0 if met else 1


if __name__ == "__main__":
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    raise SystemExit(main(sys.argv[1]))
