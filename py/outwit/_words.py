"""Things to say, kept as a key and its values until someone's language is known."""

import json
import os.path
from functools import cache

# pathlib is left out here because this module is on the browser's way to the first move.
_ROOT = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
_INSTALLED = os.path.join(_ROOT, "outwit_site", "site")
_CHECKOUT = os.path.join(os.path.dirname(_ROOT), "site")
SITE_SOURCE = _INSTALLED if os.path.isdir(_INSTALLED) else _CHECKOUT
_FOLDER = os.path.join(SITE_SOURCE, "words")

Catalogue = dict[str, str | dict[str, str]]


def languages() -> list[str]:
    """The code of every language that has a catalogue."""
    return sorted(name[:-5] for name in os.listdir(_FOLDER) if name.endswith(".json"))


@cache
def catalogue(lang: str) -> Catalogue:
    """Every entry of one language: a text, or its plural forms."""
    with open(os.path.join(_FOLDER, f"{lang}.json"), "rb") as file:
        entries: Catalogue = json.load(file)
    return entries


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
