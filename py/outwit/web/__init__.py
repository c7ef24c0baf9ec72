"""The one call that the page makes: JSON in, JSON out. Private to the site.

A request names an `op` below and carries its arguments. The reply is `{"value": …}`, or
`{"refusal": message}` when the input was bad. Each game has a presenter: a package here with
a module for each tab, whose `__all__` lists what the page may call.
"""

import json
from collections.abc import Callable, Generator
from time import perf_counter
from types import GeneratorType

from outwit._errors import InputError
from outwit._reading import keyed, seed_number
from outwit._session import Session
from outwit._wire import plain
from outwit.record import Record, session_class
from outwit.web._presenter import Data, is_about_the_game, offered

__all__: list[str] = []

# Long work stops for breath this often, so that a move never waits a whole frame behind it.
_SLICE_SECONDS = 0.012

_sessions: dict[str, Session] = {}
_jobs: dict[int, Generator[object, None, object]] = {}


def call(request: str) -> str:
    arguments = json.loads(request)
    try:
        reply = {"value": _OPERATIONS[arguments.pop("op")](**arguments)}
    except InputError as error:
        reply = {"refusal": error.message}
    return json.dumps(reply, default=plain, allow_nan=False)


def _open(game: str, params: dict[str, str], record: object = None) -> Data:
    """Seat a game, from a record or the keys of an address. A refusal keeps the old one."""
    kind = session_class(game)
    if record is not None:
        session = kind.resume(Record.from_data(record))
    elif "record" in params:
        session = keyed("record", lambda: kind.resume(Record.from_link(params["record"])))
    else:
        seed = params.pop("seed", "").strip()
        session = kind(params, keyed("seed", seed_number, seed) if seed else None)
    view = offered(game, "play.view")(session)
    session._news()
    _sessions[game] = session
    return {"record": session.record().to_data(), "view": view}


def _act(game: str, name: str, args: Data) -> Data:
    """Make a move. Only the record's new end goes back, so a long game replies as quickly."""
    session = _sessions[game]
    result = offered(game, name)(session, **args)
    view = offered(game, "play.view")(session)
    kept, events = session._news()
    return {"result": result, "view": view, "kept": kept, "new": events, "cursor": session.cursor}


def _ask(game: str, name: str, args: Data, job: int) -> Data:
    question = offered(game, name)
    answer = question(_sessions[game], **args) if is_about_the_game(question) else question(**args)
    if not isinstance(answer, GeneratorType):
        return {"done": True, "answer": answer}
    _jobs[job] = answer
    return _step(job)


def _step(job: int) -> Data:
    """Run a generator for one slice. It yields progress (or None) and returns the answer."""
    work, progress = _jobs.pop(job), None
    deadline = perf_counter() + _SLICE_SECONDS
    try:
        while perf_counter() < deadline:
            progress = next(work) or progress
    except StopIteration as end:
        return {"done": True, "answer": end.value}
    _jobs[job] = work
    return {"done": False, "progress": progress}


def _stop(job: int) -> None:
    _jobs.pop(job, None)


def _link(record: object) -> str | None:
    """The packed game; or None if nothing but a deal has happened, which the seed says better."""
    saved = Record.from_data(record)
    fresh = session_class(saved.game)(saved.options, saved.seed).record()
    return None if saved == fresh and len(saved.events) <= 1 else saved.to_link().partition("=")[2]


def _summary(record: object) -> object:
    """A kept game in words, for a list of them."""
    saved = Record.from_data(record)
    return offered(saved.game, "play.summary")(saved.resume())


def _csv(rows: list[list[object]], lang: str) -> str:
    from outwit._spreadsheet import csv_lines  # not needed for the first move

    return "".join(csv_lines(rows, lang))


_OPERATIONS: dict[str, Callable[..., object]] = {
    "open": _open,
    "act": _act,
    "ask": _ask,
    "step": _step,
    "stop": _stop,
    "read": lambda text: Record.from_json(text).to_data(),
    "link": _link,
    "summary": _summary,
    "csv": _csv,
}
