import io
import shlex
from typing import NamedTuple

import pytest

from outwit.terminal import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture(autouse=True)
def english_in_an_empty_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    for name in "NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE", "COLUMNS", "LINES":
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def outwit(monkeypatch, capsys):
    """Run the command in this process, with some lines piped to it."""

    def run(arguments, *lines):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        try:
            status = main(shlex.split(arguments))
        except SystemExit as stop:
            status = stop.code
        return Ran(status, *capsys.readouterr())

    return run


@pytest.fixture
def play(outwit):
    """As `outwit`, for a run that must end well. Gives what it printed."""

    def run(arguments, *lines):
        status, out, err = outwit(arguments, *lines)
        assert (status, err) == (0, "")
        return out

    return run
