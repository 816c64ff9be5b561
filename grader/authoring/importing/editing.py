"""Changes pieces of Python code, and leaves its comments and layout as they are."""

import ast
from collections.abc import Callable, Iterable
from types import SimpleNamespace
from typing import Any

from grader.authoring.importing.scopes import parse

INDENT = "    "


def text_of(code: str, node: ast.AST) -> str:
    return ast.get_source_segment(code, node) or ""


def lines_of(code: str, statement: ast.stmt) -> str:
    """A whole statement, with its decorators."""
    return "\n".join(code.split("\n")[first_line(statement) - 1 : statement.end_lineno])


def first_line(statement: ast.stmt) -> int:
    return min(one.lineno for one in (statement, *getattr(statement, "decorator_list", ())))


def edited(code: str, edits: Iterable[tuple[Any, str]]) -> str:
    """Puts each text in the place of its node. The nodes must not overlap."""
    content = code.encode()
    starts = [0]
    for line in content.split(b"\n"):
        starts.append(starts[-1] + len(line) + 1)
    spans = {
        (starts[n.lineno - 1] + n.col_offset, starts[n.end_lineno - 1] + n.end_col_offset): text
        for n, text in edits
    }
    for (start, end), text in sorted(spans.items(), reverse=True):
        content = content[:start] + text.encode() + content[end:]
    return content.decode()


def without(code: str, statements: Iterable[ast.stmt]) -> str:
    """Takes out top-level statements."""
    spans = (SimpleNamespace(**vars(one) | {"lineno": first_line(one)}) for one in statements)
    blanked = edited(code, ((span, "\0") for span in spans)).split("\n")
    kept = [line for line in blanked if line.partition("#")[0].strip() != "\0"]
    return "\n".join(kept).replace("\0", "pass")


def indented(code: str) -> str:
    return _relined(code, lambda line: INDENT + line if line.strip() else "")


def body_of(code: str, function: ast.FunctionDef) -> str:
    """A function's body, moved to the left margin."""
    first = function.body[0]
    lines = code.split("\n")
    if lines[first.lineno - 1].encode()[: first.col_offset].strip():  # All on the line of `def`.
        return "\n".join(ast.unparse(statement) for statement in function.body)
    start, margin = first_line(first) - 1, lines[first_line(first) - 1][: first.col_offset]
    while not lines[start - 1].partition("#")[0].strip():
        start -= 1
    moved = _relined(code, lambda line: line.removeprefix(margin)).split("\n")
    return "\n".join(moved[start : function.end_lineno])


def _relined(code: str, change: Callable[[str], str]) -> str:
    """Changes each line, except inside a string whose value matters."""
    nodes = list(ast.walk(parse(code)))
    remarks = {node.value for node in nodes if isinstance(node, ast.Expr)}
    inside = {
        number
        for node in nodes
        if isinstance(node, ast.Constant | ast.JoinedStr) and node not in remarks
        for number in range(node.lineno + 1, (node.end_lineno or 0) + 1)
    }
    lines = enumerate(code.split("\n"), 1)
    return "\n".join(line if number in inside else change(line) for number, line in lines)


def quoted(text: str, margin: str) -> str:
    """A string literal of several lines, which `textwrap.dedent` turns back into the text."""
    lines = "".join(f"{margin}{line}\n" if line else "\n" for line in text.split("\n"))
    for quotes in ('"""', "'''"):
        if quotes not in text and not {"\r", "\0"} & set(text):
            return f"{'r' if chr(92) in text else ''}{quotes}\n{lines}{margin}{quotes}"
    return repr(text)


def call(function: str, arguments: Iterable[str], margin: str = "", end: str = "") -> str:
    """On one line if that is short, and otherwise with a line for each argument."""
    given = list(arguments)
    line = f"{margin}{function}({', '.join(given)}){end}"
    if len(line) <= 100 and "\n" not in line:
        return line
    inner = "".join(f"{margin}{INDENT}{argument},\n" for argument in given)
    return f"{margin}{function}(\n{inner}{margin}){end}"
