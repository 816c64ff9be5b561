"""Divides an Otter master notebook into its settings, its questions and the cells between them.

It reads today's format of raw cells, and the older one with `BEGIN QUESTION` in Markdown.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

import yaml

from grader.authoring.importing.otter_solutions import WRITTEN_SOLUTION, without_ignored
from grader.errors import GraderError

TEST_CONFIG = re.compile(
    r"""\s*(?:.\s*=\s*)?"{1,3}\s*#\s*BEGIN\s*TEST\s*CONFIG.*\n((?s:.*?))^"{1,3}\s*#\s*END\s*TEST.*\n?""",
    re.IGNORECASE | re.MULTILINE,
)

_BOUNDARY = re.compile(r"#\s+(begin|end)\s+(question|prompt|solution|tests)", re.IGNORECASE)
_SETTINGS = re.compile(r"#\s+assignment\s+config", re.IGNORECASE)
_IGNORED = re.compile(r"##?\s*ignore", re.IGNORECASE)
_FENCED = re.compile(r"^[ \t]*```otter[ \t]*\n(.*?)^[ \t]*```[ \t]*$", re.MULTILINE | re.DOTALL)
_OLD_BLOCK = re.compile(
    r"^[ \t]*```\s*\n\s*BEGIN (QUESTION|ASSIGNMENT)[ \t]*\n(.*?)^[ \t]*```",
    re.MULTILINE | re.DOTALL,
)
_OLD_TEST = re.compile(r"##?\s*(hidden\s*)?test\b", re.IGNORECASE)


@dataclass(frozen=True)
class MasterCell:
    """A cell of the master notebook, and the block that it stands in."""

    kind: str
    source: str
    place: str
    block: str = ""
    """`prompt`, `solution` or `tests`, if it is in one."""
    output: str = ""
    tags: tuple[str, ...] = ()


@dataclass
class MasterQuestion:
    """A question's settings and cells."""

    settings: dict[str, Any]
    cells: list[MasterCell] = field(default_factory=list)


@dataclass
class Master:
    """A whole master notebook."""

    settings: dict[str, Any] = field(default_factory=dict)
    entries: list[MasterCell | MasterQuestion] = field(default_factory=list)
    is_old: bool = False


def is_master(notebook: Any) -> bool:
    cells = list(_cells(notebook, ""))
    return _has_blocks(cells) or any(_old_block(cell) for cell in cells)


def divided(notebook: Any, name: str) -> Master:
    cells = list(_cells(notebook, name))
    return _by_blocks(cells) if _has_blocks(cells) else _by_old_format(cells)


def settings_in(text: str, place: str) -> dict[str, Any]:
    try:
        settings = yaml.safe_load(text) or {}
    except yaml.YAMLError as error:
        raise GraderError(f"{place} is not valid YAML: {' '.join(str(error).split())}") from None
    if not isinstance(settings, dict):
        raise GraderError(f"{place} should hold settings such as 'name: q1'.")
    return settings


def _has_blocks(cells: list[MasterCell]) -> bool:
    raw = (cell.source for cell in cells if cell.kind == "raw")
    return any(_BOUNDARY.match(text) or _SETTINGS.match(text) for text in raw)


def _old_block(cell: MasterCell) -> re.Match[str] | None:
    return _OLD_BLOCK.search(cell.source) if cell.kind == "markdown" else None


def _cells(notebook: Any, name: str) -> Iterator[MasterCell]:
    for number, raw in enumerate(notebook.cells, 1):
        place, tags = f"{name}, cell {number}", tuple(raw.metadata.get("tags") or ())
        if _IGNORED.match(raw.source):
            continue
        if raw.cell_type == "markdown" and len(pieces := _FENCED.split(raw.source)) > 1:
            for position, piece in enumerate(pieces):
                if piece.strip():
                    yield MasterCell("raw" if position % 2 else "markdown", piece.strip(), place)
            continue
        output = "".join(
            "".join(one.get("text", "") or (one.get("data") or {}).get("text/plain", ""))
            for one in raw.get("outputs") or ()
            if one.get("name") != "stderr"
        )
        yield MasterCell(raw.cell_type, without_ignored(raw.source), place, "", output, tags)


def _question(text: str, place: str) -> MasterQuestion:
    settings = settings_in(text, place)
    if not str(settings.get("name") or "").strip():
        raise GraderError(f"{place}: the question has no name. Add one, as in 'name: q1'.")
    return MasterQuestion(settings | {"name": str(settings["name"])})


def _by_blocks(cells: list[MasterCell]) -> Master:
    master, open_blocks = Master(), list[str]()
    for cell in cells:
        boundary = _BOUNDARY.match(cell.source) if cell.kind == "raw" else None
        if cell.kind == "raw" and _SETTINGS.match(cell.source):
            master.settings |= settings_in(cell.source, cell.place)
        elif boundary and boundary[1].lower() == "end":
            if open_blocks[-1:] != [boundary[2].lower()]:
                raise GraderError(f"{cell.place}: '{boundary[0]}' does not end the block above it.")
            open_blocks.pop()
        elif boundary:
            if len(open_blocks) != (0 if boundary[2].lower() == "question" else 1):
                raise GraderError(
                    f"{cell.place}: '{boundary[0]}' cannot start here. Is an end missing?"
                )
            if not open_blocks:
                master.entries.append(_question(cell.source, cell.place))
            open_blocks.append(boundary[2].lower())
        elif open_blocks and isinstance(question := master.entries[-1], MasterQuestion):
            question.cells.append(replace(cell, block="".join(open_blocks[1:])))
        elif _BOUNDARY.fullmatch(cell.source.strip()):
            raise GraderError(f"{cell.place}: '{cell.source.strip()}' must be a raw cell.")
        else:
            master.entries.append(cell)
    if open_blocks:
        raise GraderError(f"{cells[-1].place}: '# END {open_blocks[-1].upper()}' is missing.")
    return master


def _by_old_format(cells: list[MasterCell]) -> Master:
    """A question is its Markdown cell, one cell for the answer, and then its tests."""
    master, question, is_answered = Master(is_old=True), None, False
    for cell in cells:
        block = _old_block(cell)
        is_test = cell.kind == "code" and (
            _OLD_TEST.match(cell.source) or TEST_CONFIG.match(cell.source)
        )
        is_solution = cell.kind == "markdown" and WRITTEN_SOLUTION.search(cell.source)
        if block and block[1] == "ASSIGNMENT":
            master.settings |= settings_in(block[2], cell.place)
        elif block:
            question, is_answered = _question(block[2], cell.place), False
            text = cell.source.replace(block[0], "")
            question.cells.append(MasterCell("markdown", text, cell.place))
            master.entries.append(question)
        elif is_test and question:
            question.cells.append(replace(cell, block="tests"))
            is_answered = True
        elif is_test:
            raise GraderError(f"{cell.place}: this test is outside every question.")
        elif question and not is_answered:
            is_prompt = question.settings.get("manual") and cell.kind != "code" and not is_solution
            is_given = cell.kind != "code" and not (is_prompt or is_solution)
            question.cells.append(
                replace(cell, block="prompt" if is_prompt else "" if is_given else "solution")
            )
            is_answered = not is_prompt
        else:
            question = None
            master.entries.append(replace(cell, block="solution" if is_solution else ""))
    return master
