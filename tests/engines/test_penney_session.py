"""The live game, its opponents and its record."""

from itertools import product
from pathlib import Path

import pytest

from outwit import InputError, penney
from outwit.record import Record

FIXTURES = Path(__file__).parents[1] / "fixtures" / "v1"
PICKS = ["".join(flips) for flips in product("HT", repeat=3)]
NOT = {"H": "T", "T": "H"}


def test_the_opponents_follow_their_rules():
    for pick in PICKS:
        assert penney.play(pick).reply == NOT[pick[1]] + pick[0] + pick[1]
        assert penney.play(pick, "classic").reply == NOT[pick[1]] + pick[0] + pick[0]
    rounds = penney.Session({"opponent": "random"}, 1).play_many("HHT")
    assert {round_.reply for round_ in rounds} == set(PICKS) - {"HHT"}


def test_classic_favours_the_player_on_four_picks():
    soft = [p for p in PICKS if penney.race([p, penney.classic_reply(p)]).wins[0] > 0.5]
    assert soft == ["HTH", "HTT", "THH", "THT"]


def test_a_seed_gives_one_game_however_the_pick_is_typed():
    games = {penney.play(pick, seed=2021) for pick in ("thh", "T H H", "t,h,h", "tails head head")}
    assert len(games) == 1
    assert len({penney.play("thh", seed=seed).flips for seed in range(20)}) > 5


@pytest.mark.parametrize("pick", ["tHG", "HH", "", "HHHH", "HGH", None])
def test_a_bad_pick_is_told_what_a_pick_looks_like(pick):
    session = penney.Session()
    with pytest.raises(InputError, match="A pick is 3 flips, each H for heads or T for tails"):
        session.play(pick)
    assert session.events == []


@pytest.mark.parametrize("length", range(2, 9))
def test_flips_stop_at_the_first_match(length):
    for pick, reply, flips, winner in penney.Session({"length": length}, 1).play_many("H" * length):
        assert flips.endswith({"Player": pick, "Computer": reply}[winner])
        assert pick not in flips[:-1] and reply not in flips[:-1]


def test_many_rounds_follow_the_odds():
    session = penney.Session(seed=1)
    session.play_many("HHT", 1000)
    assert session.score["Player"] + session.score["Computer"] == len(session.run) == 1000
    assert 200 < session.score["Player"] < 300
    session.play("HHT")
    assert session.run == []


def test_going_first_the_computer_shows_a_safest_pick_and_keeps_it():
    session = penney.Session({"first": "computer"}, 1)
    shown = session.shown
    assert shown in penney.safest_picks(3)
    with pytest.raises(InputError, match="already has"):
        session.play(shown)
    assert {round_.reply for round_ in session.play_many(penney.best_reply(shown))} == {shown}
    assert session.score["Player"] > session.score["Computer"]
    assert session.show_another() == session.shown != shown


def test_a_deck_goes_to_whoever_takes_most_tricks():
    rounds = penney.Session({"cards": 1}, 1).play_many("brb")
    for round_ in rounds:
        assert "".join(cards for cards, _ in round_.tricks) == round_.flips
        takers = [taker for _, taker in round_.tricks]
        lead = takers.count("Player") - takers.count("Computer")
        assert round_.winner == ("Player" if lead > 0 else "Computer" if lead else None)
    assert {round_.winner for round_ in rounds} == {"Player", "Computer", None}


def test_a_resumed_game_goes_on_as_it_would_have():
    session = penney.Session({"opponent": "random", "length": 4}, 7)
    session.play_many("HTHH", 5)
    resumed = Record.from_link(session.record().to_link()).resume()
    assert (resumed.score, resumed.last, resumed.run) == (session.score, session.last, session.run)
    assert resumed.play("TTTT") == session.play("TTTT")


@pytest.mark.parametrize(
    ("options", "key"),
    [
        ({"opponent": "kind"}, "opponent"),
        ({"length": 9}, "length"),
        ({"length": 4, "opponent": "classic"}, "length"),
        ({"first": "me"}, "first"),
        ({"cards": 2}, "cards"),
    ],
)
def test_a_bad_option_is_named(options, key):
    with pytest.raises(InputError, match=f"“{key}”"):
        penney.Session(options)


@pytest.mark.parametrize(
    ("options", "event"),
    [
        ({}, "round HHT THH HH"),
        ({}, "round HHT THH THHT"),
        ({}, "round HHT THH TXTHH"),
        ({}, "round HHT HHT HHT"),
        ({}, "round HH TH TH"),
        ({}, "shows HHT"),
        ({}, "run 0"),
        ({}, ""),
        ({"first": "computer"}, "round HHT THH THH"),
        ({"cards": "1"}, "round RRB BRR " + "R" * 52),
    ],
)
def test_an_illegal_event_is_refused(options, event):
    with pytest.raises(InputError, match="Event 1"):
        Record("penney", options, 1, (event,), 1).resume()


def test_saved_games_of_version_1_still_open():
    coins = Record.load(FIXTURES / "penney.json").resume()
    assert coins.score == {"Player": 3, "Computer": 2, None: 0}
    assert coins.last == ("HTH", "HHT", "TTTHTH", "Player")
    assert len(coins.run) == 3
    cards = Record.load(FIXTURES / "penney-cards.json").resume()
    assert (cards.shown, cards.last.winner, len(cards.last.tricks)) == ("RBB", "Player", 10)
