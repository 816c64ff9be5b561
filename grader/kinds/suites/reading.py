"""Reads a file of pytest tests without running it: its tests, their marks and their parameters."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from grader.text import suggestion
from grader.values.errors import KeyFaultError

Function = ast.FunctionDef | ast.AsyncFunctionDef
MARKS = ("public", "hidden", "sample", "weight", "message")
_PYTESTS_MARKS = ("parametrize", "skip", "skipif", "xfail", "usefixtures", "filterwarnings")
_FIXTURES = frozenset(
    """self cls student student_module credit request pytestconfig monkeypatch capsys capsysbinary
    capfd capfdbinary caplog recwarn subtests tmp_path tmp_path_factory tmpdir tmpdir_factory
    record_property""".split()  # noqa: SIM905
)


@dataclass(frozen=True)
class WeightedTest:
    """One test function, as its marks describe it."""

    name: str
    """As `module.function`, or `module.Class.method`."""
    is_public: bool
    is_sample: bool = False
    weight: float = 1
    on_failure: str = ""
    on_success: str = ""

    @property
    def short_name(self) -> str:
        return self.name.rpartition(".")[2]


class SourceFile:
    """One Python file of a course."""

    def __init__(self, path: str, content: bytes) -> None:
        """`path` is within the course, as in `reference/structures.py`."""
        self.path, self.content = path, content
        try:
            self.tree = ast.parse(content)
        except (SyntaxError, ValueError) as error:
            place = f"{path}:{getattr(error, 'lineno', 1)}"
            raise KeyFaultError(f"{place}: {getattr(error, 'msg', error)}; mend it") from None

    @property
    def module(self) -> str:
        return self.path.removeprefix("reference/").removesuffix(".py").replace("/", ".")

    @cached_property
    def functions(self) -> dict[str, tuple[Function, ast.ClassDef | None]]:
        """By name, or by `Class.method`."""
        found: dict[str, tuple[Function, ast.ClassDef | None]] = {}
        for node in self.tree.body:
            if isinstance(node, Function):
                if node.name in found and node.name.startswith("test"):
                    raise self.fault(node, f"a second `{node.name}` hides the first; rename it")
                found[node.name] = node, None
            for method in node.body if isinstance(node, ast.ClassDef) else ():
                if isinstance(method, Function):
                    found[f"{node.name}.{method.name}"] = method, node  # type: ignore[attr-defined, assignment]
        return found

    @cached_property
    def fixtures(self) -> dict[str, Function]:
        return {
            _options_of(use).get("name", node.name): node
            for node, _ in self.functions.values()
            for use in node.decorator_list
            if _last_name(use) == "fixture"
        }

    @cached_property
    def automatic_fixtures(self) -> list[Function]:
        return list(filter(_is_automatic, self.fixtures.values()))

    def tests_named(self, name: str) -> list[str]:
        """A function; or all the tests of a class, or of the file if the name is empty."""
        if name in self.functions:
            return [name]
        prefix = f"{name}." if name else ""
        tests = [n for n in self.functions if n.startswith(prefix) and self._is_test(n, not name)]
        if not name:
            self._require_plain_tests()
        if not tests:
            what = f"test '{name}'; {suggestion(name, self.functions)}"
            raise KeyFaultError(f"{self.path} has no {what if name else 'function named test_...'}")
        return tests

    def described(self, name: str, is_public: bool) -> WeightedTest:
        """`is_public` holds for a test that has no mark to say."""
        test = WeightedTest(f"{self.module}.{name}", is_public)
        if isinstance(node := self.functions[name][0], ast.AsyncFunctionDef):
            raise self.fault(node, "a test cannot be `async`; call `asyncio.run` in a plain one")
        for mark, use in self._marks_on(name):
            if mark in ("public", "hidden", "sample"):
                test = replace(test, is_public=mark != "hidden", is_sample=mark == "sample")
            elif mark == "weight":
                test = replace(test, weight=self._weight(use))
            elif mark == "message":
                test = replace(test, **self._messages(use))
            elif mark not in _PYTESTS_MARKS and (near := suggestion(mark, MARKS)).startswith("did"):
                raise self.fault(use, f"there is no mark '{mark}'; {near}")
        return replace(test, weight=0) if test.is_sample else test

    def parameters(self, name: str, fixtures: dict[str, Function]) -> list[str]:
        """Those, of a test and of its fixtures, that a given or a student's variable must fill."""
        parametrized = {
            word
            for mark, use in self._marks_on(name)
            if mark == "parametrize" and isinstance(use, ast.Call) and use.args
            for text in ast.walk(use.args[0])
            if isinstance(text, ast.Constant)
            for word in str(text.value).replace(",", " ").split()
        }
        found: dict[str, None] = {}
        seen = {
            text.value
            for mark, use in self._marks_on(name)
            for text in ast.walk(use)
            if mark == "usefixtures" and isinstance(text, ast.Constant) and text.value in fixtures
        }
        waiting = [self.functions[name][0], *(fixtures[str(one)] for one in sorted(map(str, seen)))]
        waiting += filter(_is_automatic, fixtures.values())
        for function in waiting:
            for parameter in required_parameters(function):
                if parameter in parametrized or parameter in _FIXTURES:
                    continue
                if parameter not in fixtures or fixtures[parameter] is function:
                    found[parameter] = None
                elif parameter not in seen:
                    seen.add(parameter)
                    waiting.append(fixtures[parameter])
        return list(found)

    @cached_property
    def _imports(self) -> list[ast.AST]:
        return [one for one in ast.walk(self.tree) if isinstance(one, ast.Import | ast.ImportFrom)]

    def imported_modules(self, within: ast.AST | None = None) -> Iterator[str]:
        """The paths of the course's own files that it may import."""
        package = self.path.split("/")[:-1]
        for node in ast.walk(within) if within else self._imports:
            names: list[str] = []
            if isinstance(node, ast.Import):
                names = [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom):
                base = package[: len(package) - node.level + 1] if node.level else []
                start = ".".join([*base, *filter(None, [node.module])])
                names = [start, *(f"{start}.{alias.name}" for alias in node.names)]
            for name in names:
                if name.partition(".")[0] == "reference":
                    yield from (name.replace(".", "/") + end for end in (".py", "/__init__.py"))

    def fault(self, node: ast.AST, message: str) -> KeyFaultError:
        return KeyFaultError(f"{self.path}:{getattr(node, 'lineno', 1)}: {message}")

    def _is_test(self, name: str, by_class_name: bool) -> bool:
        node, owner = self.functions[name]
        is_case = not (owner and by_class_name) or owner.name.startswith("Test") or owner.bases
        return node.name.startswith("test") and node not in self.fixtures.values() and bool(is_case)

    def _require_plain_tests(self) -> None:
        """pytest would find these too, and a test that is left out would change the marks."""
        for node in self.tree.body:
            if isinstance(node, ast.ClassDef):
                bases = [ast.unparse(base) for base in node.bases]
                is_made = any(b != "object" and not b.endswith("TestCase") for b in bases)
                is_made &= node.name.startswith("Test")
            elif isinstance(node, ast.ImportFrom):
                is_made = any((a.asname or a.name).startswith("test_") for a in node.names)
            else:
                inner = [] if isinstance(node, Function) else list(ast.walk(node))
                is_made = any(
                    getattr(one, "id", "") == "globals"
                    or (isinstance(one, Function) and one.name.startswith("test"))
                    for one in inner
                )
            if is_made:
                raise self.fault(node, "write each test with `def`, at the top level or in a class")

    def _marks_on(self, name: str) -> Iterator[tuple[str, ast.expr]]:
        """The file's, the class's and then the function's own, so that the nearest comes last."""
        node, owner = self.functions[name]
        assigned = {
            target.id: statement.value
            for statement in self.tree.body
            if isinstance(statement, ast.Assign)
            for target in statement.targets
            if isinstance(target, ast.Name)
        }
        of_file = assigned.get("pytestmark")
        uses = list(getattr(of_file, "elts", [of_file] if of_file else []))
        for use in (*uses, *(owner.decorator_list if owner else ()), *node.decorator_list):
            called = use.func if isinstance(use, ast.Call) else use
            meant = assigned.get(getattr(called, "id", ""), called)
            if mark := _mark_name(meant):
                yield mark, meant if isinstance(meant, ast.Call) else use
                self._require_no_inner_marks(use, assigned)

    def _require_no_inner_marks(self, use: ast.expr, assigned: dict[str, ast.expr]) -> None:
        parts = [*getattr(use, "args", ()), *getattr(use, "keywords", ())]
        for part in [assigned.get(getattr(one, "id", ""), one) for one in parts]:
            for inner in ast.walk(part):
                if isinstance(inner, ast.Attribute) and _mark_name(inner) in MARKS:
                    cure = "put that case in a test of its own"
                    raise self.fault(inner, f"'{inner.attr}' is for a whole test; {cure}")

    def _weight(self, use: ast.expr) -> float:
        match self._literals(use):
            case [int(weight) | float(weight)], {} if weight >= 0:
                return weight
        raise self.fault(use, "give the weight as a number, as in weight(2)")

    def _messages(self, use: ast.expr) -> dict[str, Any]:
        texts, options = self._literals(use)
        if len(texts) > 1 or options.keys() - {"passed"} or not (texts or options):
            raise self.fault(use, 'write it as message("on failure", passed="on success")')
        return {
            "on_failure": "".join(map(str, texts)),
            "on_success": str(options.get("passed", "")),
        }

    def _literals(self, use: ast.expr) -> tuple[list[Any], dict[Any, Any]]:
        try:
            arguments = [ast.literal_eval(one) for one in getattr(use, "args", ())]
            return arguments, {
                k.arg: ast.literal_eval(k.value) for k in getattr(use, "keywords", ())
            }
        except ValueError:
            raise self.fault(use, "write this mark's value out, without names or sums") from None


