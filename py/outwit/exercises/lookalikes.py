"""A fingerprint that two sources share if they differ only in names, comments and layout."""

import ast
import re
import warnings
from collections.abc import Iterator, Mapping
from hashlib import sha256

_SCOPES = (ast.FunctionDef, ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_NAMING_FIELDS = ("id", "arg", "name", "names")
# Annotations say no more than comments do, and the others only tell of spelling.
_IGNORED_FIELDS = ("annotation", "returns", "type_comment", "ctx", "kind")

Scope = tuple[ast.AST, set[str]]  # a function, say, and the names that it binds


def fingerprint(source: str, helpers: Mapping[str, str]) -> str:
    """Of a source and its helpers. Empty if there is no code to compare."""
    outline = "".join([_outline(source), *sorted(map(_outline, helpers.values()))])
    return outline and sha256(outline.encode(errors="replace")).hexdigest()[:16]


def _outline(source: str) -> str:
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source)
        is_empty = all(map(_is_remark, tree.body))
        return "" if is_empty else " ".join(_Outline(tree).of(tree, [(tree, _bound(tree))]))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return re.sub(r"#.*|\s", "", source)  # a mistake gets copied too


class _Outline:
    """A tree written out, with a number for each name that its author chose."""

    def __init__(self, tree: ast.AST) -> None:
        self._numbers: dict[tuple[ast.AST, str], int] = {}
        self._parameters = {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)}

    def of(self, node: ast.AST, scopes: list[Scope]) -> Iterator[str]:
        yield type(node).__name__
        inner = [*scopes, (node, _bound(node))] if isinstance(node, _SCOPES) else scopes
        for field, value in ast.iter_fields(node):
            for part in () if field in _IGNORED_FIELDS else _listed(value):
                if isinstance(part, ast.AST):
                    yield from () if _is_remark(part) else self.of(part, inner)
                elif isinstance(node, ast.keyword) and part in self._parameters:
                    yield "parameter"
                elif field in _NAMING_FIELDS and isinstance(part, str):
                    yield self._name(part, scopes)
                else:
                    yield hex(part) if type(part) is int else repr(part)
            yield ";"

    def _name(self, name: str, scopes: list[Scope]) -> str:
        """A name that nothing here binds, such as `max`, is not the author's to choose."""
        owner = next((node for node, names in reversed(scopes) if name in names), None)
        return f"#{self._numbers.setdefault((owner, name), len(self._numbers))}" if owner else name


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]


def _is_remark(node: ast.AST) -> bool:
    """A docstring, or any other string that stands alone."""
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _bound(scope: ast.AST) -> set[str]:
    """The names that get their meaning in this scope, and not in one within or around it."""
    names: set[str] = set()
    outer: set[str] = set()
    waiting = list(ast.iter_child_nodes(scope))
    while waiting:
        match node := waiting.pop():
            case ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name):
                names.add(name)
            case (
                ast.FunctionDef(name=name)
                | ast.ClassDef(name=name)
                | ast.ExceptHandler(name=str(name))
            ):
                names.add(name)
            case ast.Global(names=declared) | ast.Nonlocal(names=declared):
                outer.update(declared)
        if not isinstance(node, _SCOPES):
            waiting += ast.iter_child_nodes(node)
    return names - outer
