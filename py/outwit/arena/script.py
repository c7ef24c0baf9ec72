"""Bots in the protocol of rpscontest.com: a script that reads `input` and sets `output`."""

import reprlib
from types import CodeType

from outwit._errors import excerpt
from outwit.rps import Throw
from outwit.sandbox.faults import CodeError, Kind
from outwit.sandbox.program import Program, compile_source
from outwit.words import Message

LETTERS = "RPS"
_THROWS = dict(zip(LETTERS, Throw, strict=True))


class BotError(CodeError):
    """A bot's fault, with the `line` of its source and the `round`, where they are known."""

    def __init__(
        self,
        cause: Message,
        line: int | None = None,
        round: int | None = None,
        kind: Kind = "mistake",
    ) -> None:
        super().__init__(cause, line, kind)
        self.args = (cause, line, round, kind)  # what pickle needs to carry it between processes
        self.round = round
        if round:
            key = "arena.at.round_and_line" if line else "arena.at.round"
            self.message = Message(key, round=round, line=line, cause=cause)

    def __repr__(self) -> str:
        return f"BotError({str(self)!r})"


def in_round(fault: CodeError, round: int | None) -> BotError:
    cause = fault.cause
    if fault.kind == "called_text":
        cause = Message("arena.fault.called_text", cause=cause)
    return BotError(cause, fault.line, round, fault.kind)


class ScriptBot:
    """Runs a whole script once a round, with variables that last for the match."""

    def __init__(self, code: CodeType, seed: int | None = None) -> None:
        self._program = Program(code, seed)
        self._program.variables["output"] = ""
        self.printout = self._program.printout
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
        self._program.close()

    def __repr__(self) -> str:
        return f"<script bot in round {self._round}>"

    def _run(self) -> Throw:
        try:
            output = self._program.call(self._output)
        except CodeError as fault:
            raise in_round(fault, self._round) from None
        if isinstance(output, Message):
            raise BotError(output, round=self._round)
        return output

    def _output(self) -> Throw | Message:
        """The throw, or why there is none. Even to look at an object may run the bot's code."""
        variables = self._program.variables
        variables["input"] = self._input
        exec(self._program.code, variables)
        output = variables.get("output", "")
        if isinstance(output, str) and output in _THROWS:
            return _THROWS[output]
        if isinstance(output, str) and not output:
            return Message("arena.fault.no_output")
        return Message("arena.fault.bad_output", output=excerpt(reprlib.repr(output)))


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
    try:
        return BotMaker(compile_source(source))
    except CodeError as fault:
        raise in_round(fault, None) from None
