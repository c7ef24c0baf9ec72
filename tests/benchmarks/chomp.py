"""Both winning moves of Chomp on 8 rows of 10, beside a bare `functools.cache` recursion."""

from functools import cache
from statistics import median
from time import process_time

from outwit import impartial
from outwit.impartial import _chomp

BAR = (10,) * 8
WINS = [(10, 10, 10, 8, 8, 8, 8, 8), (10, 10, 10, 10, 5, 5, 5, 5)]
ROUNDS = 5


def moves(bar):
    for row, length in enumerate(bar):
        for column in range(row == 0, length):
            yield bar[:row] + tuple(min(squares, column) for squares in bar[row:] if column)


def bare():
    @cache
    def is_winning(bar):
        return any(not is_winning(left) for left in moves(bar))

    return [left for left in moves(BAR) if not is_winning(left)]


def any_game():
    return impartial.game(moves).winning_moves(BAR)


def chomp():
    _chomp._in_bits.cache_clear()  # or it would remember the last round
    return impartial.CHOMP.winning_moves(BAR)


def seconds(solve):
    began = process_time()
    assert solve() == WINS
    return process_time() - began


def main():
    targets = {"impartial.game": (any_game, 1.5), "impartial.CHOMP": (chomp, 1 / 3)}
    rounds = [{solve: seconds(solve) for solve in (bare, any_game, chomp)} for _ in range(ROUNDS)]
    print(f"The bare recursion: {median(times[bare] for times in rounds):.2f} s")
    met = True
    for name, (solve, target) in targets.items():
        ratio = median(times[solve] / times[bare] for times in rounds)
        print(f"{name}: {ratio:.2f} of that (target: at most {target:.2f})")
        met &= ratio <= target
    return 0 if met else 1


if __name__ == "__main__":
    raise SystemExit(main())
