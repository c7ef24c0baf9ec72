"""What Penney's Lab is told, through the call that the page makes."""

from fractions import Fraction as F
from functools import partial
from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import asking
from outwit import penney
from outwit.web.penney import lab

PICKS = ["".join(flips) for flips in product("HT", repeat=3)]
RACE = {"patterns": "HHT, THH", "heads": "", "alphabet": "coin"}


ask = partial(asking.answer, "penney")


def exact(figure):
    return F(figure["exact"])


def refused_key(answer):
    return answer["refusal"]["params"]["key"]


def test_the_lab_answers_a_race():
    odds = ask("lab.odds", **RACE)
    assert [
        (row["chance"]["exact"], row["odds"], row["wait"]["exact"]) for row in odds["rows"]
    ] == [
        ("1/4", [1, 3], "8"),
        ("3/4", [3, 1], "8"),
    ]
    assert (odds["favourites"], odds["mean"]["exact"]) == (["THH"], "13/2")
    assert odds["reply"]["pattern"] == "THH"
    assert [side["exact"] for side in odds["conway"]["odds"]] == ["1", "3"]


def test_a_large_race_lets_the_page_breathe():
    patterns = ", ".join("T" * n + "HHH" + "T" * (20 - n) for n in range(20))
    assert len(list(lab.odds(patterns, "0.51", "coin"))) >= 20


def test_conway_is_left_out_where_his_method_fails():
    odds = ask("lab.odds", **RACE | {"patterns": "HT, HHT"})
    assert (odds["conway"], odds["tie"]["exact"]) == (None, "1/2")


def test_a_wait_too_long_for_a_float_is_still_exact():
    mean = ask("lab.odds", **RACE | {"patterns": "H" * 99 + "T", "heads": "0.0001"})["mean"]
    assert (exact(mean), mean["value"]) == (F(10_000**100, 9999), None)


def test_the_alphabet_that_fits_is_offered():
    found = [ask("lab.other_alphabet", patterns=text) for text in ("66", "007", "abra", "?!")]
    assert found == ["die", "digits", "letters", None]


@pytest.mark.parametrize("patterns", ["HHT, THH", "HHHHH"])
def test_the_bars_add_up_the_exact_lengths(patterns):
    bars = ask("lab.lengths", **RACE | {"patterns": patterns})
    lengths = penney.race_lengths(patterns, bars[-1]["to"])
    for bar in bars:
        held = sum(lengths[flips] for flips in range(bar["from"], bar["to"] + 1))
        assert bar["chance"] == pytest.approx(held)
    assert len(bars) <= 40
    assert bars[-1]["over"] > 0.99


def test_about_95_simulations_in_100_end_inside_the_band():
    runs = [ask("lab.simulation", **RACE, rounds="1000", seed=str(n)) for n in range(200)]
    _, low, high = runs[0]["band"][-1]
    assert {run["points"][-1][0] for run in runs} == {1000}
    assert 180 <= sum(low <= run["points"][-1][1] <= high for run in runs) < 200
    assert runs[7]["tally"]["wins"] == penney.simulate("HHT THH", 1000, seed=7).wins[0]


@pytest.mark.parametrize(("length", "heads"), [("2", "1/3"), ("3", ""), ("4", "60%")])
def test_the_heat_map_holds_every_race(length, heads):
    pairs = ask("lab.pairs", length=length, heads=heads)
    for (row, a), (column, b) in combinations(enumerate(pairs["patterns"]), 2):
        cells = exact(pairs["table"][row][column]), exact(pairs["table"][column][row])
        assert cells == penney.race([a, b], heads or None).wins
    assert pairs["safest"] == penney.safest_picks(int(length), heads or None)


@pytest.mark.parametrize(
    ("name", "args", "key"),
    [
        ("odds", RACE | {"patterns": "HHT, HHT"}, "patterns"),
        ("odds", RACE | {"heads": "120%"}, "heads"),
        ("odds", RACE | {"alphabet": "A"}, "alphabet"),
        ("simulation", RACE | {"rounds": "5", "seed": ""}, "rounds"),
        ("simulation", RACE | {"rounds": "1000", "seed": "x"}, "seed"),
        ("pairs", {"length": "7", "heads": ""}, "length"),
        ("cards", {"deck": "RRB"}, "deck"),
    ],
)
def test_the_lab_names_a_bad_key(name, args, key):
    assert refused_key(ask(f"lab.{name}", **args)) == key


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.text("HT, 6", max_size=9),
    st.sampled_from(["", "0", "1", "1e-30", "2/3", "99.99%", "x"]),
    st.sampled_from(["coin", "coin", "die", "H:0 T:1", "T:1 H:2", "HT6", ""]),
)
def test_any_race_is_answered_or_refused(patterns, heads, alphabet):
    race = {"patterns": patterns, "heads": heads, "alphabet": alphabet}
    odds, unrun = ask("lab.odds", **race), ask("lab.simulation", **race, rounds="100", seed="")
    if "refusal" in odds:
        assert unrun == odds
    else:
        assert sum(exact(row["chance"]) for row in odds["rows"]) + exact(odds["tie"]) == 1
        assert unrun["exact"] == odds["rows"][0]["chance"]
