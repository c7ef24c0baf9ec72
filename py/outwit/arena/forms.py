"""The four ways in which people write a bot.

def throw(mine, theirs)                  ours: both bots' throws so far, as strings
def player(prev_play, history=[])        freeCodeCamp's: the opponent's last throw
def agent(observation, configuration)    Kaggle's, in which throws are 0, 1 and 2
output = ...                             rpscontest.com's: the whole script runs every round
"""

import ast
import dis
import reprlib
import warnings
from collections.abc import Callable, Iterator
from inspect import Parameter, signature
from types import CodeType, FunctionType
from typing import Any, NamedTuple

from outwit._errors import excerpt
from outwit.rps import Throw
from outwit.words import Message

LETTERS = "RPS"
NAMES = ("output", "throw", "player", "agent")  # a script that defines one of them is a bot

Function = Callable[[str, str], Throw | Message]  # any of the first three, made to look like ours

_THROWS = dict(zip(LETTERS, Throw, strict=True))
_CONTAINERS = (ast.List, ast.Dict, ast.Set, ast.ListComp, ast.DictComp, ast.Call, ast.BinOp)
_CHANGES = ("append", "extend", "insert", "add", "update", "setdefault", "appendleft")


class Outline(NamedTuple):
    """What can be told of a source without running it."""

    is_script: bool  # whether all of it runs every round
    warning: Message | None = None


def outline(text: str, code: CodeType) -> Outline:
    """Whatever sets `output` is a script, even if it has a function of one of the other forms."""
    try:
        with warnings.catch_warnings(action="ignore"):
            statements = ast.parse(text).body
    except RecursionError:  # the compiler may go deeper than its tree does
        statements = []
    functions = [each for each in statements if isinstance(each, ast.FunctionDef)]
    is_named = not set(NAMES[1:]).isdisjoint(code.co_names)
    is_kaggles = any(_is_observation(arg.arg) for each in functions for arg in each.args.args[:1])
    if (is_named or is_kaggles) and not (
        _sets_output(code, "STORE_NAME") or _reads_input(statements)
    ):
        return Outline(is_script=False)
    slips = [slip for each in functions for slip in (*_forgets(each), *_is_blind(each, statements))]
    return Outline(True, slips[0] if slips else None)


def _sets_output(code: CodeType, *stores: str) -> bool:
    inner = (constant for constant in code.co_consts if isinstance(constant, CodeType))
    steps = dis.get_instructions(code) if "output" in code.co_names else ()
    return any(
        step.argval == "output" and step.opname in ("STORE_GLOBAL", *stores) for step in steps
    ) or any(map(_sets_output, inner))


def _reads_input(statements: list[ast.stmt]) -> bool:
    """As a value. Only a script does, even one that sets `output` in some roundabout way."""
    outside = (each for each in statements if not isinstance(each, ast.FunctionDef | ast.ClassDef))
    nodes = [node for each in outside for node in ast.walk(each)]
    called = {node.func for node in nodes if isinstance(node, ast.Call)}
    return any(isinstance(n, ast.Name) and n.id == "input" and n not in called for n in nodes)


def _forgets(function: ast.FunctionDef) -> Iterator[Message]:
    """`def f(history=[])` makes a new list each time that it runs: in a script, every round."""
    changed = set()
    for node in ast.walk(function):
        match node:
            case ast.Attribute(value=target, attr=method) if method in _CHANGES:
                pass
            case ast.Subscript(value=target, ctx=ast.Store()) | ast.AugAssign(target=target):
                pass
            case _:
                continue
        changed |= {each.id for each in ast.walk(target) if isinstance(each, ast.Name)}
    args = function.args
    for arg, default in zip(reversed(args.args), reversed(args.defaults), strict=False):
        if isinstance(default, _CONTAINERS) and arg.arg in changed:
            names = {"function": excerpt(function.name), "history": excerpt(arg.arg)}
            yield Message("arena.warning.forgets", line=function.lineno, **names)


def _is_blind(function: ast.FunctionDef, statements: list[ast.stmt]) -> Iterator[Message]:
    """A bot that its author tries out with `output = throw("R", "P")` has become a script."""
    if function.name in NAMES[1:] and function.args.args:
        nodes = (node for each in statements for node in ast.walk(each))
        if not any(isinstance(node, ast.Name) and node.id == "input" for node in nodes):
            yield Message("arena.warning.blind", line=function.lineno, function=function.name)


def find_function(variables: dict[str, Any]) -> Function | None:
    """The bot among what a source has defined. Kaggle takes the last function, of any name."""
    for name in NAMES[1:]:
        if callable(function := variables.get(name)):
            return _adapt(name, function)
    for function in reversed(variables.values()):
        if isinstance(function, FunctionType) and any(map(_is_observation, _needs(function)[:1])):
            return _kaggle(function)
    return None


def _adapt(name: str, function: Callable[..., object]) -> Function:
    """Its parameters say more than its name does."""
    needs = _needs(function)
    if needs and (_is_observation(needs[0]) or (name == "agent" and needs != ["mine", "theirs"])):
        return _kaggle(function)
    if name == "player" and len(needs) < 2:
        return lambda _, theirs: letter(function(theirs[-1:]))
    return lambda mine, theirs: letter(function(mine, theirs))


def _needs(function: Callable[..., object]) -> list[str]:
    parameters = signature(function).parameters.values()
    return [each.name for each in parameters if each.default is Parameter.empty]


def _is_observation(name: str) -> bool:
    return name in ("obs", "observation")


def letter(value: object, complaint: str = "arena.fault.bad_return") -> Throw | Message:
    if isinstance(value, str) and value in _THROWS:
        return _THROWS[value]
    if isinstance(value, Throw):
        return value
    return Message(complaint, output=excerpt(reprlib.repr(value)))


class _Struct(dict[str, object]):
    """Kaggle's agents write both `observation.step` and `observation["step"]`."""

    def __init__(self, **items: object) -> None:
        super().__init__(items)
        self.__dict__ = self


def _kaggle(agent: Callable[..., object]) -> Function:
    configuration = _Struct(signs=3, episodeSteps=1000, tieRewardThreshold=20, actTimeout=1)
    count = len(signature(agent).parameters)
    lead = 0

    def function(mine: str, theirs: str) -> Throw | Message:
        nonlocal lead
        observation = _Struct(step=len(theirs), remainingOverageTime=60)
        if theirs:
            own, other = _THROWS[mine[-1]], _THROWS[theirs[-1]]
            lead += (own == other.beater) - (other == own.beater)
            observation["lastOpponentAction"] = int(other)
        observation["reward"] = lead
        action = agent(*(observation, configuration)[:count])
        if isinstance(action, int) and 0 <= action <= 2:
            return Throw(action)
        return Message("arena.fault.bad_action", output=excerpt(reprlib.repr(action)))

    return function
