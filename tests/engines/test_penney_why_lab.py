"""What the three tabs of Penney's game are told, through the call that the page makes."""

from fractions import Fraction as F
from functools import partial
from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import asking
from asking import call
from outwit import penney
from outwit.web.penney import lab

PICKS = ["".join(flips) for flips in product("HT", repeat=3)]
RACE = {"patterns": "HHT, THH", "heads": "", "alphabet": "coin"}


ask = partial(asking.answer, "penney")


def story(step, **params):
    return ask("why.story", step=step, params=params)


def exact(figure):
    return F(figure["exact"])


def refused_key(answer):
    return answer["refusal"]["params"]["key"]


def seat(**params):
    return call("open", game="penney", params=params)["value"]["view"]


def play(pick):
    return call("act", game="penney", name="play.play", args={"pick": pick})["value"]["view"]


@pytest.fixture(autouse=True)
def _a_new_game():
    seat(seed="1")


def test_the_pick_on_offer_is_never_the_one_that_the_computer_shows():
    views = [seat(first="computer", opponent="random", length="2", seed=str(n)) for n in range(20)]
    assert {view["first_pick"] for view in views} == {"HH", "TT"}
    assert all(view["first_pick"] != view["shown"] for view in views)


def test_three_losses_bring_the_invitation():
    views = [play("HHH") for _ in range(8)]
    assert [view["invite"] for view in views] == [view["score"]["computer"] >= 3 for view in views]
    assert views[-1]["invite"]


@pytest.mark.parametrize(
    ("options", "played", "followed"),
    [({}, "tht", "THT"), ({"cards": "1"}, "BBR", "TTH"), ({"length": "4"}, "TTTT", "HHT")],
)
def test_the_story_follows_the_last_pick_of_three(options, played, followed):
    seat(**options)
    play(played)
    assert story(1)["pick"] == followed
    assert story(1, pick="h t h")["pick"] == "HTH"


def test_a_guess_is_tested_by_rounds_that_a_link_repeats():
    assert story(1)["winners"] == []
    first, again, other = (story(1, guess="fair", trial=n)["winners"] for n in "112")
    assert len(first) == 100
    assert first == again != other


@pytest.mark.parametrize("pick", PICKS)
def test_each_chance_on_the_map_is_the_mean_of_the_two_it_leads_to(pick):
    told = story(2, pick=pick)
    chances = {state["name"]: exact(state["chance"]) for state in told["states"]}
    for state in told["states"]:
        if state["leads"]:
            assert 2 * chances[state["name"]] == sum(map(chances.get, state["leads"].values()))
    assert (chances[pick], chances[told["reply"]], chances[""]) == (1, 0, exact(told["chances"][0]))
    assert told["trap"] == {"HH": "T", "TT": "H"}.get(pick[:2])


def test_the_token_stops_at_the_first_match():
    told = story(2, pick="HHH", flips="h t h h h h")
    assert (told["flips"], told["before"], told["at"]) == ("HTHH", "TH", "THH")
    assert story(2, pick="HHH", flips="T" * 500)["at"] == "T"


def test_the_ring_closes_when_its_four_have_been_asked():
    told = story(3, asked="HHT,THH,TTH,HHH")
    assert (told["ring"], told["closed"]) == (["THH", "TTH", "HTT", "HHT"], False)
    assert [told["beaters"][pattern]["by"] for pattern in told["outside"]] == told["ring"]
    assert story(3, asked="HHT,THH,TTH,HTT")["closed"]


@pytest.mark.parametrize("pick", PICKS)
def test_conway_agrees_with_the_map(pick):
    told = story(4, pick=pick)
    for_pick, for_reply = map(exact, told["odds"])
    assert for_pick / (for_pick + for_reply) == exact(told["chances"][0])


def test_one_rule_alone_is_right_and_the_classic_one_backfires_on_four_picks():
    told = story(5)
    rules = map(",".join, product(told["sources"], repeat=3))
    assert [rule for rule in rules if story(5, rule=rule)["right"] == 8] == ["-2,1,2"]
    classic = story(5, rule=",".join(told["classic"]))
    assert [row["reply"] for row in classic["rows"]] == list(map(penney.classic_reply, PICKS))
    backfires = [row["pick"] for row in classic["rows"] if row["verdict"] == "backfires"]
    assert backfires == ["HTH", "HTT", "THH", "THT"]


@pytest.mark.parametrize(
    ("step", "key"),
    [
        (1, "pick"),
        (1, "guess"),
        (1, "trial"),
        (2, "flips"),
        (3, "asked"),
        (4, "slide"),
        (5, "rule"),
    ],
)
def test_a_bad_key_is_named_and_the_story_goes_on(step, key):
    told = story(step, **{key: "HX"})
    assert refused_key(told) == key
    assert told == story(step) | {"refusal": told["refusal"]}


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
