"""The editor's limits, its links, and names for files."""

from outwit import _packing
from outwit._errors import InputError
from outwit._reading import keyed
from outwit.sandbox.limits import MAX_FILE, MAX_SCRIPTS, MAX_SOURCE
from outwit.sandbox.names import name_scripts

__all__ = ["limits", "name_scripts", "pack", "unpack"]


def limits() -> dict[str, int]:
    return {"scripts": MAX_SCRIPTS, "source": MAX_SOURCE, "file": MAX_FILE}


def pack(source: str) -> str:
    """Source as the value of an address's `code` key."""
    return _packing.pack(source.encode(errors="replace"))


def unpack(code: str) -> str:
    return keyed("code", _unpack, code)


def _unpack(code: str) -> str:
    content = _packing.unpack(code, MAX_SOURCE)
    if len(content) > MAX_SOURCE:
        raise InputError("sandbox.file.too_big", megabytes=MAX_SOURCE // 10**6)
    return content.decode(errors="replace")
