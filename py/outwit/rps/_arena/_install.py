"""Install dropped wheels with micropip, in the browser.

Asked to resolve a dependency, micropip would turn to the network. So they are checked here, with
the copy of `packaging` inside our pinned micropip, and it is told to install without them.
"""

import platform
import re
from importlib import import_module
from pathlib import Path
from tempfile import mkdtemp

from outwit._errors import InputError, excerpt
from outwit.rps._arena._wheels import Wheel, read_wheel
from outwit.words import Message

_PACKAGING = "micropip._vendored.packaging.src.packaging"


async def install(files: list[tuple[str, bytes]]) -> list[dict[str, object]]:
    """What became of each file. One that is `waiting` lacks only other wheels."""
    wheels: dict[int, Wheel] = {}
    outcomes: dict[int, tuple[str, Message]] = {}
    for index, (path, data) in enumerate(files):
        try:
            wheels[index] = _suitable(path, data)
        except InputError as error:
            outcomes[index] = "refused", error.message
    # Of two versions, the one dropped later counts.
    latest = {_key(wheel.name): index for index, wheel in wheels.items()}
    ready = {key: wheels[index] for key, index in latest.items()}
    while lacking := {key: needs for key in ready if (needs := _unmet(ready[key], ready))}:
        for key, needs in lacking.items():
            words = Message("arena.wheel.needs", name=_title(ready.pop(key)), needs=needs)
            outcomes[latest[key]] = "waiting", words
    for key, wheel in ready.items():
        outcomes[latest[key]] = await _install(wheel, *files[latest[key]])
    replaced = "replaced", None
    fates = (outcomes.get(index, replaced) for index in range(len(files)))
    return [{"state": state, "words": words} for state, words in fates]


def _suitable(path: str, data: bytes) -> Wheel:
    """The wheel, with only those of its requirements that apply here."""
    wheel, file = read_wheel(path, data), excerpt(path, 80)
    try:
        import_module(f"{_PACKAGING}.version").Version(wheel.version)
        pythons = import_module(f"{_PACKAGING}.specifiers").SpecifierSet(wheel.python)
        needs = map(import_module(f"{_PACKAGING}.requirements").Requirement, wheel.requires)
        here = [need for need in needs if not need.marker or need.marker.evaluate({"extra": ""})]
    except ValueError:
        raise InputError("arena.wheel.not_wheel", file=file) from None
    if platform.python_version() not in pythons:
        raise InputError("arena.wheel.python", file=file, python=excerpt(wheel.python))
    return wheel._replace(requires=[f"{need.name}{need.specifier}" for need in here])


def _unmet(wheel: Wheel, ready: dict[str, Wheel]) -> list[str]:
    def is_met(line: str) -> bool:
        need = import_module(f"{_PACKAGING}.requirements").Requirement(line)
        found = ready.get(_key(need.name))
        return found is not None and need.specifier.contains(found.version, prereleases=True)

    return [excerpt(line) for line in wheel.requires if not is_met(line)]


async def _install(wheel: Wheel, path: str, data: bytes) -> tuple[str, Message]:
    try:
        copy = Path(mkdtemp(), f"{_key(wheel.name)}-{wheel.version}-py3-none-any.whl")
        copy.write_bytes(data)
        await import_module("micropip").install(f"emfs:{copy}", deps=False)
        copy.unlink()
    except Exception:  # micropip has no one error for a wheel that it cannot unpack
        return "refused", Message("arena.wheel.not_wheel", file=excerpt(path, 80))
    return "installed", Message("arena.wheel.installed", name=_title(wheel))


def _key(name: str) -> str:
    return re.sub(r"\W+|_+", "_", name).lower()


def _title(wheel: Wheel) -> str:
    return excerpt(f"{wheel.name} {wheel.version}")
