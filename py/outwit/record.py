"""A played game as data, and its two outward forms: a JSON file and a link."""

import base64
import json
import os
import zlib
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from outwit import GAMES
from outwit._errors import InputError, as_text
from outwit._reading import keyed, one_of, seed_number, whole_number

if TYPE_CHECKING:
    from outwit._session import Session

__all__ = ["MAX_BYTES", "MAX_EVENTS", "VERSION", "Record"]

VERSION = 1
MAX_EVENTS = 200_000
MAX_BYTES = 16_000_000


class Record(NamedTuple):
    """Everything that happened in a game. Events after the cursor were undone."""

    game: str
    options: dict[str, str]
    seed: int
    events: tuple[str, ...]
    cursor: int

    def resume(self) -> "Session":
        """The live game at the cursor. Every event is checked against the rules."""
        return session_class(self.game).resume(self)

    def to_data(self) -> dict[str, object]:
        return {"format": "outwit", "version": VERSION, **self._asdict()}

    @classmethod
    def from_data(cls, data: object) -> "Record":
        """Check the shape of parsed JSON. Whether the moves are legal is for `resume` to say."""
        if not isinstance(data, dict) or data.get("format") != "outwit":
            raise InputError("record.foreign")
        version = keyed("version", whole_number, _field(data, "version", int), 1, 10**9)
        if version > VERSION:
            raise InputError("record.newer", version=version, known=VERSION)
        options, events = _field(data, "options", dict), _field(data, "events", list, tuple)
        if len(events) > MAX_EVENTS:
            raise InputError("record.too_many_events", limit=MAX_EVENTS)
        for name, texts in ("options", options.values()), ("events", events):
            if not all(isinstance(text, str) for text in texts):
                raise InputError("record.field", name=name)
        return cls(
            keyed("game", one_of, _field(data, "game", str), GAMES),
            dict(options),
            keyed("seed", seed_number, _field(data, "seed", int)),
            tuple(events),
            keyed("cursor", whole_number, _field(data, "cursor", int), 0, len(events)),
        )

    def to_json(self) -> str:
        return json.dumps(self.to_data()) + "\n"

    @classmethod
    def from_json(cls, text: str | bytes) -> "Record":
        if not isinstance(text, str | bytes):
            raise InputError("record.foreign")
        if len(text) > MAX_BYTES:
            raise InputError("record.too_big", megabytes=MAX_BYTES // 10**6)
        try:
            data = json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text)
        except json.JSONDecodeError as error:
            raise InputError("record.not_json", line=error.lineno, column=error.colno) from None
        except (ValueError, RecursionError):
            raise InputError("record.foreign") from None
        return cls.from_data(data)

    def save(self, path: str | os.PathLike[str]) -> None:
        with open(path, "w", encoding="utf-8") as file:
            file.write(self.to_json())

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Record":
        with open(path, "rb") as file:
            return cls.from_json(file.read(MAX_BYTES + 1))

    def to_link(self) -> str:
        """The address of this game, to put after any copy of the page: `#nim?record=…`."""
        packed = zlib.compress(json.dumps(self.to_data(), separators=(",", ":")).encode(), 9)
        return f"#{self.game}?record={base64.urlsafe_b64encode(packed).decode().rstrip('=')}"

    @classmethod
    def from_link(cls, link: str) -> "Record":
        """Read a whole link, or the value of its `record` key. zlib's checksum shows a cut."""
        code = "".join(as_text(link).rpartition("record=")[2].partition("&")[0].split())
        unpacker = zlib.decompressobj()
        try:
            text = unpacker.decompress(base64.urlsafe_b64decode(code + "=="), MAX_BYTES + 1)
        except (ValueError, zlib.error):
            raise InputError("record.cut_off") from None
        if not unpacker.eof and len(text) <= MAX_BYTES:
            raise InputError("record.cut_off")
        return cls.from_json(text)


def session_class(game: str) -> "type[Session]":
    """The class that plays and replays a game."""
    found: type[Session] = import_module(f"outwit.{one_of(game, GAMES)}").Session
    return found


def _field(data: dict[Any, Any], name: str, *kinds: type) -> Any:
    if type(data.get(name)) not in kinds:
        raise InputError("record.field", name=name)
    return data[name]
