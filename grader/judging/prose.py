"""Finds the words that a student wrote for a question that a person marks."""

import re
from collections.abc import Iterable
from functools import lru_cache

from grader.course.key import Key
from grader.course.model import Part
from grader.course.statement import CLOSING_HEADING, statement
from grader.judging.planning import Notebook
from grader.kinds.question import PROSE_PLACEHOLDER

MAX_PROSE = 50_000

_MARKER = re.compile(r"\W{0,6}your answer\W{1,6}(\w+)\W{0,6}?\)[*_: ]*", re.IGNORECASE)
_HEADING = re.compile(r"\s{0,3}(#{1,6}\s|<h[1-6])")
_STOCK = ("your answer here", "write your answer here", "type your answer here", "todo", "")


def prose_for(part: Part, key: Key, notebook: Notebook) -> str | None:
    """None if nothing was written. Empty if something was, but nowhere that can be told."""
    printed = _printed_lines(key)
    sections = notebook.sections_of(part.exercise)
    indexes = [i for section in sections for i in section.cells] or range(len(notebook.cells))
    lines = [line for index in indexes for line in _lines(notebook, index)]
    marked = _after_marker(lines, part.variable)
    text = _own(lines if marked is None else marked, printed)
    if not sections:
        return (text if marked is not None else "") if text else None
    if not text and marked is not None:
        text = _unclaimed(lines, printed)
    return text or _stray(notebook, indexes[0], marked or [], printed) or None


def _lines(notebook: Notebook, index: int) -> list[str]:
    cell = notebook.cells[index]
    lines = cell.source[:MAX_PROSE].splitlines()
    if cell.kind == "code" and not all(line.startswith("#") for line in lines if line.strip()):
        return []
    if cell.kind == "code" or cell.line is not None:
        lines = [re.sub(r"^# ?", "", line) for line in lines]
    return [*lines, ""]


def _after_marker(lines: list[str], variable: str) -> list[str] | None:
    """The lines from the handout's "Your answer (`variable`)" to the next such, or a heading."""
    found: list[str] | None = None
    is_inside = False
    for line in lines:
        if marker := _MARKER.match(line):
            is_inside = marker[1] == variable
            found = [*(found or []), line[marker.end() :]] if is_inside else found
        elif is_inside and found is not None:
            is_inside = not re.match(r"#{1,2}\s", line)
            if is_inside:
                found.append(line)
    return found


def _unclaimed(lines: list[str], printed: set[str]) -> str:
    """Words written in the section, but above every marker."""
    first = next(number for number, line in enumerate(lines) if _MARKER.match(line))
    return _own(lines[:first], printed)


def _stray(notebook: Notebook, start: int, marked: list[str], printed: set[str]) -> str:
    """Words typed as a heading, or further down under a heading of the student's own."""
    claimed = {index for section in notebook.sections for index in section.cells}
    loose = [
        index
        for index, cell in enumerate(notebook.cells)
        if index > start and index not in claimed and cell.kind != "code"
    ]
    lines = [*marked, *(line for index in loose for line in _lines(notebook, index))]
    return _own((line.lstrip("# ") for line in lines), printed)


def _own(lines: Iterable[str], printed: set[str]) -> str:
    kept = [
        line
        for line in lines
        if not line.strip()
        or not (_is_heading(line) or _MARKER.fullmatch(line) or _bare(line) in printed)
    ]
    return re.sub(r"\n{3,}", "\n\n", "\n".join(kept)).strip()[:MAX_PROSE]


def _is_heading(line: str) -> bool:
    """A long one is an answer that was typed after a #."""
    return bool(_HEADING.match(line)) and len(line.split()) <= 12


@lru_cache(maxsize=8)
def _printed_lines(key: Key) -> set[str]:
    texts = [*key.prompts.values(), PROSE_PLACEHOLDER, CLOSING_HEADING, *_STOCK]
    texts += [statement(part, key[part.variable]) for part in key.assignment.parts]
    return {_bare(line) for text in texts for line in text.split("\n")}


def _bare(line: str) -> str:
    return " ".join(re.findall(r"\w+", line.replace("_", " ").casefold()))
