"""The modules that were handed in beside a program."""

from collections.abc import Callable, Mapping, Sequence
from types import ModuleType
from typing import Any

Run = Callable[[str, dict[str, Any]], None]  # runs the helper at a path, in these variables


class Helpers:
    """They stay out of `sys.modules`, where two pupils' `helper` would be one."""

    def __init__(self, sources: Mapping[str, str], run: Run) -> None:
        self._paths = {_module_name(path): path for path in sources}
        # A folder is a package, with or without an __init__.py.
        self._names = {package for name in self._paths for package in _lineage(name)}
        self._run = run
        self._modules: dict[str, ModuleType] = {}

    def __contains__(self, name: str) -> bool:
        return name in self._names

    def import_(self, name: str, wanted: Sequence[str] | None) -> ModuleType:
        """As `__import__`: the outermost package, unless some names are wanted from the module."""
        modules = [self._load(each) for each in _lineage(name)]
        for inner in wanted or ():
            if f"{name}.{inner}" in self:
                self._load(f"{name}.{inner}")
        return modules[-1 if wanted else 0]

    def close(self) -> None:
        for module in self._modules.values():
            vars(module).clear()

    def _load(self, name: str) -> ModuleType:
        if name not in self:
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
        if name not in self._modules:
            module = self._modules[name] = ModuleType(name)
            if path := self._paths.get(name):
                module.__package__ = path.rpartition("/")[0].replace("/", ".")
                self._run(path, vars(module))
            package, _, own = name.rpartition(".")
            if package:
                setattr(self._modules[package], own, module)
        return self._modules[name]


def _module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _lineage(name: str) -> list[str]:
    pieces = name.split(".")
    return [".".join(pieces[: end + 1]) for end in range(len(pieces))]
