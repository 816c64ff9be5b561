"""Tells the handout's own text from the student's, and finds where each question stands in it."""

import re
from functools import lru_cache

from grader.course.key import Key
from grader.course.model import Part
from grader.course.statement import CLOSING_HEADING, statement
from grader.intake.given import GivenCells
from grader.intake.sections import headings, last_cell_for
from grader.judging.planning import Notebook
from grader.kinds.question import PICTURE_PLACEHOLDER, PROSE_PLACEHOLDER

ANSWER_MARKER = re.compile(r"\W{0,6}your answer\W{1,6}(\w+)\W{0,6}?\)[*_: ]*", re.IGNORECASE)

_OPENING = re.compile(
    rf"^(?:# ?)?(?:\*\*`(\w+)[^`\n]*`\*\* \(|{ANSWER_MARKER.pattern})", re.IGNORECASE | re.MULTILINE
)
_STATEMENT = re.compile(r"\*\*`[^`\n]+`\*\* \(")
_RULE = re.compile(r"\*[^*].*\*")
_STOCK = ("your answer here", "write your answer here", "type your answer here", "todo", "")


@lru_cache(maxsize=8)
def given_cells(key: Key) -> GivenCells:
    return GivenCells(key.assignment)


@lru_cache(maxsize=8)
def printed_lines(key: Key) -> set[str]:
    """Each line of the handout's text, as `bare` gives it."""
    texts = [
        *key.prompts.values(),
        PROSE_PLACEHOLDER,
        PICTURE_PLACEHOLDER,
        CLOSING_HEADING,
        *_STOCK,
    ]
    texts += [cell.source for cell in given_cells(key).cells if cell.kind == "markdown"]
    texts += [statement(part, key[part.label]) for part in key.assignment.parts]
    return {bare(line) for text in texts for line in text.split("\n")}


def without_rule(lines: list[str]) -> list[str]:
    """A question's cell without its rule, which the handout may word as the spec no longer does."""
    if not (lines and _STATEMENT.match(lines[0])):
        return lines
    rule = next((line for line in lines if _RULE.fullmatch(line.strip())), None)
    return [line for line in lines if line is not rule]


def bare(line: str) -> str:
    return " ".join(re.findall(r"\w+", line.replace("_", " ").casefold()))


def read_after(part: Part, notebook: Notebook) -> int | None:
    """The cell after which the answer was read. None if that was the end of the file."""
    return last_cell_for(part.variable, notebook.sections_of(part.exercise), notebook.cells)


def exercise_cells(part: Part, notebook: Notebook) -> list[int]:
    """The cells of its exercise; or, where that has no heading, all that are in no other's."""
    own = [index for section in notebook.sections_of(part.exercise) for index in section.cells]
    taken = {index for section in notebook.sections for index in section.cells}
    return own or [index for index in range(len(notebook.cells)) if index not in taken]


def question_cells(part: Part, notebook: Notebook) -> list[int] | None:
    """From the question's own words to the next question's. None if the notebook lacks them."""
    found, current = [], None
    for index in exercise_cells(part, notebook):
        cell = notebook.cells[index]
        if cell.kind != "code" and (openings := _OPENING.findall(cell.source)):
            current = "".join(openings[-1])
        if current == part.variable:
            found.append(index)
    return found or None


def is_in_own_part(index: int, key: Key, notebook: Notebook) -> bool:
    """Whether a cell is outside every exercise, or under a heading that the student added."""
    section = next((one for one in notebook.sections if index in one.cells), None)
    return section is None or any(
        level and bare(text) not in printed_lines(key)
        for earlier in section.cells[1:]
        if earlier < index
        for level, text in headings(notebook.cells[earlier])
    )
