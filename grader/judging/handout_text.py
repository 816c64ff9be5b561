"""Tells the handout's own text from the student's, and finds where each question stands in it."""

import re
from functools import lru_cache

from grader.course.key import Key
from grader.course.model import Part
from grader.course.statement import CLOSING_HEADING, starter_of, statement
from grader.intake.given import GivenCells
from grader.intake.sections import headings, last_cell_for
from grader.judging.planning import Notebook
from grader.kinds.question import PICTURE_PLACEHOLDER, PROSE_PLACEHOLDER

ANSWER_MARKER = re.compile(r"\W{0,6}your answer\W{1,6}(\w+)\W{0,6}?\)[*_: ]*", re.IGNORECASE)

_OPENING = re.compile(
    rf"^(?:# ?)?(?:\*\*`(\w+)[^`\n]*`\*\* \(|{ANSWER_MARKER.pattern})", re.IGNORECASE | re.MULTILINE
)
_STATEMENT = re.compile(r"\*\*`[^`\n]+`\*\* \(")
_WORTH = re.compile(r"\([\d.,]+ (?:bonus )?points?\)")
_RULE = re.compile(r"\*[^*].*\*")
_STOCK = ("your answer here", "write your answer here", "type your answer here", "todo", "")


@lru_cache(maxsize=8)
def given_cells(key: Key) -> GivenCells:
    return GivenCells(key.assignment)


@lru_cache(maxsize=8)
def stock_lines(key: Key) -> set[str]:
    """The handout's lines that may stand where an answer goes, as `bare` gives them."""
    texts = [PROSE_PLACEHOLDER, PICTURE_PLACEHOLDER, CLOSING_HEADING, *_STOCK]
    cells = given_cells(key).cells
    texts += [cell.source for cell in cells if cell.kind == "markdown"]
    code = [*(cell.source for cell in cells), *(starter_of(p, key) for p in key.assignment.parts)]
    texts += [line for text in code for line in text.split("\n") if line.startswith("#")]
    return {bare(line) for text in texts for line in text.split("\n")}


@lru_cache(maxsize=8)
def printed_lines(key: Key) -> set[str]:
    """Each line of the handout's text, as `bare` gives it."""
    texts = [*key.prompts.values(), *(statement(p, key[p.label]) for p in key.assignment.parts)]
    return stock_lines(key) | {bare(line) for text in texts for line in text.split("\n")}


def opens_a_question(line: str) -> bool:
    return bool(_STATEMENT.match(line))


def without_rule(lines: list[str]) -> list[str]:
    """A question's cell without its rule, which the handout may word as the spec no longer does."""
    if not (lines and _STATEMENT.match(lines[0])):
        return lines
    rule = next((line for line in lines if _RULE.fullmatch(line.strip())), None)
    return [line for line in lines if line is not rule]


def bare(line: str) -> str:
    """Its words. Not a question's points, which may have changed since the handout was made."""
    if _STATEMENT.match(line):
        line = _WORTH.sub("", line, count=1)
    return " ".join(re.findall(r"\w+", line.replace("_", " ").casefold()))


def read_after(part: Part, notebook: Notebook) -> int | None:
    """The cell after which the answer was read. None if that was the end of the file."""
    if notebook.layout and part.label in notebook.layout.tests_after:
        return notebook.layout.tests_after[part.label]
    return last_cell_for(part.variable, notebook.sections_of(part.exercise), notebook.cells)


def exercise_cells(part: Part, notebook: Notebook) -> list[int]:
    """The cells of its exercise; or, where that has no heading, all that are in no other's."""
    own = [index for section in notebook.sections_of(part.exercise) for index in section.cells]
    taken = {index for section in notebook.sections for index in section.cells}
    if own and part.question.collects == "prose":
        return own + _cut_off(part, notebook, own, taken)
    return own or [index for index in range(len(notebook.cells)) if index not in taken]


def _cut_off(part: Part, notebook: Notebook, own: list[int], taken: set[int]) -> list[int]:
    """The rest of the exercise, where a heading in a student's answer has ended its section."""
    cells, check = notebook.cells, re.compile(rf"check\(.{re.escape(part.exercise)}.[,)]")
    if any(check.match(cells[index].source) for index in own):
        return []
    rest: list[int] = []
    for index in range(own[-1] + 1, len(cells)):
        if check.match(cells[index].source):
            return rest
        if index in taken or cells[index].source.startswith(CLOSING_HEADING):
            break
        rest.append(index)
    openings = (found for index in rest for found in _OPENING.findall(cells[index].source))
    return rest if part.variable in map("".join, openings) else []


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
