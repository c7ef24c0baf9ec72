"""`outwit arena`: read the files, play the round robin, and print the standings."""

import glob
import os
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from outwit._chance import fresh_seed
from outwit._errors import InputError, excerpt
from outwit._reading import keyed, seed_number, whole_number
from outwit._spreadsheet import to_csv
from outwit.rps._arena import _files
from outwit.rps._arena._ladder import ladder
from outwit.rps._arena._limits import MAX_FILE
from outwit.rps._arena._match import Entry
from outwit.rps._arena._standings import Score, pairings, scores, sheet, standings
from outwit.rps._arena._wheels import read_wheel
from outwit.terminal._arena_pool import Pair, play_all
from outwit.terminal._screen import GOLD, Screen
from outwit.terminal._tallies import INTERRUPTED, last_tally
from outwit.terminal._voice import Voice
from outwit.words import Message

_MAX_JOBS = 60  # Windows cannot wait on more pipes than about this


def hold_tournament(args: Namespace, voice: Voice) -> int:
    seed = fresh_seed() if args.seed is None else keyed("--seed", seed_number, args.seed)
    cores = keyed("--jobs", whole_number, args.jobs, 1, _MAX_JOBS) if args.jobs else _cores()
    files, csv = args.files, args.csv
    if csv and (_files.is_script(csv) or _files.is_zip(csv) or _is_wheel(csv)):
        files, csv = [csv, *files], "-"  # `--csv ana.py ben.py` must not write over Ana's work
    paths = [path for name in files for path in _expand(name)]
    wheels = [os.path.abspath(path) for path in paths if _is_wheel(path)]
    for path in wheels:
        read_wheel(os.path.basename(path), _read(path))
    scripts, left_out = _files.read_files((p, _read(p)) for p in paths if not _is_wheel(p))
    for note in left_out:
        print(voice(note), file=sys.stderr)
    pairs = _pairs(scripts, args.ladder)
    if csv and csv != "-":
        with _naming(csv):
            Path(csv).touch()  # better to fail now than after the matches

    finished = _play(pairs, seed, cores, wheels)
    played = len(finished) // 2
    summary = Message("arena.played", count=played, total=len(pairs), seed=str(seed))
    if csv == "-":
        sys.stdout.buffer.write(_csv(finished, voice))
        print(voice(summary), file=sys.stderr)
    else:
        if csv:
            with _naming(csv):
                Path(csv).write_bytes(_csv(finished, voice))
        _show(Screen(voice), finished, summary)
    return 0 if played == len(pairs) else INTERRUPTED


def _play(pairs: Sequence[Pair], seed: int, cores: int, wheels: Sequence[str]) -> list[Score]:
    """The scores of every match, or of those that had finished at Ctrl-C."""
    finished: list[Score] = []

    def shares() -> Iterator[float]:
        yield 0
        for count, result in enumerate(results, 1):
            finished.extend(scores(result))
            yield count / len(pairs)

    with closing(play_all(pairs, seed, cores, wheels)) as results:
        last_tally(shares(), float)
    return finished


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


def _csv(finished: Sequence[Score], voice: Voice) -> bytes:
    rows = ([voice(c) if isinstance(c, Message) else c for c in row] for row in sheet(finished))
    return to_csv(rows).encode()


def _show(screen: Screen, finished: Sequence[Score], summary: Message) -> None:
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
