"""The report on a player, and what the page is sent."""

import csv
import io
import json
import random
from math import exp

import pytest

from outwit import rps, web
from outwit.record import Record
from outwit.rps._habits import Habits, Tally
from outwit.rps._throws import THROWS


def habits_of(choose, rounds, seed=1):
    """Yield the habits named after each round, for a player who meets random throws."""
    chance, habits, last = random.Random(seed), Habits(), None
    for _ in range(rounds):
        last = rps.Round(THROWS[choose(last, chance)], chance.choice(THROWS))
        habits.observe(last)
        yield {tally.situation: habit for tally in habits.tallies() if (habit := tally.habit)}


def at_random(last, chance):
    return chance.randrange(3)


def test_random_players_are_rarely_told_a_habit_though_they_look_after_every_round():
    told = sum(any(habits_of(at_random, 300, seed)) for seed in range(400))
    assert told <= 0.05 * 400


def test_surprise_is_the_fortune_of_a_gambler_at_fair_odds():
    counts, fortune = [0, 0, 0], 1.0
    for choice in 0, 0, 2, 0, 1, 0, 0:
        fortune *= 3 * (counts[choice] + 3) / (sum(counts) + 9)
        counts[choice] += 1
    assert exp(Tally("throws", tuple(counts)).surprise) == pytest.approx(fortune)


def test_a_favourite_is_named_on_the_tenth_rock():
    *early, tenth = habits_of(lambda *_: 0, 10)
    assert not any(early)
    assert str(tenth["throws"]) == "Your favourite is rock: 10 throws of 10."


def test_a_throw_that_is_avoided_is_named():
    assert "You avoid scissors" in str(Tally("throws", (21, 19, 1)).habit)


@pytest.mark.parametrize(
    ("result", "step", "words"),
    [
        ("win", 0, "After a win you tend to repeat"),
        ("loss", 1, "After a loss you tend to switch to what beats"),
        ("draw", 2, "After a draw you tend to switch to what your last throw beats"),
    ],
)
def test_only_the_true_habit_is_named(result, step, words):
    def choose(last, chance):
        return (last.player + step) % 3 if last and last.result == result else chance.randrange(3)

    *_, named = habits_of(choose, 90)
    assert list(named) == [result]
    assert str(named[result]).startswith(words)


def test_rounds_that_were_not_freely_chosen_are_left_out():
    events = ("RP", "RP", "peek S", "RS", "PP", "SS random", "SR")
    counts = dict(Record("rps", {"opponent": "normal"}, 1, events, 7).resume().habits())
    assert counts == {"throws": (2, 1, 1), "loss": (1, 0, 0), "win": (0, 0, 0), "draw": (0, 0, 0)}


def call(op, **request):
    return json.loads(web.call(json.dumps({"op": op, **request})))


def seat(events, opponent="prediction"):
    record = Record("rps", {"opponent": opponent}, 1, tuple(events), len(events))
    return call("open", game="rps", params={}, record=record.to_data())["value"]["view"]


def ask(name, **args):
    reply = call("ask", game="rps", name=name, args=args, job=1)["value"]
    while not reply["done"]:
        reply = call("step", job=1)["value"]
    return reply["answer"]


def test_a_reply_is_no_bigger_at_round_ten_thousand():
    sizes = []
    for rounds in 100, 10_000:
        seat(["RP", "SS", "PR"] * (rounds // 3))
        reply = call("act", game="rps", name="play.throw", args={"name": "rock"})
        sizes.append(len(json.dumps([reply, ask("why.report")])))
    assert sizes[1] < 1.2 * sizes[0]


def test_nothing_sent_before_a_peek_gives_the_sealed_throw_away():
    def sent(seed):
        record = Record("rps", {"opponent": "normal"}, seed, ("RP",), 1)
        view = call("open", game="rps", params={}, record=record.to_data())["value"]["view"]
        return json.dumps([{**view, "seal": None}, ask("why.report")]), record.resume().peek().throw

    replies, sealed = zip(*map(sent, range(12)), strict=True)
    assert (len(set(replies)), len(set(sealed))) == (1, 3)


def test_the_pages_of_the_history_hold_every_round_once():
    seat(["RP"] * 45)
    pages = [ask("play.history", page=page) for page in (1, 2, 3, 99)]
    assert [r["number"] for page in pages[:3] for r in page["rounds"]] == [*range(45, 0, -1)]
    assert pages[3] == pages[2]


def test_the_history_as_csv():
    seat(["RP", "peek S", "RS", "PP random"])
    assert ask("lab.history_csv").removeprefix("\ufeff").splitlines() == [
        "round,player,computer,result,kind",
        "1,rock,paper,loss,own",
        "2,rock,scissors,win,practice",
        "3,paper,paper,draw,random",
    ]


def test_a_trial_shows_who_catches_on_and_its_csv_gives_the_same_rates():
    trial = ask("lab.trial", favourite="S", lean="80", stay="0", noise="10", seed="1")
    figures = {opponent["name"]: opponent for opponent in trial["opponents"]}
    assert (figures["impossible"]["rate"], figures["impossible"]["caught_on"]) == (1, 5)
    assert figures["normal"]["rate"] == pytest.approx(1 / 3, abs=0.03)
    assert figures["normal"]["caught_on"] is None
    assert 5 < figures["expert"]["caught_on"] < 25
    rows = list(csv.DictReader(io.StringIO(ask("lab.trial_csv", throws=trial["throws"])[1:])))
    for name, opponent in figures.items():
        results = [row["result"] for row in rows if row["opponent"] == name]
        assert results.count("loss") / len(results) == pytest.approx(opponent["rate"])
    scissors = sum(row["player"] == "scissors" for row in rows) / len(rows)
    assert scissors == pytest.approx(0.9 * 0.8 + (1 - 0.9 * 0.8) / 3, abs=0.015)


def test_a_trial_names_a_bad_key():
    args = {"favourite": "rock", "lean": "101", "stay": "0", "noise": "0", "seed": "1"}
    assert (
        call("ask", game="rps", name="lab.trial", args=args, job=1)["refusal"]["params"]["key"]
        == "lean"
    )
