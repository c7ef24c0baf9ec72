"""What a file's path tells: the kind of file, and a name for its script."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count

from outwit._errors import InputError, excerpt
from outwit.sandbox.limits import MAX_SCRIPTS

Script = tuple[str, str]  # a path and its source

_SUFFIXES = (".py", ".py.txt", ".pyw")  # Notepad adds the .txt
_LITTER = ("__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini")


def is_wheel(path: str) -> bool:
    return path.lower().endswith(".whl")


def is_zip(path: str) -> bool:
    return path.lower().endswith(".zip")


def is_script(path: str) -> bool:
    return path.lower().endswith(_SUFFIXES)


def is_litter(path: str) -> bool:
    """What operating systems and editors leave in a folder unasked."""
    return any(part.startswith(".") or part in _LITTER for part in _parts(path) if part != "..")


def name_scripts(paths: Sequence[str], taken: Iterable[str] = ()) -> list[str]:
    """A different name for each file: its own, else with the folder that tells it from its
    namesakes (ana/bot, ben/bot), else with a number."""
    check_count(len(paths))
    stems = [_stem(path) for path in paths]
    used, names = set(taken), []
    for path, stem in zip(paths, stems, strict=True):
        namesakes = [other for other, its in zip(paths, stems, strict=True) if its == stem]
        folders = Counter(folder for other in namesakes for folder in set(_parts(other)[:-1]))
        own = [folder for folder in _parts(path)[:-1] if folders[folder] < len(namesakes)]
        name = tidy(f"{min(own, key=folders.__getitem__)}/{stem}" if own else stem)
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


def tidy(name: str) -> str:
    return excerpt(name, 80).strip() or "?"


def check_count(scripts: int) -> None:
    if scripts > MAX_SCRIPTS:
        raise InputError("sandbox.too_many", limit=MAX_SCRIPTS)