@lru_cache(maxsize=256)
def _parsed(path: str, content: bytes) -> SourceFile:
    return SourceFile(path, content)


def source_file(course: Path, path: str) -> SourceFile | None:
    return _parsed(path, (course / path).read_bytes()) if (course / path).is_file() else None


def find_tests(course: Path, name: str) -> tuple[SourceFile, list[str]]:
    """The file that a name such as `structures.test_stack` is in, and the tests that it means."""
    words = name.removeprefix("reference/").replace(".py::", ".").removesuffix(".py")
    parts = words.replace("::", ".").replace("/", ".").split(".")
    for length in range(len(parts), 0, -1) if all(map(str.isidentifier, parts)) else ():
        if file := source_file(course, f"reference/{'/'.join(parts[:length])}.py"):
            return file, file.tests_named(".".join(parts[length:]))
    modules = [path.stem for path in course.glob("reference/[!_]*.py")]
    raise KeyFaultError(f"there is no reference/{parts[0]}.py; {suggestion(parts[0], modules)}")


def required_parameters(function: Function) -> list[str]:
    arguments = function.args
    plain = arguments.args[: len(arguments.args) - len(arguments.defaults)]
    keywords = zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True)
    names = [one.arg for one in (*plain, *(one for one, default in keywords if default is None))]
    patches = [use for use in function.decorator_list if _passes_a_mock(use)]
    first = int(names[:1] == ["self"])
    return names[first + len(patches) :]


def _is_automatic(fixture: Function) -> bool:
    return any(_options_of(use).get("autouse") for use in fixture.decorator_list)


def _passes_a_mock(use: ast.expr) -> bool:
    if not isinstance(use, ast.Call) or any(option.arg == "new" for option in use.keywords):
        return False
    return ast.unparse(use.func).endswith(("patch", "patch.object")) and len(use.args) == (
        2 if _last_name(use) == "object" else 1
    )


def _last_name(use: ast.expr) -> str:
    called = use.func if isinstance(use, ast.Call) else use
    return str(getattr(called, "attr", None) or getattr(called, "id", ""))


def _mark_name(use: ast.expr) -> str:
    called = use.func if isinstance(use, ast.Call) else use
    is_mark = isinstance(called, ast.Attribute) and _last_name(called.value) == "mark"
    return _last_name(called) if is_mark else ""


def _options_of(use: ast.expr) -> dict[Any, Any]:
    options = getattr(use, "keywords", ())
    return {one.arg: one.value.value for one in options if isinstance(one.value, ast.Constant)}
