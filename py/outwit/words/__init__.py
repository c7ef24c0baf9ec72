"""Things to say, kept as a key and its values until someone's language is known.

Each language is a folder here, and each of its JSON files is one part of its catalogue.
"""

import json
import re
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from importlib.resources.abc import Traversable

Catalogue = dict[str, str | dict[str, str]]

FALLBACK = "en"


def _folder() -> "Traversable":
    from importlib.resources import files  # late, since the page's first move needs no words

    return files(__name__)


def languages() -> list[str]:
    """The code of every language that has a catalogue."""
    return sorted(each.name for each in _folder().iterdir() if (each / "frame.json").is_file())


def parts() -> list[str]:
    """The name of every part of a catalogue."""
    return sorted(file.name.removesuffix(".json") for file in (_folder() / FALLBACK).iterdir())


def translated(lang: str, part: str) -> Catalogue:
    """The entries that a language itself has in one part: each a text, or its plural forms."""
    file = _folder() / lang / f"{part}.json"
    entries: Catalogue = json.loads(file.read_bytes()) if file.is_file() else {}
    return entries


def catalogue_part(lang: str, part: str) -> Catalogue:
    """One part, whole: English stands in for what is not translated yet."""
    return translated(FALLBACK, part) | translated(lang, part)


@cache
def catalogue(lang: str) -> Catalogue:
    """Every entry of one language."""
    return {key: entry for part in parts() for key, entry in catalogue_part(lang, part).items()}


@cache
def typed_pattern(*keys: str) -> str:
    """A regular expression for words that people type, such as `typed.and`, in any language."""
    entries = [catalogue_part(lang, "typed") for lang in languages()]
    words = {word for each in entries for key in keys for word in str(each[key]).split("|")}
    return f"(?:{'|'.join(map(re.escape, sorted(words, key=lambda word: (-len(word), word))))})"


class Message:
    """A catalogue key and the values for its gaps: texts, numbers, messages, or lists of them."""

    def __init__(self, key: str, /, **params: object) -> None:
        self.key = key
        self.params = params

    def text(self, lang: str = "en") -> str:
        """The message in a language. The value named `count` picks the plural form."""
        entry = catalogue(lang)[self.key]
        if not isinstance(entry, str):
            entry = entry.get("one" if self.params["count"] == 1 else "other", entry["other"])
        return entry.format_map({name: _spell(value, lang) for name, value in self.params.items()})

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"<Message {self.text()!r}>"


def _spell(value: object, lang: str) -> str:
    if isinstance(value, Message):
        return value.text(lang)
    if isinstance(value, list | tuple):
        return ", ".join(_spell(item, lang) for item in value)
    if isinstance(value, int) and abs(value) >= 10_000:
        return f"{value:,}".replace(",", Message("language.thousands").text(lang))
    return str(value)
