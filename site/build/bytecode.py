"""Runs inside Pyodide, and parts Python's library in two.

core.zip is what the games need: most of Outwit and the modules that it imports, as bytecode, since
compiling them is most of a stock start. library.zip is fetched only for visitors' code. It has the
rest of Outwit, also as bytecode, and the rest of the standard library, as source.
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

# Our files that only visitors' code needs, by how their paths start.
FOR_CODE = (
    *("outwit/sandbox/", "outwit/arena/", "outwit/web/code/", "outwit/web/sandboxed/"),
    *("outwit/tools/nim/own/", "outwit/web/nim/own"),
    *("outwit/web/rps/arena", "outwit/web/rps/_arena"),
)
WORDS_FOR_CODE = ("/sandbox.json", "/arena.json", "/nim-own.json")


def is_for_code(path: str) -> bool:
    return path.startswith(FOR_CODE) or path.endswith(WORDS_FOR_CODE)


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
        if path.endswith(".py") and not is_for_code(path) and not path.endswith("__main__.py"):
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


def compiled(files: dict[str, bytes]) -> dict[str, bytes]:
    sources = {name: files[name] for name in files if name.endswith(".py")}
    data = {name: files[name] for name in files.keys() - sources.keys()}
    return data | {name + "c": bytecode(name, source) for name, source in sources.items()}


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
core["sitecustomize.py"] = Path("/sitecustomize.py").read_bytes()
ours = {path: Path("/source", path).read_bytes() for path in our_files()}
core |= {path: ours[path] for path in ours if not is_for_code(path)}
# A package reads its data from one zip, so the whole catalogue goes here too: see web/_library.py.
late = {path: ours[path] for path in ours if is_for_code(path) or path.startswith("outwit/words/")}

write_zip("/out/core.zip", compiled(core))
write_zip("/out/library.zip", library | compiled(late))
