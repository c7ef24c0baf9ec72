"""What Play and Why are told, through the call that the page makes."""

from fractions import Fraction as F
from functools import partial
from itertools import product

import pytest

import asking
from asking import call
from outwit import penney
from outwit.web.penney.play import summary

PICKS = ["".join(flips) for flips in product("HT", repeat=3)]


ask = partial(asking.answer, "penney")


def story(step, **params):
    told = ask("why.story", step=step, params=params)
    return told | told["figures"]


def exact(figure):
    return F(figure["exact"])


def refused_key(answer):
    return answer["refusal"]["params"]["key"]


def seat(**params):
    return call("open", game="penney", params=params)["value"]["view"]


def play(pick, action="play", **more):
    return call("act", game="penney", name=f"play.{action}", args={"pick": pick, **more})["value"][
        "view"
    ]


@pytest.fixture(autouse=True)
def _a_new_game():
    seat(seed="1")


def test_the_pick_on_offer_is_never_the_one_that_the_computer_shows():
    views = [seat(first="computer", opponent="random", length="2", seed=str(n)) for n in range(20)]
    assert {view["first_pick"] for view in views} == {"HH", "TT"}
    assert all(view["first_pick"] != view["shown"] for view in views)


def test_three_losses_bring_the_invitation():
    losses = []
    for _ in range(8):
        losses.append(play("HHH")["score"]["computer"])
        assert bool(ask("play.invitation")) == (losses[-1] >= 3)
    assert losses[-1] >= 3


@pytest.mark.parametrize(
    ("options", "pick", "tab", "params"),
    [
        ({}, "TTT", "why", {"pick": "TTT"}),
        ({"cards": "1"}, "RRR", "lab", {"tool": "cards", "deck": "RRR,BRR"}),
        ({"length": "2"}, "HH", "lab", {"tool": "race", "patterns": "HH,TH"}),
        ({"length": "4"}, "HHHH", "lab", {"tool": "race", "patterns": "HHHH,THHH"}),
        ({"against": "HTT"}, "TTH", "why", {"pick": "TTH"}),
        ({"against": "HTT"}, "TTT", "why", {"pick": "TTT"}),
        ({"against": "HHT"}, "TTT", "lab", {"tool": "race", "patterns": "TTT,HHT"}),
        ({"heads": "60%"}, "TTT", "lab", {"tool": "race", "patterns": "TTT,HTT", "heads": "3/5"}),
    ],
)
def test_the_invitation_leads_to_the_odds_of_the_game_that_was_played(options, pick, tab, params):
    seat(seed="1", **options)
    play(pick, "play_many")
    odds = {"tab": tab, "params": params}
    assert ask("play.invitation") == odds
    assert story(1)["elsewhere"] == (odds if tab == "lab" else None)


def test_the_invitation_names_the_pick_that_lost():
    play("TTT", "play_many")
    while play("HTH")["last"]["winner"] == "Player":
        pass
    lost = "HTH"
    while play("THT")["last"]["winner"] == "Computer":
        lost = "THT"
    assert ask("play.invitation")["params"] == {"pick": lost}


@pytest.mark.parametrize(("cards", "unfair", "fair"), [("0", "HH", "HT"), ("1", "RR", "RB")])
def test_a_fair_race_is_never_called_more_than_bad_luck(cards, unfair, fair):
    seat(length="2", cards=cards, seed="1")
    play(unfair, "play_many")
    assert ask("play.invitation")
    for _ in range(10):
        score = play(fair)["score"]
        assert score["computer"] > score["player"]
        assert ask("play.invitation") is None


def test_two_people_are_not_told_the_trick():
    seat(players="2", seed="1")
    assert play("HHH", "play_many", reply="THH")["score"]["computer"] > 75
    assert ask("play.invitation") is None


def test_one_round_counts_as_played_and_a_shown_pattern_does_not():
    assert not seat(against="THH")["played"]
    assert play("TTH")["played"]


def test_every_setting_on_offer_can_be_chosen():
    view = seat(length="8")
    assert [seat(length="8", heads=heads["exact"])["bent"] for heads in view["bends"]] == view[
        "bends"
    ]
    assert seat(heads="0.9")["lengths"] == [2, 3, 4]


@pytest.mark.parametrize(
    ("options", "settings"),
    [
        ({}, []),
        ({"opponent": "random", "cards": 1}, ["Opponent: Random", "A deck of cards"]),
        ({"against": "THHT"}, ["Patterns of 4", "The computer picks first", "Against THHT"]),
        ({"players": 2, "heads": 0.6}, ["Two players", "A coin with chance 3/5 of heads"]),
    ],
)
def test_a_summary_gives_the_unusual_settings_in_words(options, settings):
    assert list(map(str, summary(penney.Session(options))["settings"])) == settings


def test_a_summary_gives_the_rounds_and_the_score():
    session = penney.Session(seed=2021)
    session.play("HHT")
    assert str(summary(session)["result"]) == "1 round: you won 1, the computer 0"


def test_a_story_about_another_pick_offers_the_latest():
    assert story(2, pick="HHH")["latest"] is None
    play("TTH")
    assert [story(2, pick=pick)["latest"] for pick in ("HHH", "TTH")] == ["TTH", None]


def test_the_rule_is_judged_a_coin_at_a_time():
    judged = {rule: story(5, rule=rule) for rule in ("0,0,0", "2,0,0", "-2,3,2", "-2,1,2")}
    assert [(told["fits"], told["next"]) for told in judged.values()] == [
        ([0, 0, 0], 0),
        ([0, 0, 0], 1),
        ([8, 4, 8], 1),
        ([8, 8, 8], None),
    ]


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
    rules = map(",".join, product(["1", "2", "3", "-1", "-2", "-3"], repeat=3))
    assert [rule for rule in rules if story(5, rule=rule)["right"] == 8] == ["-2,1,2"]
    classic = story(5, rule=",".join(map(str, told["classic"])))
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
