"""Nim's Lab: skill and rules."""

from functools import partial

import pytest

import labs
from labs import found, plain, rows
from outwit import nim

skill, rules = (partial(labs.frame, "nim", tool) for tool in ("skill", "rules"))
skill_sheet = partial(labs.sheet, "nim", "skill")


def test_skill_exports_the_count_on_screen_beside_the_exact_chance():
    asked = {"player": "35", "computer": "5", "games": "20000", "seed": "2"}
    count = nim.simulate(20_000, nim.ErrorRate(5, 35), heaps=[3, 4, 5], start="r", seed=2)
    [wins] = found(skill(**asked), "Wins")
    assert (wins["you"], wins["computer"]) == (count.player_wins, count.computer_wins)
    games, you, _, _, low, high, exact, *question = skill_sheet("nim-games", **asked)[1]
    assert (games, you, question[:2]) == ("20000", str(count.player_wins), ["35", "5"])
    assert float(low) < float(exact) < float(high)
    assert "exact" not in skill(heaps="random", stopped="0")["news"]


def test_the_map_has_the_sure_results_in_its_corners_and_a_stopped_one_says_so():
    _, *cells = skill_sheet("nim-skill", games="1000")
    rates = {(computer, player): rate for computer, player, rate, *_ in cells}
    assert (len(rates), rates["0", "1"], rates["1", "0"]) == (36, "0", "1")
    _, *first = skill_sheet("nim-skill", games="1000", stopped="5000")
    assert [row[:5] for row in first] == [row[:5] for row in cells[:2]]
    assert first[0][-1] == "no, stopped at 5000"


def test_rules_give_values_losing_heaps_and_only_proved_periods():
    shown = rules(upto="10")
    assert found(shown, "Chart")[0]["summary"].endswith(": 0, 2, 7, 9")
    assert "from heap 0 on, the values repeat every 7 heaps" in shown["news"]
    assert shown["controls"]["upto"]["options"][-1] == [
        "10",
        {"kind": "Option", "label": 10, "starts": None},
    ]
    assert "prove no period" in rules(rule="0.16")["news"]
    assert "No period is known" in rules(rule="grundy")["news"]


def test_a_period_too_wide_for_a_phone_runs_down_the_table():
    shown = rules(rule="0.137")
    [table] = found(shown, "Table")
    marked = [
        start + step
        for step, row in enumerate(table["rows"])
        for start, cell in zip(table["head"][1:], row[1:], strict=True)
        if isinstance(cell, dict) and cell["look"] == "marked"
    ]
    assert sorted(marked) == [0, 14, 16, 17, 31, 34, 51]  # oeis.org/A002187
    assert len(rows(shown, "What each heap is worth")) == 34
    assert len(rows(rules(rule="kayles"), "What each heap is worth")[0]) == 1 + 12


@pytest.mark.parametrize(("rule", "heaps"), [("1,3,4", "22"), ("50,60", "50"), ("0.1", "1")])
def test_a_rule_is_played_on_a_heap_that_you_can_win(rule, heaps):
    [link] = found(rules(rule=rule, upto="10"), "Link", path="nim")
    assert link["params"]["heaps"] == heaps


def test_a_rule_too_big_for_the_board_says_so():
    assert "no heap big enough" in plain(found(rules(rule="900"), "Paragraph")[0])
