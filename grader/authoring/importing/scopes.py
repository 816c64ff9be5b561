"""Finds which of a notebook's global names a piece of code reads and sets."""

import ast
import re
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

_MAGIC = re.compile(r"^([ \t]*)(?:[\w, ]+=\s*)?[%!][%A-Za-z./].*$|^([ \t]*)[\w.]+\?{1,2}\s*$")


@dataclass(frozen=True)
class NameUse:
    """One place where code touches a global name."""

    name: str
    action: Literal["read", "set", "delete", "declare"]
    node: ast.AST
    is_deferred: bool = False
    """It is in a function, so it happens when that is called."""


def parse(code: str) -> ast.Module:
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(code)


def parse_cell(code: str) -> ast.Module:
    """Without IPython's magic lines. A cell that is not Python has no statements."""
    plain = "\n".join(_MAGIC.sub(r"\1\2pass", line) for line in code.split("\n"))
    for attempt in (code, plain):
        try:
            return parse(attempt)
        except (SyntaxError, ValueError):
            continue
    return ast.Module([], [])


def uses_in(*nodes: ast.AST | None) -> Iterator[NameUse]:
    """In the order in which they happen."""
    for node in filter(None, nodes):
        match node:
            case ast.Name(id=name, ctx=ast.Load()):
                yield NameUse(name, "read", node)
            case ast.Name(id=name, ctx=context):
                yield NameUse(name, "set" if isinstance(context, ast.Store) else "delete", node)
            case ast.Assign():
                yield from uses_in(node.value, *node.targets)
            case ast.AugAssign(target=ast.Name(id=name)):
                yield NameUse(name, "read", node.target)
                yield from uses_in(node.value, node.target)
            case ast.AnnAssign() | ast.NamedExpr():
                yield from uses_in(node.value, node.value and node.target)
            case ast.For() | ast.AsyncFor():
                yield from uses_in(node.iter, node.target, *node.body, *node.orelse)
            case ast.Import() | ast.ImportFrom():
                yield from (NameUse(bound_by(alias), "set", node) for alias in node.names)
            case ast.Global():
                yield from (NameUse(name, "declare", node) for name in node.names)
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.Lambda():
                yield from _in_function(node)
            case ast.ClassDef():
                yield from uses_in(*node.decorator_list, *node.bases, *node.keywords)
                inner = list(uses_in(*node.body))
                own = set_by(inner) - read_first(use for use in inner if not use.is_deferred)
                yield from (
                    use
                    for use in inner
                    if use.is_deferred or (use.name not in own and use.action == "read")
                )
                yield NameUse(node.name, "set", node)
            case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
                own = set_by(uses_in(*(loop.target for loop in node.generators)))
                yield from uses_in(first := node.generators[0].iter)
                yield from (
                    use
                    for use in uses_in(*ast.iter_child_nodes(node))
                    if use.name not in own and use.node not in ast.walk(first)
                )
            case ast.ExceptHandler(name=str(name)):
                yield from (use for use in uses_in(node.type, *node.body) if use.name != name)
            case ast.MatchAs(name=str(name)) | ast.MatchStar(name=str(name)):
                yield NameUse(name, "set", node)
                yield from uses_in(*ast.iter_child_nodes(node))
            case _:
                yield from uses_in(*ast.iter_child_nodes(node))


def _in_function(node: ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda) -> Iterator[NameUse]:
    yield from uses_in(*getattr(node, "decorator_list", ()), node.args)
    yield from uses_in(getattr(node, "returns", None))
    inner = list(uses_in(*(node.body if isinstance(node.body, list) else [node.body])))
    own = set_by(inner) | {one.arg for one in ast.walk(node.args) if isinstance(one, ast.arg)}
    own -= {use.name for use in inner if use.action == "declare"}
    yield from (replace(use, is_deferred=True) for use in inner if use.name not in own)
    if not isinstance(node, ast.Lambda):
        yield NameUse(node.name, "set", node)


def bound_by(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


def set_by(uses: Iterable[NameUse]) -> set[str]:
    """The names that the code sets or deletes as it runs."""
    return {use.name for use in uses if use.action in ("set", "delete") and not use.is_deferred}


def read_first(uses: Iterable[NameUse]) -> set[str]:
    """The names that the code needs from outside."""
    own: set[str] = set()
    needed, later = set(), set()
    for use in uses:
        if use.action == "set" and not use.is_deferred:
            own.add(use.name)
        elif use.is_deferred and use.action == "read":
            later.add(use.name)
        elif use.action in ("read", "delete") and use.name not in own:
            needed.add(use.name)
    return needed | (later - own)


def words_in(*code: str) -> set[str]:
    return {word for piece in code for word in re.findall(r"\w+", piece)}
