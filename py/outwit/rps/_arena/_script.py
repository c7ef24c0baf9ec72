"""Bots in the protocol of rpscontest.com: a script that reads `input` and sets `output`."""

import builtins
import io
import reprlib
import sys
import warnings
from importlib.util import decode_source
from types import CodeType
from typing import Any

from outwit._errors import excerpt, literal
from outwit.rps._arena._dice import Dice
from outwit.rps._arena._faults import FILENAME, BotError, fault, refusal
from outwit.rps._arena._limits import MAX_PRINTED, MAX_SOURCE
from outwit.rps._throws import Throw
from outwit.words import Message

LETTERS = "RPS"
_THROWS = dict(zip(LETTERS, Throw, strict=True))


class Printout(io.TextIOBase):
    """Keeps the start of what a bot prints, and notes whether there was more."""

    def __init__(self) -> None:
        self.text = ""
        self.cut = False

    def write(self, text: str) -> int:
        room = MAX_PRINTED - len(self.text)
        self.text += text[:room]
        self.cut |= len(text) > room
        return len(text)

    def to_data(self) -> dict[str, object]:
        return {"text": self.text, "cut": self.cut}


class ScriptBot:
    """Runs a whole script once a round, in globals that last for the match."""

    def __init__(self, code: CodeType, seed: int | None = None) -> None:
        self.printout = Printout()
        self._code = code
        self._dice = Dice(seed)
        self._globals: dict[str, Any] = {
            "__name__": "__main__",
            "__builtins__": {**vars(builtins), "__import__": self._dice.import_},
            "output": "",
        }
        self._input = ""
        self._round = 1
        self._choice: Throw | None = None

    def choose(self) -> Throw:
        """This round's throw, however often it is asked for. A fault raises BotError."""
        if self._choice is None:
            self._choice = self._run()
        return self._choice

    def observe(self, own: Throw, other: Throw) -> None:
        if self._choice is None:
            self._run()  # a replay never asks, but a script learns only by running
        self._input, self._choice = LETTERS[other], None
        self._round += 1

    def close(self) -> None:
        """Free what the script holds now: its functions and globals keep each other alive."""
        self._globals.clear()

    def __repr__(self) -> str:
        return f"<script bot in round {self._round}>"

    def _run(self) -> Throw:
        self._globals["input"] = self._input
        streams = sys.stdout, sys.stderr
        sys.stdout = sys.stderr = self.printout
        if self._dice.uses_libraries:
            self._dice.borrow_shared()
        try:
            exec(self._code, self._globals)
            output = self._globals.get("output", "")
            if isinstance(output, str) and output in _THROWS:
                return _THROWS[output]
            problem = BotError(_bad_output(output), round=self._round)
        except BaseException as error:
            if isinstance(error, MemoryError):
                self.close()  # even the report needs some room
            elif isinstance(error, KeyboardInterrupt) and not _names_interrupt(self._code):
                raise  # a person pressed Ctrl+C
            problem = fault(error, self._round)
        finally:
            sys.stdout, sys.stderr = streams
            if self._dice.uses_libraries:
                self._dice.return_shared()
        raise problem


def _bad_output(output: object) -> Message:
    if isinstance(output, str) and not output:
        return Message("arena.fault.no_output")
    return Message("arena.fault.bad_output", output=excerpt(reprlib.repr(output)))


def _names_interrupt(code: CodeType) -> bool:
    inner = (constant for constant in code.co_consts if isinstance(constant, CodeType))
    return "KeyboardInterrupt" in code.co_names or any(map(_names_interrupt, inner))


class BotMaker:
    """A compiled script. Each call gives a fresh bot, whose chance comes from the seed."""

    def __init__(self, code: CodeType) -> None:
        self._code = code

    def __call__(self, seed: int | None = None) -> ScriptBot:
        return ScriptBot(self._code, seed)

    def __repr__(self) -> str:
        return "<maker of script bots: call it for a fresh one>"


def load_bot(source: str | bytes) -> BotMaker:
    """Compile a script, without running it, into a maker of fresh bots: `load_bot(text)(seed=1)`.

    The bots run in this process, with its rights, and with no limit on time or memory.
    """
    text = source_text(source)
    try:
        with warnings.catch_warnings(action="ignore"):
            code = compile(text, FILENAME, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise refusal(error, text) from None
    return BotMaker(code)


def source_text(source: str | bytes) -> str:
    """Source as Python itself reads a file: by its byte-order mark or coding line, else UTF-8."""
    if not isinstance(source, str | bytes):
        raise BotError(Message("arena.file.not_source", text=literal(source)))
    if len(source) > MAX_SOURCE:
        raise BotError(Message("arena.file.too_big", megabytes=MAX_SOURCE // 10**6))
    try:
        text = source if isinstance(source, str) else decode_source(source)
    except (SyntaxError, ValueError, LookupError):
        raise BotError(Message("arena.file.encoding")) from None
    if "\0" in text:
        raise BotError(Message("arena.file.encoding"))
    return io.StringIO(text.removeprefix("\ufeff"), newline=None).read()
