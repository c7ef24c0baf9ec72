"""The presenters that run inside the sandbox, where visitors' code may run too.

A request names a function, as in `bots.match`, and the reply is as in `outwit.web`.
"""

import json
import signal
from collections.abc import Callable

from outwit._errors import InputError
from outwit._wire import plain
from outwit.sandbox.faults import call_time
from outwit.web._presenter import offered

Files = list[tuple[str, memoryview]]
Announcer = Callable[[float, bool, str], None]

_announce: Announcer


def listen(announcer: Announcer, time_signal: int) -> None:
    """Be told by the worker how to reach the page, and which signal means that time is up."""
    global _announce
    _announce = announcer
    signal.signal(time_signal, call_time)


def announce(seconds: float, *, alarm: bool = True, **turn: object) -> None:
    """Give a visitor's code this long. Then the alarm stops it, or else the page ends the worker
    and is left with the `turn`, to tell where it stuck."""
    _announce(seconds, alarm, json.dumps(turn))


def call(request: str, files: Files | None = None) -> str:
    asked = json.loads(request)
    if files is not None:
        asked["args"]["files"] = _copies(files)
    try:
        reply = {"value": offered("sandboxed", asked["name"])(**asked["args"])}
    except InputError as error:
        reply = {"refusal": error.message}
    return json.dumps(reply, default=plain)


async def install(wheels: Files) -> str:
    """Not a call, since micropip must be awaited and visitors' code must not run inside a task."""
    from outwit.sandbox import install  # only a sandbox with wheels is sent what this imports

    fates = await install.install(_copies(wheels))
    return json.dumps([fate._asdict() for fate in fates], default=plain)


def _copies(files: Files) -> list[tuple[str, bytes]]:
    return [(path, bytes(data)) for path, data in files]
