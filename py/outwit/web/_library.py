"""What the games do not need, for a Python that started with only what they do.

It is a second zip: the rest of the standard library, the sandbox with all that stands on it, and
the whole catalogue. See site/build/bytecode.py.
"""

import sys
from importlib.machinery import ModuleSpec, PathFinder

from outwit import words


class RestOfLibrary:
    """Looks in a second zip. `sys.path` would not do, as a package may lie across both."""

    def __init__(self, archive: str) -> None:
        self.archive = archive

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        package = name.split(".")[:-1]
        return PathFinder.find_spec(name, ["/".join([self.archive, *package])])


def add(archive: str) -> None:
    library = RestOfLibrary(archive)
    sys.meta_path.append(library)
    # A package's data is read from the one zip that its spec names.
    vars(words)["__spec__"] = library.find_spec(words.__name__)
    words.catalogue.cache_clear()
