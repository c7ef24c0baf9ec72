"""Runs inside Pyodide, and parts Python's library in two.

core.zip is Outwit and the modules that it imports, as bytecode: compiling them is most of a
stock start. library.zip is the rest, as source, which only visitors' bots need.
"""

import os
import sys
from importlib import import_module

# Imported late, so importing our own modules does not show them.
LATE = ["copy", "heapq", "importlib.readers", "importlib.resources._adapters"]
LATE += ["encodings.cp437", "encodings.utf_8_sig", "encodings.utf_16", "encodings.utf_32"]
LATE += [f"encodings.utf_{bits}_{end}" for bits in (16, 32) for end in ("le", "be")]

# Pyodide's start tries these, and does as well without them. They go with the rest of the library.
OPTIONAL = ("ssl.py", "compression/zstd/")


def our_files() -> list[str]:
    """Every file of the package that the browser gets, as a path from /source."""
    return sorted(
        f"{folder}/{name}".removeprefix("/source/")
        for folder, _, names in os.walk("/source/outwit")
        for name in names
        if "__pycache__" not in folder and "/terminal" not in f"{folder}/{name}"
    )


def needed_modules() -> set[str]:
    """The files that a started Pyodide has imported once it has imported Outwit."""
    sys.path.append("/source")
    for path in our_files():
        # The arena runs in a worker that has the whole library, so it has no say here.
        if path.endswith(".py") and "/_arena/" not in path and not path.endswith("__main__.py"):
            import_module(path.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
    for name in LATE:
        import_module(name)
    files = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    paths = {file.partition(".zip/")[2] for file in files}
    return {path for path in paths if not path.startswith(OPTIONAL)}


def bytecode(path: str, source: bytes) -> bytes:
    # Pyodide copies docstrings onto its C functions as it starts, so it must keep its own.
    level = 0 if path.startswith(("_pyodide/", "pyodide/")) else 2
    code = compile(source, path, "exec", dont_inherit=True, optimize=level)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def write_zip(path: str, files: dict[str, bytes]) -> None:
    """Stored, not deflated: gzip over the whole does better, and the browser undoes it natively."""
    with zipfile.ZipFile(path, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])


needed = needed_modules()

# Only now, so that what this script needs is not taken for what the games need.
import marshal  # noqa: E402
import zipfile  # noqa: E402
from importlib.util import MAGIC_NUMBER  # noqa: E402
from pathlib import Path  # noqa: E402

with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as stock:
    library = {name: stock.read(name) for name in stock.namelist() if not name.endswith("/")}
core = {name: library.pop(name) for name in needed & library.keys()}
core |= {path: Path("/source", path).read_bytes() for path in our_files()}
core["sitecustomize.py"] = Path("/sitecustomize.py").read_bytes()
for name in sorted(name for name in core if name.endswith(".py")):
    core[name + "c"] = bytecode(name, core.pop(name))

write_zip("/out/core.zip", core)
write_zip("/out/library.zip", library)
