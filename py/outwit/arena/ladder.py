"""Our own bots, weakest first. The scripts in `bots/` are also the editor's starting points."""

from pkgutil import get_data

from outwit.arena.match import Entry

_SCRIPTS = ("rock", "copycat", "cycle", "frequency", "markov", "history")
_BUILT_IN = ("prediction", "expert")


def ladder() -> list[Entry]:
    return [*map(_script, _SCRIPTS), *map(Entry, _BUILT_IN)]


def _script(name: str) -> Entry:
    source = get_data("outwit.arena", f"bots/{name}.bot")
    assert source is not None
    return Entry(name, source.decode())
