"""The arena's own worker, where visitors' code runs. Requests and replies are as in `web`."""

import json
from collections.abc import Callable
from importlib import import_module
from time import perf_counter

from outwit._errors import InputError
from outwit._wire import plain
from outwit.rps._arena._faults import BotError, call_time
from outwit.rps._arena._limits import SECONDS
from outwit.rps._arena._match import Entry, play_match
from outwit.rps._arena._script import load_bot
from outwit.rps._rounds import Round, Score
from outwit.rps._throws import Throw
from outwit.web._presenter import Data
from outwit.web.rps.arena import report

Announce = Callable[[int, int, float], None]
Files = list[tuple[str, memoryview]]

_OPENING_ROUNDS = 2
_QUIET_SECONDS = 0.25


class Worker:
    """Answers the page, and announces whose turn it is, so that the page can blame a stuck bot."""

    def __init__(self, announce: Announce, time_signal: int) -> None:
        self._announce = announce
        import_module("signal").signal(time_signal, call_time)  # late, or every visitor gets it

    def call(self, request: str, files: Files) -> str:
        arguments = json.loads(request)
        self._files = _own(files)
        try:
            reply = {"value": getattr(self, arguments.pop("op"))(**arguments)}
        except InputError as error:
            reply = {"refusal": error.message}
        return json.dumps(reply, default=plain)

    async def install(self, wheels: Files) -> str:
        """Not an `op`, since micropip must be awaited and bots must not run inside a task."""
        outcomes = await import_module("outwit.rps._arena._install").install(_own(wheels))
        return json.dumps({"value": outcomes}, default=plain)

    def read(self, held: list[Data], taken: list[str]) -> Data:
        """The bots held so far and those in the new files, named afresh to tell them apart."""
        from outwit.rps._arena import _files  # zipfile is slow to load

        new, notes = _files.read_files(f for f in self._files if not _files.is_litter(f[0]))
        scripts = [(bot["path"], bot["source"]) for bot in held] + new
        names = _files.name_bots([path for path, _ in scripts], taken)
        bots = [
            {"name": name, "path": path, "source": source}
            for name, (path, source) in zip(names, scripts, strict=True)
        ]
        return {"bots": bots, "notes": notes}

    def match(self, bots: list[Data], seed: int, careful: bool, detail: bool) -> Data:
        """Announcing a turn costs more than a simple bot's turn, so quick matches go quiet after
        their opening. If one sticks while quiet, the page asks for it again with `careful`."""
        announce, quiet_until = self._announce, perf_counter() + _QUIET_SECONDS

        def watch(seat: int, round: int, seconds_left: float) -> None:
            if round <= _OPENING_ROUNDS or perf_counter() > quiet_until:
                announce(seat, round, seconds_left)
            elif round == _OPENING_ROUNDS + 1 and seat == 0:
                announce(-1, round, _QUIET_SECONDS)

        first, second = (Entry(bot["name"], bot["source"]) for bot in bots)
        return report(play_match(first, second, seed, announce if careful else watch), detail)

    def sit(self, source: str) -> Data:
        """Begin a game by hand against this bot."""
        self._score = Score()
        try:
            self._bot = load_bot(source)()
        except BotError as error:
            return {"fault": error.message, "line": error.line}
        return {"score": self._score._asdict()}

    def throw(self, name: str) -> Data:
        """One round by hand. The bot chooses before it is shown the visitor's throw."""
        self._announce(0, self._score.rounds + 1, SECONDS)
        reply: Data
        try:
            played = Round(Throw.parse(name), self._bot.choose())
        except BotError as error:
            reply = {"fault": error.message, "line": error.line}
        else:
            self._bot.observe(played.computer, played.player)
            self._score = self._score.after(played)
            last = {"you": str(played.player), "bot": str(played.computer), "result": played.result}
            reply = {"last": last}
        return {**reply, "score": self._score._asdict(), "printed": self._bot.printout.to_data()}


def _own(files: Files) -> list[tuple[str, bytes]]:
    return [(path, bytes(data)) for path, data in files]
