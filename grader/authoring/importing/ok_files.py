"""Reads one test file of Otter or okpy, without running it."""

import ast
import re
import textwrap
from dataclasses import dataclass, field
from typing import Any

from grader.authoring.importing.editing import lines_of, without
from grader.authoring.importing.libraries import TOOLS, imported_by
from grader.authoring.importing.otter_tests import OldCase, OldQuestion
from grader.authoring.importing.scopes import parse
from grader.errors import GraderError

_SETTINGS = ("OK_FORMAT", "name", "points", "all_or_nothing")
_CASE_KEYS = ("name", "points", "hidden", "success_message", "failure_message")
_REMARK = re.compile(r"^\s*#\s*(explanation|choice):.*\n?", re.MULTILINE)
_LOCKED = re.compile(r"^\s*#\s*locked\s*$", re.MULTILINE)
_BARE_ERROR = re.compile(r"^((?:>>>|\.\.\.) .*)\n(\w*(?:Error|Exception)|StopIteration)$", re.M)


@dataclass
class OkFile:
    """A test file: either a dictionary of doctests, or functions in the exception style."""

    name: str
    table: dict[str, Any] | None = None
    functions: OldQuestion | None = None
    shared: str = ""
    """The code around the functions."""
    is_otters: bool = False
    """Whether it has something that only Otter knows."""
    notes: list[str] = field(default_factory=list)

    def questions(self, tool: str) -> list[OldQuestion]:
        if self.functions:
            return [self.functions]
        try:
            assert self.table is not None
            is_plain = len(suites := self.table["suites"]) == 1 and _is_doctest(suites[0])
            return (
                [self._for_otter(self.table)]
                if tool == "otter" and is_plain
                else self._for_okpy(self.table)
            )
        except (KeyError, TypeError, AttributeError) as error:
            raise GraderError(f"{self.name} is not a whole OK test: {error!r}.") from None

    def _for_otter(self, table: dict[str, Any]) -> OldQuestion:
        [suite] = table["suites"]
        cases = [
            _case(one["code"], one, is_hidden=True, set_up=suite.get("setup") or "")
            for one in suite["cases"]
        ]
        return OldQuestion(self.name, table.get("points"), cases, bool(table.get("all_or_nothing")))

    def _for_okpy(self, table: dict[str, Any]) -> list[OldQuestion]:
        """Each scored suite has an equal share, and earns it only if all its cases pass."""
        suites = [
            (suite, suite.get("scored", suite.get("type") != "wwpp")) for suite in table["suites"]
        ]
        scored, questions = sum(bool(is_scored) for _, is_scored in suites), []
        for number, (suite, is_scored) in enumerate(suites, 1):
            if not (is_scored or _is_doctest(suite)):
                self.notes.append(f"{self.name}: an unscored '{suite['type']}' suite was left out.")
                continue
            cases = [_okpy_case(suite, one) for one in suite["cases"]]
            points = table.get("points", 1) / scored if is_scored else 0
            name = f"{self.name}_suite_{number}" if len(suites) > 1 else self.name
            questions.append(OldQuestion(name, points, cases, all_or_nothing=True))
        return questions


def _is_doctest(suite: dict[str, Any]) -> bool:
    return bool(suite.get("type", "doctest") == "doctest")


def _case(code: str, keys: dict[str, Any], is_hidden: bool, **more: Any) -> OldCase:
    case = OldCase(
        code.strip("\n"), bool(keys.get("hidden", is_hidden)), keys.get("points"), **more
    )
    case.failure_message = str(keys.get("failure_message") or "")
    case.success_message = str(keys.get("success_message") or "")
    return case


def _okpy_case(suite: dict[str, Any], keys: dict[str, Any]) -> OldCase:
    code = textwrap.dedent(keys.get("code") or keys.get("question") or "")
    code = _BARE_ERROR.sub(
        r"\1  # doctest: +IGNORE_EXCEPTION_DETAIL\nTraceback (most recent call last):\n\2",
        _REMARK.sub("", code),
    )
    case = _case(code, keys | {"points": None}, is_hidden=False)
    case.set_up, case.tear_down = suite.get("setup") or "", suite.get("teardown") or ""
    if not _is_doctest(suite):
        case.fault = f"it is in a '{suite['type']}' suite, which is not a test of Python code"
    elif _LOCKED.search(code):
        case.fault = "it is locked, so its expected output is not in the file"
    return case


def read_ok_file(name: str, content: Any, place: str) -> OkFile | None:
    """`content` is a file's text, or a dictionary from a notebook. None if it holds no tests."""
    if isinstance(content, dict):
        return OkFile(name, content, is_otters=True)
    if not re.search(r"(?m)^test\s*=|\btest_case\b|^OK_FORMAT\b", content):
        return None
    try:
        tree = parse(content)
    except (SyntaxError, ValueError) as error:
        raise GraderError(f"{place} is not valid Python: {error}") from None
    settings: dict[str, Any] = {}
    cases, taken = [], []
    for statement in tree.body:
        match statement:
            case ast.Assign(targets=[ast.Name(id=key)]) if key in (*_SETTINGS, "test"):
                settings[key] = _literal(statement.value, place)
            case ast.FunctionDef(decorator_list=[ast.Call() as mark]) if _is_mark(mark):
                given = dict(zip(_CASE_KEYS, mark.args, strict=False))
                given |= {str(one.arg): one.value for one in mark.keywords}
                keys = {key: _literal(value, place) for key, value in given.items()}
                cases.append(_case(lines_of(content, statement), keys, False, is_function=True))
            case ast.Import() | ast.ImportFrom() if _is_of_otter(statement):
                pass
            case _:
                continue
        taken.append(statement)
    if isinstance(table := settings.get("test"), dict):
        is_otters = "OK_FORMAT" in settings or bool(re.search("_message|all_or_nothing", content))
        return OkFile(name, table, is_otters=is_otters or isinstance(table.get("points"), list))
    shared = without(content, taken).strip()
    if not cases or re.search(r"\btest_case\(", shared):
        raise GraderError(f"{place} has neither 'test = {{...}}' nor plain '@test_case' functions.")
    question = OldQuestion(
        name, settings.get("points"), cases, bool(settings.get("all_or_nothing"))
    )
    return OkFile(name, functions=question, shared=shared, is_otters=True)


def _is_mark(call: ast.Call) -> bool:
    return ast.unparse(call.func).rpartition(".")[2] == "test_case"


def _is_of_otter(statement: ast.stmt) -> bool:
    return all(one.partition(".")[0] in TOOLS for one in imported_by(ast.unparse(statement)))


def _literal(node: ast.expr, place: str) -> Any:
    class Arithmetic(ast.NodeTransformer):
        def visit_BinOp(self, inner: ast.BinOp) -> ast.AST:
            match inner:
                case ast.BinOp(
                    ast.Constant(int(a) | float(a)), ast.Div(), ast.Constant(int(b))
                ) if b:
                    return ast.Constant(a / b)
            return inner

    try:
        return ast.literal_eval(Arithmetic().visit(node))
    except (ValueError, TypeError):
        raise GraderError(
            f"{place}:{node.lineno}: this file is read and not run, so write plain values here."
        ) from None
