"""Compiles every source under /work. Only Pyodide's own Python can write what it reads."""

import marshal
import os
from importlib.util import MAGIC_NUMBER

for folder, _, names in os.walk("/work"):
    for name in names:
        path = f"{folder}/{name}".removeprefix("/work/")
        # Pyodide copies docstrings onto its C functions as it starts, so it must keep its own.
        level = 0 if path.startswith(("_pyodide/", "pyodide/")) else 2
        with open(f"/work/{path}", "rb") as source, open(f"/work/{path}c", "wb") as target:
            code = compile(source.read(), path, "exec", dont_inherit=True, optimize=level)
            target.write(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
