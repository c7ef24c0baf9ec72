"""Runs a visitor's code, and knows no game.

Start with `program`, which compiles and runs a source, and `faults`, which tells its author what
went wrong. `files`, `names` and `wheels` read what was handed in, within `limits`.

Nothing here can end a loop or keep code from the network. That is for whoever owns the process:
a sandboxed frame in the browser (site/python/sandbox.js), and a pool in the terminal.
"""
