"""Dropped files are unzipped here, where a hostile one cannot hold up the games."""

from outwit.sandbox.files import read_files
from outwit.sandbox.names import is_litter

__all__ = ["read"]


def read(files: list[tuple[str, bytes]]) -> dict[str, object]:
    scripts, notes = read_files(file for file in files if not is_litter(file[0]))
    return {"scripts": [{"path": path, "source": text} for path, text in scripts], "notes": notes}
