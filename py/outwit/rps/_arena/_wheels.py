"""Wheels that bots may import: pure Python only, and with nothing fetched on their behalf."""

import sys
from email.parser import BytesHeaderParser
from typing import NamedTuple

from outwit._errors import InputError, excerpt
from outwit.rps._arena._files import open_zip, read_member


class Wheel(NamedTuple):
    """What a wheel says of itself. Its file name is not trusted: browsers add a "(1)" to it."""

    name: str
    version: str
    requires: list[str]
    python: str


def read_wheel(path: str, data: bytes) -> Wheel:
    file = excerpt(path, 80)
    with open_zip(path, data) as archive:
        members = archive.infolist()
        found = {
            member.filename.rpartition("/")[2]: read_member(archive, member, path)
            for member in members
            if member.filename.partition(".dist-info/")[2] in ("WHEEL", "METADATA")
            and member.filename.count("/") == 1
        }
    tags, about = (BytesHeaderParser().parsebytes(found.get(n, b"")) for n in ("WHEEL", "METADATA"))
    if not (tags["Tag"] and about["Name"] and about["Version"]):
        raise InputError("arena.wheel.not_wheel", file=file)
    pure = [str(tag) for tag in tags.get_all("Tag", []) if str(tag).strip().endswith("-none-any")]
    if not pure or any(member.filename.endswith((".so", ".pyd", ".dylib")) for member in members):
        raise InputError("arena.wheel.not_pure", file=file)
    if all(tag.startswith("py2-") for tag in pure):
        raise InputError("arena.wheel.python", file=file, python="2")
    # Such a module would be imported in place of the real one, before anyone has pressed Run.
    modules = {member.filename.partition("/")[0].partition(".")[0] for member in members}
    if taken := modules & {*sys.stdlib_module_names, "outwit", "micropip"}:
        raise InputError("arena.wheel.shadows", file=file, module=min(taken))
    requires = [str(line) for line in about.get_all("Requires-Dist", [])]
    return Wheel(
        str(about["Name"]), str(about["Version"]), requires, about["Requires-Python"] or ""
    )
