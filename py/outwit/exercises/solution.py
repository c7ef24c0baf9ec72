"""A student's function, to be called by checks: it is given copies, and answers in plain values."""

import sys
from collections.abc import Callable, Iterable, Mapping
from copy import copy
from decimal import Decimal
from enum import Enum
from itertools import islice
from numbers import Integral, Real
from types import FrameType
from typing import NoReturn

from outwit._errors import as_text, excerpt
from outwit.sandbox.faults import CodeError
from outwit.sandbox.program import Printout, Program, compile_source
from outwit.words import Message

Picture = Mapping[str, object]  # what the game's own art needs to draw a case

_MOST_ITEMS = 10_000  # of an answer, which might be a generator without end
_QUOTED = 70  # characters of a value
_NOT_SOLVERS = ("outwit.sandbox", "outwit.words", "outwit._", __name__)


class Failure(Exception):
    """What a solution got wrong. `fault` is set if it gave no answer at all."""

    def __init__(
        self, words: Message, picture: Picture | None = None, fault: CodeError | None = None
    ) -> None:
        super().__init__(words)
        self.words, self.picture, self.fault = words, picture, fault


class _WantsInput(BaseException):
    """Not an Exception, so that a loop which asks again after any error still ends."""


class Solution:
    def __init__(
        self,
        signature: str,
        source: str,
        helpers: Mapping[str, str],
        *,
        may_use: tuple[str, ...] = (),
        seed: int = 0,
        is_main: bool = False,
    ) -> None:
        self._signature, self._name = signature, signature.partition("(")[0]
        self._source, self._helpers, self._may_use = source, helpers, may_use
        self._seed, self._is_main = seed, is_main
        # Watching every call is slow, so it is done only where there could be something to see.
        self._is_watched = any("outwit" in text for text in (source, *helpers.values()))
        self._program: Program | None = None
        self._opening, self._latest = Printout(), Printout()
        self._arguments: tuple[object, ...] = ()
        self._answer: object = None
        self._borrowed = ""
        self._wanted_input = False

    def start(self) -> None:
        """Run the file from its first line, forgetting all that it knew."""
        self.close()
        self._seed += 1
        self._wanted_input = False
        try:
            code = compile_source(self._source)
        except CodeError as raised:
            raise Failure(raised.message, fault=raised) from None
        program = Program(code, self._seed, helpers=self._helpers, is_main=self._is_main)
        program.variables["__builtins__"]["input"] = self._input
        self._program, self._opening = program, program.printout
        try:
            program.run()
        except CodeError as raised:
            # Many a file goes on to play a game at the keyboard. That is no fault of its function.
            has_ended = self._wanted_input or raised.kind == "exit"
            if not (has_ended and self._name in program.variables):
                fault = self._explained(raised)
                raise Failure(fault.message, fault=fault) from None
        if not callable(program.variables.get(self._name)):
            raise Failure(Message("code.fail.missing", name=self._name, signature=self._signature))

    def __call__(self, *arguments: object) -> object:
        assert self._program, "start comes first"
        self._arguments, self._wanted_input = arguments, False
        self._latest = self._program.printout = Printout()
        try:
            self._answer = self._program.call(self._ask, self._program.variables.get(self._name))
        except CodeError as raised:
            fault = self._explained(raised)
            words = Message("code.fail.stopped", call=self._call, cause=fault.message)
            raise Failure(words, fault=fault) from None
        if self._borrowed:
            raise Failure(Message("code.fail.borrowed", name=self._name, ours=self._borrowed))
        return self._answer

    def wrong(self, why: Message, picture: Picture | None = None) -> Failure:
        """The latest call with its answer, and why that will not do."""
        if self._answer is None:
            key = "code.fail.printed" if self._latest.text else "code.fail.nothing"
            return Failure(Message(key, call=self._call, why=why), picture)
        words = Message("code.fail.returned", call=self._call, answer=quoted(self._answer), why=why)
        return Failure(words, picture)

    @property
    def printed(self) -> Printout:
        """By the file itself, and in the latest call. All the calls together would be too much."""
        printout = Printout()
        printout.write(self._opening.text)
        if self._latest.text:
            gap = "\n" if self._opening.text else ""
            printout.write(f"{gap}>>> {self._call}\n{self._latest.text}")
        printout.cut |= self._opening.cut or self._latest.cut
        return printout

    def close(self) -> None:
        if self._program:
            self._program.close()

    @property
    def _call(self) -> str:
        return f"{self._name}({', '.join(map(quoted, self._arguments))})"

    def _ask(self, function: Callable[..., object]) -> object:
        arguments, profiler = [*map(copy, self._arguments)], sys.getprofile()
        if not self._is_watched:
            return _plain(function(*arguments))
        sys.setprofile(self._watch)
        try:
            return _plain(function(*arguments))
        finally:
            sys.setprofile(profiler)

    def _watch(self, frame: FrameType, event: str, _: object) -> None:
        """Note a call from the student's code into Outwit's games."""
        module = _module(frame)
        if event != "call" or not module.startswith("outwit.") or module.startswith(_NOT_SOLVERS):
            return
        caller = frame.f_back
        while caller and _module(caller) != __name__:
            if _module(caller).startswith(("outwit", "importlib")):
                return  # Outwit is calling itself, or is being imported
            caller = caller.f_back
        name = frame.f_code.co_qualname
        if name.partition(".")[0] not in self._may_use:
            self._borrowed = name.removesuffix(".__init__")
            sys.setprofile(None)

    def _input(self, _prompt: object = "") -> NoReturn:
        self._wanted_input = True
        raise _WantsInput

    def _explained(self, fault: CodeError) -> CodeError:
        if self._wanted_input and fault.kind == "mistake":
            return CodeError(Message("code.fail.input"), fault.line)
        return fault


def quoted(value: object) -> str:
    return excerpt(as_text(value, repr), _QUOTED)


def _module(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__"))


class _Other:
    """Stands for a value that no exercise asks for."""

    def __init__(self, value: object) -> None:
        # The address in an ordinary repr would differ from run to run.
        text = quoted(value)
        self.text = f"<{type(value).__name__}>" if " at 0x" in repr(value) else text

    def __repr__(self) -> str:
        return self.text


def _plain(value: object) -> object:
    """A value that runs none of the student's code when it is compared or written."""
    match value:
        case None | bool():
            return value
        case Enum() if type(value).__module__.startswith("outwit."):
            return value
        case str():
            return "".join(value)
        case Integral():
            return int(value)
        case Real() | Decimal():
            return float(value)
        case tuple():
            return tuple(map(_plain, value))
        case Iterable() if not isinstance(value, Mapping | bytes):
            return [*map(_plain, islice(value, _MOST_ITEMS))]
    return _Other(value)
