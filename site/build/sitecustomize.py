"""Python runs this before Pyodide sets itself up.

Pyodide always builds an event loop, and importing asyncio for it is a sixth of the whole start.
The games never await anything, so their worker asks for empty modules in its place. A sandbox
keeps the real ones, for micropip and for visitors' code.
"""

import os
import sys
from types import ModuleType

if "OUTWIT_NO_EVENT_LOOP" in os.environ:
    for name in "asyncio", "pyodide.webloop":
        sys.modules[name] = ModuleType(name)
    vars(sys.modules["pyodide.webloop"])["_initialize_event_loop"] = lambda: None
