"""Reads the settings in a course's `nbgrader_config.py`, without running it."""

import ast
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from grader.authoring.importing.scopes import parse
from grader.errors import GraderError
from grader.text import decode

_FILE = "nbgrader_config.py"
_LEVELS_UP = 4
_SETTINGS = {
    "ClearSolutions.begin_solution_delimeter": "begin_solution",
    "ClearSolutions.end_solution_delimeter": "end_solution",
    "ClearSolutions.code_stub": "code_stub",
    "ClearSolutions.text_stub": "text_stub",
    "ClearHiddenTests.begin_test_delimeter": "begin_hidden",
    "ClearHiddenTests.end_test_delimeter": "end_hidden",
    "ClearMarkScheme.begin_mark_scheme_delimeter": "begin_scheme",
    "ClearMarkScheme.end_mark_scheme_delimeter": "end_scheme",
    "InstantiateTests.autotest_filename": "autotest_file",
    "InstantiateTests.autotest_delimiter": "autotest",
    "InstantiateTests.hashed_delimiter": "hashed",
    "IncludeHeaderFooter.header": "header",
    "IncludeHeaderFooter.footer": "footer",
    "ExecutePreprocessor.timeout": "timeout",
    "Execute.timeout": "timeout",
    "IgnorePattern.pattern": "stderr_pattern",
    "IgnorePattern.enabled": "ignores_stderr",
    "CourseDirectory.ignore": "ignore",
    "CourseDirectory.include": "include",
    "Autograde.exclude_overwriting": "students_files",
}


@dataclass(frozen=True)
class NbgraderConfig:
    """nbgrader's settings that shape a handout or a score, with its defaults."""

    root: Path
    """The course's folder."""
    begin_solution: str = "BEGIN SOLUTION"
    end_solution: str = "END SOLUTION"
    begin_hidden: str = "BEGIN HIDDEN TESTS"
    end_hidden: str = "END HIDDEN TESTS"
    begin_scheme: str = "BEGIN MARK SCHEME"
    end_scheme: str = "END MARK SCHEME"
    code_stub: str = "# YOUR CODE HERE\nraise NotImplementedError()"
    text_stub: str = "YOUR ANSWER HERE"
    autotest_file: str = "autotests.yml"
    autotest: str = "AUTOTEST"
    hashed: str = "HASHED"
    header: str = ""
    footer: str = ""
    timeout: float | None = 30
    stderr_pattern: str = ""
    ignores_stderr: bool = False
    ignore: tuple[str, ...] = ("*.pyc", "feedback")
    include: tuple[str, ...] = ("*",)
    students_files: dict[str, list[str]] = field(default_factory=dict)
    """By assignment: the files that students edit."""


def config_for(source: Path) -> NbgraderConfig:
    """From the nearest file in the assignment's folder or above it."""
    folders = [source, *source.parents][: _LEVELS_UP + 1]
    path = next((folder / _FILE for folder in folders if (folder / _FILE).is_file()), None)
    if path is None:
        return NbgraderConfig(source.parent.parent)
    try:
        tree = parse(decode(path.read_bytes()))
    except (SyntaxError, ValueError) as error:
        raise GraderError(f"{path} is not valid Python: {error}") from None
    config, constants = NbgraderConfig(path.parent), dict[str, ast.expr]()
    for node in ast.walk(tree):
        for target in node.targets if isinstance(node, ast.Assign) else ():
            assert isinstance(node, ast.Assign)
            if isinstance(target, ast.Name):
                constants[target.id] = node.value
            elif name := _SETTINGS.get(setting := ast.unparse(target).partition(".")[2]):
                written = constants.get(getattr(node.value, "id", ""), node.value)
                try:
                    config = replace(config, **{name: _value(written, getattr(config, name))})
                except (ValueError, TypeError):
                    raise GraderError(
                        f"{path}:{node.lineno}: this file is read and not run, so write "
                        f"{setting} as a plain value."
                    ) from None
    return config


def _value(node: ast.expr, default: Any) -> Any:
    if isinstance(node, ast.Call) and ast.unparse(node.func) == "dict" and not node.args:
        value: Any = {one.arg: ast.literal_eval(one.value) for one in node.keywords}
    else:
        value = ast.literal_eval(node)
    if isinstance(value, dict) and isinstance(default, str):  # A stub for each language.
        value = value.get("python", default)
    if any(isinstance(default, kind) != isinstance(value, kind) for kind in (str, dict)):
        raise TypeError(value)
    return tuple(value) if isinstance(value, list) else value
