"""`outwit arena`: read the files, play the round robin, and print the standings."""

import glob
import os
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from rich import box
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from rich.table import Table

from outwit._chance import fresh_seed
from outwit._errors import InputError, excerpt
from outwit._reading import keyed, seed_number, whole_number
from outwit._spreadsheet import to_csv
from outwit._words import Message
from outwit.rps._arena import _files
from outwit.rps._arena._ladder import ladder
from outwit.rps._arena._limits import MAX_FILE
from outwit.rps._arena._match import Entry
from outwit.rps._arena._standings import Score, pairings, scores, sheet, standings
from outwit.rps._arena._wheels import read_wheel
from outwit.terminal._arena_pool import Pair, play_all

_INTERRUPTED = 130
_MAX_JOBS = 60  # Windows cannot wait on more pipes than about this


def hold_tournament(args: Namespace) -> int:
    seed = fresh_seed() if args.seed is None else keyed("--seed", seed_number, args.seed)
    cores = keyed("--jobs", whole_number, args.jobs, 1, _MAX_JOBS) if args.jobs else _cores()
    files, csv = args.files, args.csv
    if csv and (_files.is_script(csv) or _files.is_zip(csv) or _is_wheel(csv)):
        files, csv = [csv, *files], "-"  # `--csv ana.py ben.py` must not write over Ana's work
    notes = Console(stderr=True, markup=False, emoji=False, highlight=False)
    paths = [path for name in files for path in _expand(name)]
    wheels = [os.path.abspath(path) for path in paths if _is_wheel(path)]
    for path in wheels:
        read_wheel(os.path.basename(path), _read(path))
    scripts, left_out = _files.read_files((p, _read(p)) for p in paths if not _is_wheel(p))
    for note in left_out:
        notes.print(str(note), style="yellow", soft_wrap=True)
    pairs = _pairs(scripts, args.ladder)
    if csv and csv != "-":
        with _naming(csv):
            Path(csv).touch()  # better to fail now than after the matches

    finished: list[Score] = []
    status = 0
    columns = BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    bar = Progress(*columns, console=notes, transient=True, disable=not notes.is_terminal)
    try:
        with bar, closing(play_all(pairs, seed, cores, wheels)) as results:
            for result in bar.track(results, total=len(pairs)):
                finished += scores(result)
    except KeyboardInterrupt:
        status = _INTERRUPTED
    summary = Message("arena.played", count=len(finished) // 2, total=len(pairs), seed=str(seed))
    if csv == "-":
        sys.stdout.buffer.write(_csv(finished))
        notes.print(str(summary))
        return status
    _show(finished, summary)
    if csv:
        with _naming(csv):
            Path(csv).write_bytes(_csv(finished))
    return status


def _cores() -> int:
    usable = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return min(usable or 1, _MAX_JOBS)


def _is_wheel(path: str) -> bool:
    return path.lower().endswith(".whl")


def _expand(name: str) -> list[str]:
    """A file, the scripts in a folder, or the matches of a pattern that the shell left alone."""
    if os.path.isdir(name):
        inside = sorted(glob.glob("**/*", root_dir=name, recursive=True))
        return [os.path.join(name, path) for path in inside if _files.is_script(path)]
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


def _pairs(scripts: Sequence[_files.Script], with_ladder: bool) -> list[Pair]:
    """Everyone meets everyone. A bot with nobody to meet gets the ladder's bots."""
    if not scripts:
        raise InputError("arena.no_bots")
    ours = ladder() if with_ladder or len(scripts) == 1 else []
    names = _files.name_bots([path for path, _ in scripts], taken=[bot.name for bot in ours])
    theirs = [Entry(name, source) for name, (_, source) in zip(names, scripts, strict=True)]
    bots = {bot.name: bot for bot in theirs + ours}
    return [(bots[first], bots[second]) for first, second in pairings(bots)]


def _csv(finished: Sequence[Score]) -> bytes:
    rows = sheet(finished)
    return to_csv([str(c) if isinstance(c, Message) else c for c in row] for row in rows).encode()


def _show(finished: Sequence[Score], summary: Message) -> None:
    console = Console(markup=False, emoji=False, highlight=False)
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for column in "rank", "name", "lead", "interval", "won", "drawn", "lost":
        heading = str(Message(f"arena.column.{column}"))
        table.add_column(heading, justify="left" if column == "name" else "right", overflow="fold")
    lines = standings(finished)
    for line in lines:
        span = Message("arena.interval", low=f"{round(line.low):+}", high=f"{round(line.high):+}")
        cells = line.rank, line.name, f"{line.lead:+.1f}", span, line.won, line.drawn, line.lost
        table.add_row(*map(str, cells))
    console.print(table)
    for line in lines:
        if line.forfeits:
            words = Message(
                "arena.forfeited", name=line.name, count=line.forfeits, cause=line.fault
            )
            console.print(str(words), style="yellow", soft_wrap=True)
    console.print(str(Message("arena.standings.about")), style="dim")
    console.print(str(summary))
