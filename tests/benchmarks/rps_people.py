"""Fit the expert's weights to recorded people, and write them to its `_people.py`.

    python tests/benchmarks/rps_people.py FOLDER

The folder holds `vs_adaptive_bots.txt` and `vs_fixed_bots.txt`: one game a line, the person's
throws, a space, the bot's throws, as R, P and S. The manual says where the games come from.
"""

import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np

from outwit.rps import Throw
from outwit.rps._expert import _people
from outwit.rps._expert._arrows import ARROWS
from outwit.rps._expert._clues import Past, every_clue

NAMES = [name for clue in every_clue() for name in clue.names]
EARLY = 25  # The fitted weights matter most before the expert has had time to learn its own,
EARLY_WORTH = 4.0  # so a round before then counts this much.
FIXED_WORTH = (
    0.1  # Later, people who have seen through a fixed bot are not like those it will meet.
)
RIDGE = 100

HEADER = '''"""How much each clue says about a person's next throw, and which way to turn it.

Written by tests/benchmarks/rps_people.py, from the games of {people} people in Brockbank and Vul,
"Repeated rock, paper, scissors play reveals limits in adaptive sequential behavior", Cognitive
Psychology 151 (2024). Their data is under CC0, in the GitHub repository
erik-brockbank/rps-bot-manuscript-public at commit 6ea5696.
"""

'''


class Sample(NamedTuple):
    """One person's game, a row a round."""

    arrows: np.ndarray
    throws: np.ndarray
    worth: np.ndarray


def read_games(path):
    """Each game as its rounds: (the bot's throw, the person's)."""
    games = [line.split() for line in Path(path).read_text(encoding="utf-8-sig").splitlines()]
    throw = {throw.letter: throw for throw in Throw}
    return [
        [(throw[own], throw[other]) for own, other in zip(bot, person, strict=True)]
        for person, bot in filter(None, games)
    ]


def sample(game, later_worth):
    past, clues, rows = Past(), every_clue(), []
    for me, you in game:
        rows.append([arrow for clue in clues for arrow in clue.look(past)])
        past.add(me, you)
    worth = np.where(np.arange(len(game)) < EARLY, EARLY_WORTH, later_worth)
    return Sample(np.array(rows), np.array([you for _, you in game]), worth)


def read_study(folder):
    """The games against adaptive bots, their samples, and the samples against fixed bots."""
    adaptive = read_games(Path(folder, "vs_adaptive_bots.txt"))
    fixed = read_games(Path(folder, "vs_fixed_bots.txt"))
    return (
        adaptive,
        [sample(game, 1.0) for game in adaptive],
        [sample(game, FIXED_WORTH) for game in fixed],
    )


def fit(samples, names=NAMES):
    """Ridge logistic regression on the named clues, by Newton's method with a fixed curvature."""
    arrows, throws, worth = map(np.concatenate, zip(*samples, strict=True))
    arrows, corners = arrows[:, [NAMES.index(name) for name in names]], np.array(ARROWS)
    weighted = arrows.conj().T * worth
    curvature = weighted @ arrows / 2 + RIDGE * np.eye(len(names))
    weights = np.zeros(len(names), complex)
    for _ in range(15):
        odds = np.exp(np.outer(arrows @ weights, corners.conj()).real)
        misses = corners[throws] - odds @ corners / odds.sum(axis=1)
        weights += np.linalg.solve(curvature, weighted @ misses - RIDGE * weights)
    return dict(zip(names, weights.round(3).tolist(), strict=True))


def main(folder):
    _, adaptive, fixed = read_study(folder)
    lines = [
        f'    "{name}": complex({weight.real:z.3f}, {weight.imag:z.3f}),\n'
        for name, weight in fit(adaptive + fixed).items()
    ]
    header = HEADER.format(people=len(adaptive + fixed))
    Path(_people.__file__).write_text(f"{header}WEIGHTS = {{\n{''.join(lines)}}}\n", "utf-8")
    print(f"{len(lines)} weights written to {_people.__file__}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    main(sys.argv[1])
