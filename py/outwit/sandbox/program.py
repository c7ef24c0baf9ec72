"""A visitor's source: read, compiled, and run with variables, chance and a printout of its own."""

import builtins
import io
import sys
import warnings
from collections.abc import Callable, Mapping
from functools import lru_cache
from importlib.util import decode_source
from types import CodeType, ModuleType
from typing import Any, TypeVar

from outwit._errors import literal
from outwit.sandbox._helpers import Helpers
from outwit.sandbox._import_hook import ImportHook
from outwit.sandbox.faults import FILENAME, CodeError, compile_fault, run_fault
from outwit.sandbox.limits import MAX_PRINTED, MAX_SOURCE
from outwit.words import Message

T = TypeVar("T")

# The `__name__` of code that is not the main script. dataclasses looks a class's module up by it.
_NOT_MAIN = "your_code"
sys.modules[_NOT_MAIN] = ModuleType(_NOT_MAIN)


def source_text(source: str | bytes) -> str:
    """Source as Python itself reads a file: by its byte-order mark or coding line, else UTF-8."""
    if not isinstance(source, str | bytes):
        raise CodeError(Message("sandbox.file.not_source", text=literal(source)))
    if len(source) > MAX_SOURCE:
        raise CodeError(Message("sandbox.file.too_big", megabytes=MAX_SOURCE // 10**6))
    try:
        text = source if isinstance(source, str) else decode_source(source)
    except (SyntaxError, ValueError, LookupError):
        raise CodeError(Message("sandbox.file.encoding")) from None
    if "\0" in text:
        raise CodeError(Message("sandbox.file.encoding"))
    return io.StringIO(text.removeprefix("\ufeff"), newline=None).read()


def compile_source(source: str | bytes) -> CodeType:
    """The code of a source, none of which has run."""
    text = source_text(source)
    try:
        return _compile(text, FILENAME)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise compile_fault(error, text) from None


@lru_cache(maxsize=256)
def _compile(text: str, filename: str) -> CodeType:
    with warnings.catch_warnings(action="ignore"):
        return compile(text, filename, "exec", dont_inherit=True)


class Printout(io.TextIOBase):
    """Keeps the start of what a program prints, and notes whether there was more."""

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


class Program:
    """One life of some compiled code. Its variables last from each run to the next."""

    def __init__(
        self,
        code: CodeType,
        seed: int | None = None,
        helpers: Mapping[str, str] | None = None,
        is_main: bool = True,
    ) -> None:
        """It may import the `helpers`, which are sources by their paths."""
        self.code = code
        self.printout = Printout()
        self._sources = helpers or {}
        self._helpers = Helpers(self._sources, self._run_helper)
        self._hook = ImportHook(seed, self._helpers)
        self._builtins = {**vars(builtins), "__import__": self._hook.import_}
        self.variables: dict[str, Any] = {
            "__name__": "__main__" if is_main else _NOT_MAIN,
            "__builtins__": self._builtins,
        }

    def run(self) -> None:
        """Run the whole source, from its first line."""
        self.call(exec, self.code, self.variables)

    def call(self, work: Callable[..., T], *args: object) -> T:
        """Do anything that reaches the visitor's code. Whatever it raises becomes a CodeError."""
        streams = sys.stdout, sys.stderr
        sys.stdout = sys.stderr = self.printout
        if self._hook.uses_libraries:
            self._hook.borrow_shared()
        try:
            return work(*args)
        except BaseException as error:
            if isinstance(error, MemoryError):
                self.close()  # even the report needs some room
            elif isinstance(error, KeyboardInterrupt) and not _names_interrupt(self.code):
                raise  # a person pressed Ctrl+C
            fault = run_fault(error)
        finally:
            sys.stdout, sys.stderr = streams
            if self._hook.uses_libraries:
                self._hook.return_shared()
        raise fault  # out here, so that it keeps none of the program's frames alive

    def close(self) -> None:
        """Free what the program holds now: its functions and variables keep each other alive."""
        self.variables.clear()
        self._helpers.close()

    def _run_helper(self, path: str, variables: dict[str, Any]) -> None:
        variables.update(__name__=_NOT_MAIN, __builtins__=self._builtins)
        exec(_compile(self._sources[path], FILENAME + path), variables)


def _names_interrupt(code: CodeType) -> bool:
    inner = (constant for constant in code.co_consts if isinstance(constant, CodeType))
    return "KeyboardInterrupt" in code.co_names or any(map(_names_interrupt, inner))
