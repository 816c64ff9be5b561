"""The handout that students got from another tool, before the assignment was imported."""

import json
import re
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, Literal

from grader.values.spec import Spec

Tool = Literal["nbgrader", "otter", "okpy"]

FOLDER = "old-handout"
METADATA = "grader"

_CHECK = re.compile(r"""(?<![\w"'])(?:check|grade)\(\s*(?:\w+\s*=\s*)?["']([^"'\n]{1,200})["']""")


class ImportedSpec(Spec):
    """What `grader import` keeps of the tool that an assignment came from."""

    tool: Tool
    """`nbgrader`, `otter` or `okpy`. Notebooks from its handout are graded as they were there."""
    seed: int | None = None
    """Otter's: the random numbers start again from it in every cell."""
    seed_variable: str | None = None
    """Otter's: this variable is set to the seed instead."""


@dataclass(frozen=True)
class OldCell:
    """A cell of the old handout, and its part in grading. Questions are given by name."""

    kind: Literal["code", "markdown"]
    source: str
    id: str = ""
    """nbgrader's `grade_id`."""
    locked: bool = False
    """A student's changes to it do not count."""
    tests: tuple[str, ...] = ()
    """The questions whose tests run here. If the cell is locked, they run in place of it."""
    runs: tuple[str, ...] = ()
    """The statements that still run when tests take its place."""
    answers: tuple[str, ...] = ()
    """The questions that are answered in it, for a person to mark."""
    tasks: tuple[str, ...] = ()
    """The questions that it sets, with no cell for the answer."""

    @property
    def roles(self) -> dict[str, Any]:
        """What its metadata holds."""
        return {one.name: value for one in fields(self)[2:] if (value := getattr(self, one.name))}


@dataclass(frozen=True)
class Imported:
    """Where an assignment came from."""

    spec: ImportedSpec
    handouts: dict[str, list[OldCell]]
    """By the notebook's name."""


def read_old_handout(path: Path) -> list[OldCell]:
    """Raises `ValueError`."""
    try:
        return [
            OldCell(
                cell["cell_type"],
                "".join(cell["source"]),
                **{
                    name: tuple(value) if isinstance(value, list) else value
                    for name, value in cell["metadata"].get(METADATA, {}).items()
                },
            )
            for cell in json.loads(path.read_bytes())["cells"]
        ]
    except (KeyError, TypeError, AttributeError) as error:
        raise ValueError(repr(error)) from None


def exercise_id(test: str) -> str:
    """For a test file of Otter or okpy, given as a notebook names it."""
    return re.sub(r"[^\w-]+", "-", test.rpartition("/")[2].removesuffix(".py")).strip("-")


def checked_in(code: str) -> list[str]:
    """The exercises that a cell checks, as in `grader.check("q1")` or `ok.grade("q1")`."""
    lines = (line.partition("#")[0] for line in code.split("\n") if "(" in line)
    return [exercise_id(name) for line in lines for name in _CHECK.findall(line)]


def visible_tests_label(question: str) -> str:
    """The first line of a new handout's cell that shows what an nbgrader test cell showed."""
    return f"# Tests for `{question}`. Grading runs its own copy of this cell."
