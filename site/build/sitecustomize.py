"""Python runs this before Pyodide sets itself up."""

import os
import sys
from importlib.machinery import PathFinder
from types import ModuleType

PARTS = "/lib/parts"


class PartFinder:
    """Looks in the zips that have arrived. `sys.path` would not do: a package may lie in two."""

    @staticmethod
    def find_spec(name, path=None, target=None):
        package = name.split(".")[:-1]
        zips = sorted(os.listdir(PARTS))
        return PathFinder.find_spec(name, ["/".join([PARTS, each, *package]) for each in zips])


os.makedirs(PARTS, exist_ok=True)
sys.meta_path.append(PartFinder)

# Pyodide always builds an event loop, and importing asyncio for it is a sixth of the whole start.
# The games never await anything, so their worker asks for empty modules in its place. A sandbox
# keeps the real ones, for micropip and for visitors' code.
if "OUTWIT_NO_EVENT_LOOP" in os.environ:
    for name in "asyncio", "pyodide.webloop":
        sys.modules[name] = ModuleType(name)
    vars(sys.modules["pyodide.webloop"])["_initialize_event_loop"] = lambda: None
