"""Cuts a file of tests down to what its public tests need, for the handout."""

import ast
import copy
from collections.abc import Collection

from grader.kinds.suites.reading import Function, SourceFile, required_parameters

SHARED_NAMES = "PUBLIC"


def public_part(
    file: SourceFile, tests: Collection[str], fixtures: Collection[str], is_graded: bool
) -> bytes:
    """The tests, the fixtures of those names, and all that they use, without comments.

    In graded mode, a helper or a piece of data could hold an answer, so its author must allow it.
    """
    statements = [_with_only(node, tests) for node in file.tree.body]
    roots = {test.partition(".")[0] for test in tests}
    needed = {*roots, *(node.name for node in file.automatic_fixtures), "pytestmark", "*"}
    needed |= {node.name for name, node in file.fixtures.items() if name in fixtures}
    kept: set[int] = set()
    while new := {n for n, node in enumerate(statements) if _sets(node) & needed} - kept:
        kept |= new
        needed |= {name for number in new for name in _uses(statements[number], file)}
    chosen = [statements[number] for number in sorted(kept)]
    for node in chosen if is_graded else ():
        _require_allowed(file, node, roots, needed)
    return ast.unparse(ast.Module(chosen, [])).encode()


def joined(parts: list[bytes]) -> bytes:
    """A handout has a part of a file for each question. This makes one file of them again."""
    if len(parts) == 1:
        return parts[0]
    statements: dict[str, ast.stmt] = {}
    for node in (node for part in parts for node in ast.parse(part).body):
        name = node.name if isinstance(node, ast.ClassDef) else ast.unparse(node)
        earlier = statements.setdefault(name, node)
        if (
            earlier is not node
            and isinstance(earlier, ast.ClassDef)
            and isinstance(node, ast.ClassDef)
        ):
            earlier.body += node.body
    return ast.unparse(ast.Module(list(statements.values()), [])).encode()


def parameters_in(content: bytes) -> set[str]:
    functions = (node for node in ast.walk(ast.parse(content)) if isinstance(node, Function))
    return {name for function in functions for name in required_parameters(function)}


def _with_only(node: ast.stmt, tests: Collection[str]) -> ast.stmt:
    if not isinstance(node, ast.ClassDef) or not any(t.startswith(f"{node.name}.") for t in tests):
        return node
    node = copy.copy(node)
    node.body = [
        member
        for member in node.body
        if not getattr(member, "name", "").startswith("test")
        or f"{node.name}.{getattr(member, 'name', '')}" in tests
    ]
    return node


def _sets(node: ast.stmt) -> set[str]:
    """The names that a statement binds, or may change."""
    if isinstance(node, Function | ast.ClassDef):
        return {node.name}
    if isinstance(node, ast.ImportFrom) and node.module == "__future__":
        return {"*"}
    names = set()
    for inner in ast.walk(node):
        if isinstance(inner, ast.alias):
            names.add((inner.asname or inner.name).partition(".")[0])
        elif isinstance(inner, Function | ast.ClassDef):
            names.add(inner.name)
        elif isinstance(getattr(inner, "ctx", None), ast.Store):
            names.add(_base_of(inner))
        elif isinstance(inner, ast.Expr) and isinstance(inner.value, ast.Call):
            names.add(_base_of(inner.value.func))
    return names


def _base_of(node: ast.AST) -> str:
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return getattr(node, "id", "")


def _uses(node: ast.stmt, file: SourceFile) -> set[str]:
    """A parameter or a local hides the file's own name, which may be the model answer's."""
    inner = list(ast.walk(node))
    names = {one.id for one in inner if isinstance(one, ast.Name)}
    if not isinstance(node, Function | ast.ClassDef):
        return names
    parameters = {one.arg for one in inner if isinstance(one, ast.arg)}
    stored = {one.id for one in inner if isinstance(one, ast.Name) and type(one.ctx) is ast.Store}
    stored -= {name for one in inner if isinstance(one, ast.Global) for name in one.names}
    above = {n.id for use in node.decorator_list for n in ast.walk(use) if isinstance(n, ast.Name)}
    texts = {one.value for one in inner if isinstance(one, ast.Constant)}  # For `usefixtures`.
    fixtures = {one.name for name, one in file.fixtures.items() if name in parameters | texts}
    return (names - parameters - stored) | above | fixtures


def _require_allowed(file: SourceFile, node: ast.stmt, tests: set[str], needed: set[str]) -> None:
    allowed = _allowed_names(file)
    imports = [one for one in ast.walk(node) if isinstance(one, ast.Import | ast.ImportFrom)]
    doubtful = {name for one in imports if any(file.imported_modules(one)) for name in _sets(one)}
    if not (node in imports or node in file.fixtures.values() or _is_harmless(node)):
        doubtful |= (_sets(node) & needed) - tests - {"pytestmark"}
    if isinstance(node, ast.ClassDef) and node.name in tests:
        members = (name for member in node.body for name in _sets(member))
        doubtful |= {name for name in members if not name.startswith(("test", "set", "tear"))}
    for name in sorted(doubtful - allowed)[:1]:
        raise file.fault(
            node,
            f"a public test uses `{name}`, so students would get it with the handout. If it gives "
            f'no answer away, add {SHARED_NAMES} = ["{name}"] to the file. If it does, make the '
            "test hidden",
        )


def _is_harmless(node: ast.stmt) -> bool:
    """A lone constant, such as a tolerance, or another name for a mark."""
    value = node.value if isinstance(node, ast.Assign | ast.AnnAssign) else None
    return isinstance(value, ast.Constant) or bool(
        value and ast.unparse(value).startswith("pytest.mark.")
    )


def _allowed_names(file: SourceFile) -> set[object]:
    lists = (node for node in file.tree.body if SHARED_NAMES in _sets(node))
    return {one.value for node in lists for one in ast.walk(node) if isinstance(one, ast.Constant)}
