"""Heap games against values that others have published."""

import pytest

from outwit import nim


def numbers(text):
    return [int(word) for word in text.split()]


# code:preperiod:period, from TrivialGames.md and SolvedGames.md of github.com/tczajka/octal-games,
# but for 0.137 (oeis.org/A002187) and 0.07 (the tests of github.com/aaron-siegel/cgsuite).
PERIODS = """
    4:1:2 0.1:2:1 0.4:54:34 0.02:1:4 0.11:3:1 0.12:1:4 0.15:1:10 0.17:33:34 0.22:1:3 0.26:1:4
    0.31:3:2 0.32:1:3 0.34:7:8 0.35:1:6 0.44:143:24 0.51:1:1 0.52:4:4 0.53:11:9 0.54:3:7
    0.57:1:4 0.71:3:2 0.72:1:4 0.75:1:2 0.77:71:12 4.3:2:2 0.002:1:6 0.017:15:60 0.022:1:5
    0.044:214:36 0.045:189:32 0.051:48:48 0.101:4:1 0.102:1:6 0.111:4:1 0.112:1:6 0.115:1:14
    0.121:4:4 0.122:1:5 0.123:5:5 0.124:122:62 0.131:4:4 0.132:1:5 0.134:60:62 0.141:14:11
    0.144:4:10 0.145:3:9 0.147:3:8 0.152:2:48 0.153:16:14 0.154:4:11 0.157:1:6 0.171:12:11
    0.176:24:8 0.226:21:5 0.312:5:2 0.316:4:12 0.331:4:3 0.332:1:4 0.351:1:8 0.353:4:2
    0.373:2:28 0.375:37:18 0.512:3:6 0.532:7:5 0.536:1:5 0.772:8:4 4.12:6:7 4.72:1:3 4.024:2:60
    4.102:8:10 4.122:6:7 4.304:25:21 4.323:4:4 4.444:143:24 4.722:4:4 4.766:19:20 0.156:3479:349
    0.356:7315:142 0.137:52:34 0.07:53:34
"""

# oeis.org/A002188
GRUNDYS_GAME = numbers("""
    0 0 0 1 0 2 1 0 2 1 0 2 1 3 2 1 3 2 4 3 0 4 3 0 4 3 0 4 1 2 3 1 2 4 1 2 4 1 2 4 1 5 4 1 5 4
    1 5 4 1 0 2 1 0 2 1 5 2 1 3 2 1 3 2 4 3 2 4 3 2 4 3 2 4 3 2 4 3 2 4 5 2 4 5 2 4 3 7 4 3 7 4
    3 7 4 3 5 2 3 5 2 3 5 2 3
""")

# oeis.org/A030193
LOSING_SQUARES = numbers("""
    0 2 5 7 10 12 15 17 20 22 34 39 44 52 57 62 65 67 72 85 95 109 119 124 127 130 132 137 142
    147 150 170 177 180 182 187 192 197 204 210 215 238 243 249 255 257 260 262 267 272 275 312
    317 322 327 332 335 340
""")

# oeis.org/A002186
KAYLES_EXCEPTIONS = [0, 3, 6, 9, 11, 15, 18, 21, 22, 28, 34, 39, 57, 70]


@pytest.mark.parametrize("entry", PERIODS.split())
def test_periods_of_octal_games(entry):
    code, preperiod, period = entry.split(":")
    assert nim.heap_game(code).period() == (int(preperiod), int(period))


def test_a_longer_search_proves_a_longer_period():
    """Winning Ways gives takes a, b and a + b, with b = 2ha + r, the period a(2b + r)."""
    game = nim.heap_game({100, 201, 301})
    assert game.period() is None
    assert game.period(100_000) == (0, 100 * (2 * 201 + 1))


def test_grundys_game_and_subtract_a_square():
    assert nim.heap_game("grundy").values(len(GRUNDYS_GAME)) == GRUNDYS_GAME
    squares = nim.heap_game("squares").values(LOSING_SQUARES[-1] + 1)
    assert [heap for heap, value in enumerate(squares) if not value] == LOSING_SQUARES
    assert nim.heap_game("grundy").period() is nim.heap_game("squares").period() is None


def test_kayles_leaves_its_pattern_fourteen_times():
    values = nim.heap_game("kayles").values(2000)
    odd_ones = [heap for heap in range(2000) if values[heap] != values[1200 + heap % 12]]
    assert odd_ones == KAYLES_EXCEPTIONS


def test_two_games_that_agree_for_a_long_time():
    """From the README of github.com/tczajka/octal-games."""
    one, other = nim.heap_game("0.161").values(600), nim.heap_game("0.36").values(600)
    assert next(heap for heap in range(600) if one[heap] != other[heap]) == 519


@pytest.mark.parametrize(
    ("rule", "misere_values"),
    [
        ("kayles", "1 0 2 3 0 1 3 2 1 0 2 4 0 1 2 5 1 6 3 2 0"),
        ("dawson", "1 1 0 0 2 1 3 0 0 1 1 3 0 2 1 1 0 0 2 1 3"),
    ],
)
def test_misere_rows_are_lost_where_their_misere_value_is_zero(rule, misere_values):
    """From the tests of github.com/aaron-siegel/cgsuite."""
    game = nim.heap_game(rule)
    for heap, value in enumerate(numbers(misere_values)):
        assert game.is_winning([heap], misere=True) == (value != 0)
