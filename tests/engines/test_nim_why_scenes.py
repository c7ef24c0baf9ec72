"""What Nim's Why is told, through the call that the page makes."""

from functools import cache, partial
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import asking

STEPS = ["twins", "copy", "pack", "table", "spoil", "mend", "duel", "twist", "quiz"]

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
