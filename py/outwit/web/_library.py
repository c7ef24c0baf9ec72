"""The rest of the standard library, for a Python that started with only what the games need."""

import sys
from importlib.machinery import ModuleSpec, PathFinder


class RestOfLibrary:
    """Looks in a second zip. `sys.path` would not do, as a package may lie across both."""

    def __init__(self, archive: str) -> None:
        self.archive = archive

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        package = name.split(".")[:-1]
        return PathFinder.find_spec(name, ["/".join([self.archive, *package])])


def add(archive: str) -> None:
    sys.meta_path.append(RestOfLibrary(archive))
