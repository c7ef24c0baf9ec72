"""Compiles every source under /job. Only Pyodide's own Python can write what it reads."""

import marshal
import os
from importlib.util import MAGIC_NUMBER

for folder, _, names in os.walk("/job"):
    for name in names:
        path = f"{folder}/{name}".removeprefix("/job/")
        # Pyodide copies docstrings onto its C functions as it starts, so it must keep its own.
        level = 0 if path.startswith(("_pyodide/", "pyodide/")) else 2
        with open(f"/job/{path}", "rb") as source, open(f"/job/{path}c", "wb") as target:
            code = compile(source.read(), path, "exec", dont_inherit=True, optimize=level)
            target.write(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
