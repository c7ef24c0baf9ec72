"""`outwit arena`: read the files, play the round robin, and print the standings."""

import glob
import os
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import chain
from pathlib import Path

from outwit._chance import fresh_seed
from outwit._errors import InputError, excerpt
from outwit._reading import keyed, seed_number, whole_number
from outwit._spreadsheet import to_csv
from outwit.arena.standings import MatchScore, sheet, standings
from outwit.arena.tournament import Tournament
from outwit.sandbox.files import read_files
from outwit.sandbox.limits import MAX_FILE
from outwit.sandbox.names import is_script, is_wheel, is_zip
from outwit.sandbox.wheels import read_wheel
from outwit.terminal._arena_pool import play_all
from outwit.terminal._screen import GOLD, Screen
from outwit.terminal._tallies import INTERRUPTED, last_tally
from outwit.terminal._voice import Voice
from outwit.words import Message

_MAX_JOBS = 60  # Windows cannot wait on more pipes than about this


def hold_tournament(args: Namespace, voice: Voice) -> int:
    seed = fresh_seed() if args.seed is None else keyed("--seed", seed_number, args.seed)
    cores = keyed("--jobs", whole_number, args.jobs, 1, _MAX_JOBS) if args.jobs else _cores()
    files, csv = args.files, args.csv
    if csv and (is_script(csv) or is_zip(csv) or is_wheel(csv)):
        files, csv = [csv, *files], "-"  # `--csv ana.py ben.py` must not write over Ana's work
    paths = [path for name in files for path in _expand(name)]
    wheels = [os.path.abspath(path) for path in paths if is_wheel(path)]
    for path in wheels:
        read_wheel(os.path.basename(path), _read(path))
    scripts, left_out = read_files((p, _read(p)) for p in paths if not is_wheel(p))
    for note in left_out:
        print(voice(note), file=sys.stderr)
    tournament = Tournament(scripts, args.ladder)
    if csv and csv != "-":
        with _naming(csv):
            Path(csv).touch()  # better to fail now than after the matches

    with closing(play_all(tournament, seed, cores, wheels)) as counts:
        last_tally(chain([0], counts), lambda count: count / tournament.total)  # or until Ctrl-C
    finished, played = tournament.scores, tournament.played
    summary = Message("arena.played", count=played, total=tournament.total, seed=str(seed))
    if csv == "-":
        sys.stdout.buffer.write(_csv(finished, voice))
        print(voice(summary), file=sys.stderr)
    else:
        if csv:
            with _naming(csv):
                Path(csv).write_bytes(_csv(finished, voice))
        _show(Screen(voice), finished, summary)
    return 0 if played == tournament.total else INTERRUPTED


def _cores() -> int:
    if sys.platform == "linux":
        return min(len(os.sched_getaffinity(0)), _MAX_JOBS)
    return min(os.cpu_count() or 1, _MAX_JOBS)


def _expand(name: str) -> list[str]:
    """A file, the scripts in a folder, or the matches of a pattern that the shell left alone."""
    if os.path.isdir(name):
        inside = sorted(glob.glob("**/*", root_dir=name, recursive=True))
        return [os.path.join(name, path) for path in inside if is_script(path)]
    return [name] if os.path.exists(name) else sorted(glob.glob(name)) or [name]


def _read(path: str) -> bytes:
    with _naming(path), open(path, "rb") as file:
        return file.read(MAX_FILE + 1)


@contextmanager
def _naming(path: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError("arena.file.os", file=excerpt(path, 200), error=error.strerror) from None


def _csv(finished: Sequence[MatchScore], voice: Voice) -> bytes:
    rows = ([voice(c) if isinstance(c, Message) else c for c in row] for row in sheet(finished))
    return to_csv(rows).encode()


def _show(screen: Screen, finished: Sequence[MatchScore], summary: Message) -> None:
    voice, lines, rows = screen.voice, standings(finished), []
    for line in lines:
        lead, low, high = (f"{round(figure):+}" for figure in (line.lead, line.low, line.high))
        span = voice("arena.interval", low=low, high=high)
        cells = line.rank, line.name, lead, span, line.won, line.drawn, line.lost
        rows.append([str(cell) for cell in cells])
    columns = "rank", "name", "lead", "interval", "won", "drawn", "lost"
    screen.table(rows, [voice(f"arena.column.{column}") for column in columns])
    screen.show("")
    for line in lines:
        if line.forfeits:
            why = Message("arena.forfeited", name=line.name, count=line.forfeits, cause=line.fault)
            screen.say(why, style=GOLD)
    screen.say(Message("arena.standings.about"), style="dim")
    screen.say(summary)
