"""What all the games stand on."""

import ast
import csv
import io
import sys
from pathlib import Path

import pytest

import outwit
from outwit._spreadsheet import to_csv

PACKAGE = Path(outwit.__file__).parent


def imports(folder):
    for file in folder.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module:
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("game", outwit.GAMES)
def test_an_engine_needs_only_the_standard_library_and_no_other_game(game):
    names = [name.split(".") for name in imports(PACKAGE / game)]
    in_browser_only = {"micropip", "pyodide"}  # the arena installs visitors' wheels with these
    assert {name[0] for name in names} - sys.stdlib_module_names - in_browser_only == {"outwit"}
    parts = {name[1] for name in names if name[0] == "outwit"}
    assert parts & {*outwit.GAMES, "web", "terminal"} == {game}


def test_text_stays_text_in_a_spreadsheet():
    cells = ["=1+1", " @SUM(A1)", "-2+3", 'a,"b"\nc', -2, "ñ"]
    [row] = csv.reader(io.StringIO(to_csv([cells]).removeprefix("\ufeff")))
    assert row == ["'=1+1", "' @SUM(A1)", "'-2+3", 'a,"b"\nc', "-2", "ñ"]
