"""What the page is sent, through the one call that it makes."""

import json
from collections import Counter
from functools import partial
from itertools import combinations_with_replacement, product
from math import prod

import pytest

import asking
from asking import call
from outwit import rps
from outwit.record import Record
from outwit.rps._rounds import luck
from outwit.web.rps.play import summary

BEATS = {("R", "S"), ("S", "P"), ("P", "R")}


def seat(events, opponent="prediction"):
    record = Record("rps", {"opponent": opponent}, 1, tuple(events), len(events))
    return call("open", game="rps", params={}, record=record.to_data())["value"]["view"]


ask = partial(asking.answer, "rps")


def test_a_reply_is_no_bigger_at_round_ten_thousand():
    sizes = []
    for rounds in 100, 10_000:
        seat(["RP", "SS", "PR"] * (rounds // 3), "normal")
        reply = call("act", game="rps", name="play.throw", args={"name": "rock"})
        sizes.append(len(json.dumps([reply, ask("why.report")])))
    assert sizes[1] < 1.2 * sizes[0]


def test_nothing_sent_before_a_peek_gives_the_sealed_throw_away():
    def sent(seed):
        record = Record("rps", {"opponent": "normal"}, seed, ("RP",), 1)
        view = call("open", game="rps", params={}, record=record.to_data())["value"]["view"]
        return json.dumps([{**view, "seal": None}, ask("why.report")]), record.resume().peek().throw

    seeds = [seed for seed in range(40) if rps.opponent("normal", seed).choose() is rps.Throw.PAPER]
    replies, sealed = zip(*map(sent, seeds), strict=True)
    assert (len(set(replies)), len(set(sealed))) == (1, 3)


def test_the_pages_of_the_history_hold_every_round_once():
    seat(["RP"] * 25)
    pages = [ask("play.history", page=page) for page in (1, 2, 3, 99)]
    assert [r["number"] for page in pages[:3] for r in page["rounds"]] == [*range(25, 0, -1)]
    assert pages[3] == pages[2]


def test_the_history_as_csv():
    seat(["RP", "peek S", "RS", "PP random"])
    assert ask("play.history_csv", lang="en").removeprefix("\ufeff").splitlines() == [
        "round,player,computer,result,kind",
        "1,rock,paper,loss,own",
        "2,rock,scissors,win,practice",
        "3,paper,paper,draw,random",
    ]
    assert "1;rock;paper;loss;own" in ask("play.history_csv", lang="es")


def live(opponent, throws):
    call("open", game="rps", params={"opponent": opponent, "seed": "4"})
    for name in throws:
        call("act", game="rps", name="play.throw", args={"name": name})
    return ask("why.report")


@pytest.mark.parametrize("opponent", ["normal", "prediction", "expert"])
def test_the_mind_on_show_is_the_one_that_chose_the_last_throw(opponent):
    bot = rps.opponent(opponent, seed=4)
    for throw in "rrsprrsprrsp":
        working, thrown = bot.explain(), bot.choose()
        bot.observe(thrown, rps.Throw.parse(throw))
    mind = live(opponent, "rrsprrsprrsp")["mind"]
    assert (mind["round"], mind["player"], mind["computer"]) == (12, "paper", str(thrown))
    assert (mind["forecast"], mind["mix"]) == (list(working.forecast), list(working.mix))


def test_reasons_are_drawn_from_the_rounds_before_the_one_that_they_are_about():
    live("expert", "rrprsrrprrrr")
    for move, number in ("peek", 13), ("throw", 13), ("throw", 14):
        args = {"name": "rock"} if move == "throw" else {}
        call("act", game="rps", name=f"play.{move}", args=args)
        mind = ask("why.report")["mind"]
        played = [each for page in (1, 2) for each in ask("play.history", page=page)["rounds"]]
        assert mind["round"] == number
        assert mind["evidence"]
        for reason in mind["evidence"]:
            assert reason["throw"] == mind["expected"]
            assert all(each in played for each in reason["rounds"])
            assert reason["rounds"][-1]["number"] == number - 1


def test_a_throw_that_does_not_answer_the_forecast_is_not_passed_off_as_sure():
    minds = [live("prediction", "rpsrrpsspr"[:rounds])["mind"] for rounds in range(1, 11)]
    assert minds[0]["gist"] == "random"
    for mind in minds[1:]:
        answers = (mind["computer"][0].upper(), mind["expected"][0].upper()) in BEATS
        assert mind["gist"] == ("sure" if answers else "unsure")
    assert len({mind["gist"] for mind in minds}) == 3


def test_a_match_in_a_line():
    def line(*events):
        game = Record("rps", {"opponent": "fox"}, 1, events, len(events)).resume()
        told = summary(game)
        return [*map(str, told["settings"]), str(told["result"])]

    assert line("RP") == ["Against Fox", "1 round: you won 0 and lost 1"]
    assert line("RS", "RR", "RP random")[1] == "2 rounds: you won 1 and lost 0 (1 more not scored)"
    assert [seat(events)["played"] for events in ([], ["peek R"], ["RP"])] == [False, False, True]


def test_the_sum_on_show_can_be_worked_by_hand():
    mind = live("prediction", "rrpsrpr")["mind"]
    doubt, rows = mind["sum"]["doubt"], mind["sum"]["factors"]
    products = [
        prod((row["counts"][at] + doubt) / (row["out_of"][at] + 3 * doubt) for row in rows)
        for at in range(3)
    ]
    assert mind["sum"]["products"] == pytest.approx(products)
    assert mind["forecast"] == pytest.approx([each / sum(products) for each in products])


def test_the_tree_lights_the_branch_that_was_taken():
    tree = live("impossible", "rs")["tree"]
    assert [tuple(branch.values()) for branch in tree] == [
        ("rock", "paper", False),
        ("paper", "scissors", False),
        ("scissors", "rock", True),
    ]
    assert live("expert", "")["tree"] is None


def test_only_the_fair_die_cannot_be_beaten():
    for faces in map("".join, combinations_with_replacement("RPS", 6)):
        die = ask("why.die", faces=faces)
        leads = [
            sum(((mine, its) in BEATS) - ((its, mine) in BEATS) for mine in faces) for its in "RPS"
        ]
        assert [reply["lead"] for reply in die["replies"]] == leads
        assert die["best"] is None if faces == "RRPPSS" else die["best"]["lead"] == min(leads) < 0


def test_a_die_is_read_as_people_type_it_or_refused_by_name():
    assert ask("why.die", faces=" r, r,p P s s")["faces"] == "RRPPSS"
    for faces in "", "RPS", "RPSRPSR", "RPSRPX":
        reply = call("ask", game="rps", name="why.die", args={"faces": faces}, job=1)
        assert reply["refusal"]["params"]["key"] == "die"


@pytest.mark.parametrize("rounds", [30, 100, 300])
def test_luck_stays_inside_its_band_about_95_times_in_100(rounds):
    ways = Counter([0])
    for _ in range(rounds):
        before, ways = ways, Counter()
        for lead, step in product(before, (-1, 0, 1)):
            ways[lead + step] += before[lead]
    inside = sum(count for lead, count in ways.items() if abs(lead) <= luck(rounds))
    assert inside / 3**rounds == pytest.approx(0.95, abs=0.01)


def test_the_lead_is_judged_against_that_band():
    for losses, verdict in (16, "luck"), (17, "beyond"):
        seat(["RP"] * losses + ["RR"] * (100 - losses) + ["RS random"] * 5)
        report = ask("why.report")["luck"]
        assert (report["verdict"], report["points"][-1]) == (verdict, [100, -losses, 16.0])
