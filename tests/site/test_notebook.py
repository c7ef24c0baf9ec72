"""The example notebook runs, and shows what it was saved showing."""

import ast
import json
import re

from hosting import CHECKOUT
from outwit import nim, penney, rps

SHOWN_BY = {"text/html": "_repr_html_", "text/latex": "_repr_latex_"}


def run(source, names):
    """As Jupyter does: a cell's last expression is shown in each form that it offers."""
    *statements, last = ast.parse(source).body
    is_shown = isinstance(last, ast.Expr)
    module = ast.Module(statements if is_shown else [*statements, last], [])
    exec(compile(module, "cell", "exec"), names)
    value = eval(ast.unparse(last), names) if is_shown else None
    return {kind: getattr(value, how)() for kind, how in SHOWN_BY.items() if hasattr(value, how)}


def cells_of(html):
    return [re.sub("<.*?>", "", cell) for cell in re.findall(r"<t[hd] .*?>(.*?)</t[hd]>", html)]


def test_the_tour():
    notebook = json.loads((CHECKOUT / "site/pages/tour.ipynb").read_bytes())
    imports, *cells = (cell for cell in notebook["cells"] if cell["cell_type"] == "code")
    run("".join(imports["source"]), names := {})
    assert len(cells) >= 10
    for cell in cells:
        [output] = cell["outputs"]
        saved = {kind: "".join(text) for kind, text in output["data"].items() if kind in SHOWN_BY}
        assert saved
        assert run("".join(cell["source"]), names) == saved


def test_a_board_shows_each_coin_and_each_gap():
    game = nim.Nim(coincount_range=(0, 200))
    game.setup_heaps([3, 200, 0])
    assert cells_of(game._repr_html_())[3:6] == ["A", "&nbsp;" * 3, "3"]
    assert cells_of(game._repr_html_())[7].endswith("…")
    kayles = nim.Session({"rule": "kayles", "heaps": "5", "players": "2", "start": "p"})
    kayles.move("a3-3")
    gaps = ["opacity" in piece for piece in re.findall("<span.*?>", kayles._repr_html_())]
    assert gaps == [False, False, True, False, False]


def test_a_sitting_shows_its_score_and_never_the_throw_to_come():
    coins, hands = penney.Session(seed=1), rps.Session(seed=1)
    coins.play_many("HHT", 10)
    assert cells_of(coins._repr_html_())[-2:] == [
        str(coins.score[p]) for p in ("Player", "Computer")
    ]
    assert not re.search("rock|paper|scissors", hands._repr_html_())
    played = hands.play("rock")
    assert cells_of(hands._repr_html_())[4:7] == ["1", "rock", str(played.computer)]


def test_showing_a_rule_does_not_run_it():
    assert nim.heap_game(lambda heap: 1 / 0)._repr_html_() is None
