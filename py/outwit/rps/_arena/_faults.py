"""What went wrong in a bot, told in terms of its own lines and none of ours."""

import re
from types import FrameType

from outwit._errors import InputError, excerpt
from outwit.rps._arena._limits import SECONDS
from outwit.words import Message

FILENAME = "<bot>"  # marks a bot's own frames in a traceback

_PYTHON_2_LINE = re.compile(
    r"""(^|:)\s*(print|exec)(\s+[\w"'\[>]|["'])  # print "hello"
    | <> | `.+` | \b\d+L\b | \bur["'] | (?<![\w.])0\d+\b
    | ^\s*(except|raise)\s+[\w.]+\s*,
    | \blambda\s*\(""",
    re.VERBOSE,
)
_PYTHON_2_ERROR = re.compile(
    r"""name\ '(xrange|raw_input|unicode|unichr|basestring|long|reduce|cmp)'\ is\ not
    | no\ attribute\ '(has_key|iter(items|keys|values)|maxint|izip|imap|ifilter)'
    | module\ named\ '(cPickle|c?StringIO|Queue|sets|__builtin__)'
    | 'dict_(keys|values|items)'\ object\ (is\ not\ subscriptable|has\ no\ attribute)""",
    re.VERBOSE,
)


class BotError(InputError):
    """A bot's fault, with the `line` of its source and the `round`, where they are known."""

    def __init__(self, cause: Message, line: int | None = None, round: int | None = None):
        if line and round:
            super().__init__("arena.at.round_and_line", round=round, line=line, cause=cause)
        elif line:
            super().__init__("arena.at.line", line=line, cause=cause)
        elif round:
            super().__init__("arena.at.round", round=round, cause=cause)
        else:
            super().__init__(cause.key, **cause.params)
        self.args = (cause, line, round)  # what pickle needs to carry it between processes
        self.cause, self.line, self.round = cause, line, round

    def __repr__(self) -> str:
        return f"BotError({str(self)!r})"


class _TimeUp(BaseException):
    """Not an Exception, so that a bot's own `except Exception` lets it by."""


def call_time(_signal: int, frame: FrameType | None) -> None:
    """A signal handler that ends the turn of a bot, and leaves any other code alone."""
    while frame:
        if frame.f_code.co_filename == FILENAME:
            raise _TimeUp
        frame = frame.f_back


def refusal(error: Exception, source: str) -> BotError:
    """Why a source would not compile."""
    if not isinstance(error, SyntaxError) or not error.lineno:
        return BotError(Message("arena.fault.syntax", error=_summary(error)))
    line = "".join(source.split("\n")[error.lineno - 1 : error.lineno])
    code = re.sub(r"""(["']).*?\1""", '""', line[:500]).partition("#")[0]
    if _PYTHON_2_LINE.search(code) and not isinstance(error, IndentationError):
        return BotError(Message("arena.fault.python2", error=excerpt(line.strip())), error.lineno)
    return BotError(Message("arena.fault.syntax", error=excerpt(error.msg, 200)), error.lineno)


def fault(error: BaseException, round: int) -> BotError:
    """Why a round failed, at the deepest line that the bot's author wrote."""
    line, step = None, error.__traceback__
    while step:
        if step.tb_frame.f_code.co_filename == FILENAME:
            line = step.tb_lineno
        step = step.tb_next
    return BotError(_cause(error), line, round)


def _cause(error: BaseException) -> Message:
    match error:
        case _TimeUp():
            return Message("arena.fault.time", seconds=SECONDS)
        case MemoryError():
            return Message("arena.fault.memory")
        case RecursionError():
            return Message("arena.fault.recursion")
        case SystemExit():
            return Message("arena.fault.exit")
    summary = _summary(error)
    if _PYTHON_2_ERROR.search(summary):
        return Message("arena.fault.python2", error=summary)
    if summary == "TypeError: 'str' object is not callable":
        return Message("arena.fault.called_text", error=summary)
    return Message("arena.fault.raised", error=summary)


def _summary(error: BaseException) -> str:
    try:
        detail = str(error)
    except BaseException:  # the error's own __str__ is the bot's code too
        detail = ""
    return excerpt(f"{type(error).__name__}: {detail}".removesuffix(": "), 200)
