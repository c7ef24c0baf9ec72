"""A class's files, loose or zipped, as scripts."""

import io
import zipfile
from collections.abc import Iterable, Iterator

from outwit._errors import InputError
from outwit.sandbox.faults import CodeError
from outwit.sandbox.limits import MAX_FILE, MAX_SOURCE
from outwit.sandbox.names import Script, check_count, is_litter, is_script, is_zip, tidy
from outwit.sandbox.program import source_text
from outwit.words import Message


def read_files(files: Iterable[tuple[str, bytes]]) -> tuple[list[Script], list[Message]]:
    """The scripts among these paths and contents, and a note on each file that was left out."""
    scripts: list[Script] = []
    notes: list[Message] = []
    for path, data in files:
        for name, content in _unzip(path, data) if is_zip(path) else [(path, data)]:
            try:
                if not is_script(name):
                    raise CodeError(Message("sandbox.file.not_python"))
                scripts.append((name, source_text(content)))
            except CodeError as error:
                notes.append(Message("sandbox.file.left_out", file=tidy(name), cause=error.message))
            check_count(len(scripts))
    return scripts, notes


def open_zip(path: str, data: bytes) -> zipfile.ZipFile:
    if len(data) > MAX_FILE:
        raise InputError("sandbox.zip.too_big", file=tidy(path), megabytes=MAX_FILE // 10**6)
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except Exception:  # zipfile has no one error for damage
        raise InputError("sandbox.zip.damaged", file=tidy(path)) from None
    if sum(member.file_size for member in archive.infolist()) > MAX_FILE:
        raise InputError("sandbox.zip.unpacked", file=tidy(path), megabytes=MAX_FILE // 10**6)
    return archive


def read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo, path: str) -> bytes:
    """A member's bytes, up to one past the limit for a script, whatever size the zip claims."""
    if member.flag_bits & 1:
        raise InputError("sandbox.zip.password", file=tidy(path))
    try:
        with archive.open(member) as file:
            return file.read(MAX_SOURCE + 1)
    except Exception:
        raise InputError("sandbox.zip.damaged", file=tidy(path)) from None


def _unzip(path: str, data: bytes) -> Iterator[tuple[str, bytes]]:
    with open_zip(path, data) as archive:
        for member in archive.infolist():
            name = f"{path[: -len('.zip')]}/{member.filename}"
            if not member.filename.endswith(("/", "\\")) and not is_litter(member.filename):
                yield name, read_member(archive, member, path) if is_script(name) else b""
