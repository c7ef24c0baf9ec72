"""A class's files, loose or zipped, as named bots."""

import io
import re
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from outwit._errors import InputError, excerpt
from outwit.rps._arena._faults import BotError
from outwit.rps._arena._limits import MAX_BOTS, MAX_FILE, MAX_SOURCE
from outwit.rps._arena._script import source_text
from outwit.words import Message

_SUFFIXES = (".py", ".py.txt", ".pyw")  # Notepad adds the .txt
_LITTER = ("__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini")

Script = tuple[str, str]  # a path and its source


def read_files(files: Iterable[tuple[str, bytes]]) -> tuple[list[Script], list[Message]]:
    """The scripts among these paths and contents, and a note on each file that was left out."""
    scripts: list[Script] = []
    notes: list[Message] = []
    for path, data in files:
        for name, content in _unzip(path, data) if is_zip(path) else [(path, data)]:
            try:
                if not is_script(name):
                    raise BotError(Message("arena.file.not_python"))
                scripts.append((name, source_text(content)))
            except BotError as error:
                notes.append(Message("arena.file.left_out", file=_tidy(name), cause=error.message))
            _check_count(len(scripts))
    return scripts, notes


def is_zip(path: str) -> bool:
    return path.lower().endswith(".zip")


def is_script(path: str) -> bool:
    return path.lower().endswith(_SUFFIXES)


def is_litter(path: str) -> bool:
    """What operating systems and editors leave in a folder unasked."""
    return any(part.startswith(".") or part in _LITTER for part in _parts(path) if part != "..")


def open_zip(path: str, data: bytes) -> zipfile.ZipFile:
    if len(data) > MAX_FILE:
        raise InputError("arena.zip.too_big", file=_tidy(path), megabytes=MAX_FILE // 10**6)
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except Exception:  # zipfile has no one error for damage
        raise InputError("arena.zip.damaged", file=_tidy(path)) from None
    if sum(member.file_size for member in archive.infolist()) > MAX_FILE:
        raise InputError("arena.zip.unpacked", file=_tidy(path), megabytes=MAX_FILE // 10**6)
    return archive


def read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo, path: str) -> bytes:
    """A member's bytes, up to one past the limit for a script, whatever size the zip claims."""
    if member.flag_bits & 1:
        raise InputError("arena.zip.password", file=_tidy(path))
    try:
        with archive.open(member) as file:
            return file.read(MAX_SOURCE + 1)
    except Exception:
        raise InputError("arena.zip.damaged", file=_tidy(path)) from None


def _unzip(path: str, data: bytes) -> Iterator[tuple[str, bytes]]:
    with open_zip(path, data) as archive:
        for member in archive.infolist():
            name = f"{path[: -len('.zip')]}/{member.filename}"
            if not member.filename.endswith(("/", "\\")) and not is_litter(member.filename):
                yield name, read_member(archive, member, path) if is_script(name) else b""


def name_bots(paths: Sequence[str], taken: Iterable[str] = ()) -> list[str]:
    """A different name for each file: its own, else with the folder that tells it from its
    namesakes (ana/bot, ben/bot), else with a number."""
    _check_count(len(paths))
    stems = [_stem(path) for path in paths]
    used, names = set(taken), []
    for path, stem in zip(paths, stems, strict=True):
        namesakes = [other for other, its in zip(paths, stems, strict=True) if its == stem]
        folders = Counter(folder for other in namesakes for folder in set(_parts(other)[:-1]))
        own = [folder for folder in _parts(path)[:-1] if folders[folder] < len(namesakes)]
        name = _tidy(f"{min(own, key=folders.__getitem__)}/{stem}" if own else stem)
        numbered = (f"{name} ({number})" for number in count(2))
        names.append(name if name not in used else next(n for n in numbered if n not in used))
        used.add(names[-1])
    return names


def _stem(path: str) -> str:
    name = _parts(path)[-1]
    suffix = next((suffix for suffix in _SUFFIXES if name.lower().endswith(suffix)), "")
    return name[: len(name) - len(suffix)] or name


def _parts(path: str) -> list[str]:
    """Folders and file. The slash in a name such as <b>x</b> parts nothing."""
    return [part for part in re.split(r"(?<!<)/|\\", path) if part not in ("", ".")] or ["?"]


def _tidy(name: str) -> str:
    return excerpt(name, 80).strip() or "?"


def _check_count(bots: int) -> None:
    if bots > MAX_BOTS:
        raise InputError("arena.too_many", limit=MAX_BOTS)
