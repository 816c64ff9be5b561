"""Tells a broken test from one that a student's value made fail.

An error is the test's own if the expression that raised it rests on nothing of the student's.
"""

import ast
import linecache
import symtable
from collections.abc import Container, Iterator
from functools import cache
from itertools import islice
from types import ModuleType, TracebackType

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_BLOCKS = ("body", "orelse", "finalbody", "handlers", "cases")


def is_tests_own(error: BaseException, folder: str, own_parameters: Container[str]) -> bool:
    """`folder` holds the tests. `own_parameters` are those that the student does not fill."""
    if isinstance(error, AttributeError) and type(error.obj) is ModuleType:
        return True
    if isinstance(error, NameError | ImportError | SyntaxError):
        return not isinstance(error, UnboundLocalError)
    rests_on_student, is_first = False, True
    for entry in _entries(error.__traceback__):
        file = entry.tb_frame.f_code.co_filename
        if not file.startswith(folder) or (function := _function_at(file, entry.tb_lineno)) is None:
            continue
        theirs = set(_changing_globals(file))
        for node in ast.walk(function):
            if isinstance(node, ast.arg):
                is_inner = node not in ast.walk(function.args)
                is_theirs = node.arg not in own_parameters if is_first else rests_on_student
                theirs |= {node.arg} if is_inner or is_theirs else set()
        _spread(function, theirs, _globals_in(file))
        failing = list(_nodes_at(function, entry))
        is_deliberate = any(isinstance(node, ast.Raise) for node in failing)
        rests_on_student = is_deliberate or any(_names(node) & theirs for node in failing)
        is_first = False
    return not rests_on_student


def _entries(entry: TracebackType | None) -> Iterator[TracebackType]:
    while entry:
        yield entry
        entry = entry.tb_next


@cache
def _tree(file: str) -> ast.Module:
    return ast.parse("".join(linecache.getlines(file)))


def _function_at(file: str, line: int) -> ast.FunctionDef | ast.AsyncFunctionDef | None:
    """The outermost."""
    functions = (node for node in ast.walk(_tree(file)) if isinstance(node, _FUNCTIONS))
    return next((f for f in functions if f.lineno <= line <= (f.end_lineno or 0)), None)


@cache
def _globals_in(file: str) -> set[str]:
    table = symtable.symtable("".join(linecache.getlines(file)), file, "exec")
    return set(table.get_identifiers())


@cache
def _changing_globals(file: str) -> set[str]:
    """An earlier test may have left something of the student's in these."""
    names: set[str] = set()
    for function in (node for node in ast.walk(_tree(file)) if isinstance(node, _FUNCTIONS)):
        for node in ast.walk(function):
            if isinstance(node, ast.Global):
                names.update(node.names)
            elif isinstance(node, ast.Attribute | ast.Subscript) and type(node.ctx) is ast.Store:
                names |= _names(node.value) & _globals_in(file)
    return names


def _names(node: ast.AST) -> set[str]:
    return {inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name)}


def _spread(function: ast.AST, theirs: set[str], module_names: set[str]) -> None:
    """A local rests on the student if it is set from, under, or beside something that does."""
    nodes = list(ast.walk(function))
    local = {n.id for n in nodes if isinstance(n, ast.Name) and type(n.ctx) is ast.Store}
    local |= {n.arg for n in nodes if isinstance(n, ast.arg)} - module_names
    links = []
    for node in nodes[1:]:
        if isinstance(node, (*_FUNCTIONS, ast.ClassDef)):
            links.append((_names(node), {node.name}))
        elif isinstance(node, ast.ExceptHandler) and node.name:
            theirs.add(node.name)
        elif isinstance(node, ast.stmt) and not isinstance(node, ast.Assert):
            links.append((_names_in_head(node), _names(node) & local))
            if isinstance(node, ast.With):  # As in `with pytest.raises(...) as caught`.
                links.append((_names(node), _names_in_head(node) & local))
    while new := {name for reads, sets in links if reads & theirs for name in sets} - theirs:
        theirs |= new


def _names_in_head(statement: ast.stmt) -> set[str]:
    parts = [value for name, value in ast.iter_fields(statement) if name not in _BLOCKS]
    nodes = [one for part in parts for one in (part if isinstance(part, list) else [part])]
    return {name for node in nodes if isinstance(node, ast.AST) for name in _names(node)}


def _nodes_at(function: ast.AST, entry: TracebackType) -> Iterator[ast.AST]:
    """The expression that was running, or failing that, the statements on its line."""
    positions = entry.tb_frame.f_code.co_positions()
    span = next(islice(positions, entry.tb_lasti // 2, None))
    placed = [node for node in ast.walk(function) if isinstance(node, ast.expr | ast.stmt)]
    exact = [n for n in placed if (n.lineno, n.end_lineno, n.col_offset, n.end_col_offset) == span]
    yield from exact or (
        node
        for node in placed
        if node.lineno <= entry.tb_lineno <= (node.end_lineno or 0) and not hasattr(node, "body")
    )
