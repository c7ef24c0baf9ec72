"""What Nim's Why and Lab are told, through the call that the page makes."""

from functools import cache, partial
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import asking

STEPS = ["twins", "copy", "pack", "table", "spoil", "mend", "duel", "twist", "quiz"]
TABLE = {
    "player": "20",
    "computer": "10",
    "start": "r",
    "misere": "1",
    "heaps": "3,4,5",
    "heapcount": "3-15",
    "coincount": "1-20",
    "seed": "1",
}


ask = partial(asking.answer, "nim")


def scene(step, moves="", seed=1):
    return ask("why.scene", step=step, moves=moves, seed=str(seed))


def after(heaps, row, take):
    return tuple(coins - take * (at == row) for at, coins in enumerate(heaps))


def moves_from(heaps):
    return [(row, take) for row, coins in enumerate(heaps) for take in range(1, coins + 1)]


@cache
def mover_wins(heaps, misere):
    if not any(heaps):
        return misere
    return any(not mover_wins(after(heaps, *move), misere) for move in moves_from(heaps))


@pytest.mark.parametrize(
    ("step", "moves"),
    [
        ("twins", "a1,b3"),
        ("copy", "b2,b1,b1,b1"),
        ("pack", "a4,a2,b8,b4,b2,b1,c8,c4,c1"),
        ("table", "a2"),
        ("spoil", "a1,b1,b2,b1,c1,c2,c3"),
        ("twist", "C4, b1"),
    ],
)
def test_a_step_is_done_by_its_last_move_and_no_sooner(step, moves):
    assert scene(step, moves)["done"]
    assert not scene(step, moves.rpartition(",")[0])["done"]


def test_balancing_to_the_end_loses_the_misere_game():
    lost = scene("twist", "c5,b1")
    assert not lost["done"]
    assert lost["says"][-1]["key"] == "nim.why.twist.lost"


@pytest.mark.parametrize("seed", range(10))
def test_any_taps_that_the_recipe_accepts_end_in_a_winning_move(seed):
    dealt = [row["coins"] for row in scene("mend", seed=seed)["table"]["rows"]]
    taps = [f"{heap}{size}" for size, heap in product([1, 8, 2, 4, 1], "abc")]
    mended = scene("mend", ",".join(taps), seed)
    heaps = tuple(row["coins"] for row in mended["table"]["rows"])
    assert mended["done"]
    assert heaps in [after(dealt, *move) for move in moves_from(dealt)]
    assert not mover_wins(heaps, False)


@pytest.mark.parametrize("seed", range(6))
def test_every_answer_to_a_puzzle_is_marked_as_a_full_search_would(seed):
    for number, puzzle in enumerate(scene("quiz", seed=seed)["puzzles"]):
        heaps = tuple(puzzle["shown"]["picture"]["board"]["sizes"])
        misere = bool(puzzle["shown"]["twist"])
        right = {"x": not mover_wins(heaps, misere)} | {
            f"{'abcd'[row]}{take}": not mover_wins(after(heaps, row, take), misere)
            for row, take in moves_from(heaps)
        }
        for answer, is_right in right.items():
            marked = scene("quiz", "x," * number + answer, seed)["puzzles"][number]
            assert marked["shown"]["verdict"] == ("right" if is_right else "wrong")


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.sampled_from(STEPS), st.from_regex(r"([a-ex][0-9]?,){0,8}.{0,2}", fullmatch=True))
def test_any_moves_in_an_address_give_a_scene_or_name_their_key(step, moves):
    reply = scene(step, moves)
    assert "done" in reply or reply["refusal"]["params"]["key"] == step


def test_any_position_lists_every_winning_move():
    solved = ask("lab.position", heaps="3 5 7", misere="0", rule="nim")
    assert [(move["heap"], move["take"]) for move in solved["moves"]] == [
        ("A", 1),
        ("B", 1),
        ("C", 1),
    ]
    assert ask("lab.position", heaps="1,1,1", misere="1", rule="")["winning"] is False
    assert ask("lab.position", heaps="90", misere="1", rule="kayles")["winning"] is None
    assert not ask("lab.position", heaps="500,2", misere="0", rule="nim")["playable"]


def test_a_winning_move_comes_with_the_position_after_it():
    moves = ask("lab.position", heaps="5,0", misere="0", rule="kayles")["moves"]
    assert [move["after"] for move in moves] == [[2, 2, 0]]
    assert ask("lab.position", heaps="0,0", misere="1", rule="nim")["winning"] is True


def test_skill_sets_the_exact_chance_beside_the_count():
    run = ask("lab.skill", games="20000", **TABLE)
    assert run["player_wins"] + run["computer_wins"] == 20_000
    assert run["interval"][0] < run["exact"] < run["interval"][1]
    assert ask("lab.skill", games="10", **TABLE | {"heaps": "random"})["exact"] is None


def test_the_heat_map_has_the_sure_results_in_its_corners():
    cells = ask("lab.heat_map", **TABLE)["cells"]
    rates = {(cell["computer"], cell["player"]): cell["rate"] for cell in cells}
    assert (len(rates), rates[0, 100], rates[100, 0]) == (36, 0, 1)


def test_rules_give_values_losing_heaps_and_only_proved_periods():
    assert ask("lab.values", rule="1,3,4", upto="10")["losing"] == [0, 2, 7, 9]
    exceptions = [0, 14, 16, 17, 31, 34, 51]  # oeis.org/A002187
    chess = ask("lab.period", rule="0.137")["period"]
    assert chess == {"first": 52, "length": 34, "exceptions": exceptions}
    assert ask("lab.period", rule="0.16")["says"]["key"] == "nim.lab.period.unproved"


@pytest.mark.parametrize(
    ("rule", "heap"), [("1,3,4", 22), ("50,60", 50), ("0.1", 1), ("900", None)]
)
def test_a_rule_is_played_on_a_heap_that_you_can_win(rule, heap):
    assert ask("lab.values", rule=rule, upto="10")["heaps"] == heap


@pytest.mark.parametrize("key", [*TABLE, "games"])
def test_a_bad_setting_is_refused_by_name(key):
    assert ask("lab.skill", **{**TABLE, "games": "10", key: "?"})["refusal"]["params"]["key"] == key
