"""`nim.simulate` beside the PyPI package nimgame playing itself, on the default deal."""

from statistics import median
from time import process_time

import nimgame

from outwit import nim

TARGET = 10
PAIRS = 7


def nimgame_plays(games, computer, player):
    """The loop of nimgame's own test runs, without their printing and record-keeping."""
    game = nimgame.Nim(error_rate=nimgame.ErrorRate(computer, player))
    for _ in range(games):
        game.setup_heaps()
        game.set_start()
        while not game.game_end():
            careful = game.make_good_choice()
            game.do_move(game.figure_out_best_move() if careful else game.get_random_move())


def outwit_plays(games, computer, player):
    nim.simulate(games, nim.ErrorRate(computer, player), seed=1)


def games_a_second(play, games, rates):
    began = process_time()
    play(games, *rates)
    return games / (process_time() - began)


def main():
    met = True
    for rates in (0, 0), (10, 20), (50, 50):
        pairs = [
            (games_a_second(outwit_plays, 10_000, rates), games_a_second(nimgame_plays, 500, rates))
            for _ in range(PAIRS)
        ]
        ratio = median(ours / theirs for ours, theirs in pairs)
        ours, theirs = map(median, zip(*pairs, strict=True))
        print(
            f"error rates {rates}: {ours:,.0f} games a second, nimgame {theirs:,.0f}: "
            f"{ratio:.1f} times as many (target {TARGET})"
        )
        met &= ratio >= TARGET
    return 0 if met else 1


if __name__ == "__main__":
    raise SystemExit(main())
