"""An `import` that gives one program its own helpers, and a `random` that no other can reach."""

import builtins
import random
import sys
from collections.abc import Sequence
from importlib.util import resolve_name
from types import ModuleType
from typing import Any

from outwit._chance import Chance
from outwit.sandbox._helpers import Helpers

# Through these, or any library, a program reaches the interpreter's one shared `random`.
_BACK_DOORS = ("importlib", "sys")


class ImportHook:
    """Stands in for `import` in one program, and hands it a `random` module of its own.

    Libraries keep the shared module. So for a program that uses any, the shared generator is
    seeded for each call and put back after it. That costs more than a short program's whole run,
    which is why it is not done for all.
    """

    def __init__(self, seed: int | None, helpers: Helpers) -> None:
        self._helpers = helpers
        self._module = _private_random(Chance(seed, "bot"))
        self._library_seeds = Chance(seed, "libraries")
        self._shared_state: tuple[Any, ...] = ()
        self.uses_libraries = False

    def import_(
        self,
        name: str,
        globals: dict[str, Any] | None = None,
        locals: dict[str, Any] | None = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        if level:
            name = resolve_name("." * level + name, (globals or {}).get("__package__"))
        if name.partition(".")[0] in self._helpers:
            return self._helpers.import_(name, fromlist)
        if name == "random":
            return self._module
        if not self.uses_libraries:
            package = name.partition(".")[0]
            if package in _BACK_DOORS or package not in sys.stdlib_module_names:
                self.borrow_shared()
                self.uses_libraries = True
        return builtins.__import__(name, globals, locals, fromlist)

    def borrow_shared(self) -> None:
        self._shared_state = random.getstate()
        random.seed(self._library_seeds.next_seed())

    def return_shared(self) -> None:
        random.setstate(self._shared_state)


def _private_random(chance: Chance) -> ModuleType:
    """A copy of the `random` module whose functions draw from a generator of its own."""

    class Random(random.Random):
        def seed(self, a: Any = None, version: int = 2) -> None:
            """Where Python would ask the system, ask the seed, so that the run repeats."""
            super().seed(chance.next_seed() if a is None else a, version)

    generator = Random()
    module = ModuleType("random")
    vars(module).update(vars(random), Random=Random, _inst=generator)
    for name in random.__all__:
        if hasattr(generator, name):
            setattr(module, name, getattr(generator, name))
    return module
