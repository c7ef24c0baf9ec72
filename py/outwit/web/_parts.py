"""Python reaches the browser in parts, each a zip: see `outwit_site/_parts.py`.

The games' worker starts with few of them. An import cannot wait for a download, so a call that
needs another part is given up, and the page fetches the part and calls again.
"""

import json
import sys
from importlib.machinery import PathFinder

from outwit import web, words
from outwit.web._needs import NEEDS  # type: ignore[import-not-found]  # the builder writes it

_arrived: set[str] = set()


class _Lacking(BaseException):
    """Not an `ImportError`, which a library would take for an answer."""


class _LastFinder:
    """Asked only for a module that no part here holds."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if parts := set(NEEDS.get(name, "").split()) - _arrived:
            raise _Lacking(sorted(parts))


def arrived(part: str) -> None:
    _arrived.add(part)
    if part == "words":  # a package's data is read from the one zip that its spec names
        spec = PathFinder.find_spec(words.__name__, ["/lib/parts/words.zip/outwit"])
        vars(words)["__spec__"] = spec


def call(request: str) -> str:
    """As `outwit.web.call`, but the reply may also be `{"lacks": parts}`."""
    finder = _LastFinder()
    sys.meta_path.append(finder)
    try:
        return web.call(request)
    except _Lacking as lacking:
        return json.dumps({"lacks": lacking.args[0]})
    finally:
        sys.meta_path.remove(finder)
