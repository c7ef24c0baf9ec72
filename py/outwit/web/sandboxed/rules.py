"""A visitor's own game, answered as a Lab's tool is. Each question comes with the game's source."""

from time import perf_counter

from outwit._errors import InputError
from outwit.impartial import RuleError
from outwit.sandbox.faults import CodeError
from outwit.sandbox.limits import SECONDS
from outwit.sandbox.program import Printout, Program, compile_source
from outwit.tools.blocks import Params
from outwit.tools.export import sheet_lines
from outwit.tools.nim.own import OwnGame, tool_for
from outwit.tools.tool import Question, Result, Run
from outwit.tools.wording import Wording
from outwit.web._presenter import Data
from outwit.web.sandboxed import announce
from outwit.web.tools import _frame

__all__ = ["answer", "export"]

_ANNOUNCE_EVERY = 0.5  # seconds

_games: dict[str, OwnGame] = {}  # the latest, by its source, with all that it has worked out
_results: list[Result] = []  # the latest, so that an export is what was shown


def answer(source: str, params: Params, lang: str) -> Data:
    """A frame, with any fault in the code. Code that cannot even start has no frame."""
    reply: Data = {"frame": None, "fault": None}
    printout = Printout()
    try:
        _allow()
        if source not in _games:
            _games.clear()
            program = Program(compile_source(source), seed=0)
            printout = program.printout
            _games[source] = OwnGame(program)
        game, wording = _games[source], Wording(lang)
        printout = game.program.printout
        question = Question.of(tool_for(game.study), params)
        reply["frame"] = _frame(Result(question, []), wording)
        result = game.ask(lambda: _worked(question))
        if isinstance(result, InputError):
            reply["frame"] = _frame(Result(question, []), wording, result)
        else:
            _results[:] = [result]
            reply["frame"] = _frame(result, wording)
    except CodeError as fault:
        reply["fault"] = {"message": fault.message, "line": fault.line}
        _games.clear()  # a fault may have left its variables in any state
    return {**reply, "printed": printout.to_data()}


def export(sheet: str, lang: str) -> str:
    """One sheet of the latest answer, as CSV."""
    return "".join(sheet_lines(_results[0], sheet, Wording(lang)))


def _allow() -> float:
    announce(SECONDS, limit=SECONDS)
    return perf_counter() + _ANNOUNCE_EVERY


def _worked(question: Question) -> Result | InputError:
    """The alarm is put back for as long as the work moves on, so it rings only for a stuck rule."""
    due, steps = _allow(), Run(question).until(None)
    try:
        while True:
            next(steps)
            if perf_counter() > due:
                due = _allow()
    except StopIteration as end:
        result: Result = end.value
        return result
    except RuleError:
        raise
    except InputError as refusal:
        return refusal
