"""The notebook that a student fills in."""

import base64
import re
from collections.abc import Callable
from typing import Any, Literal

from grader.course.handout_mark import mark_in
from grader.course.key import Key
from grader.course.model import Assignment, Part
from grader.course.statement import CLOSING_HEADING, starter_of, statement
from grader.course.variants import label
from grader.handout.pack import sealed
from grader.intake.cells import Cell
from grader.intake.given import as_cells
from grader.text import count, listing

Format = Literal["ipynb", "py"]

_INTRODUCTIONS = {
    "practice": "It tells you what is right, and gives hints. "
    '`check("exercise-id", solution=True)` shows the worked solution.',
    "graded": "This work is graded, so it checks only the form of your answers, not their values.",
}
_INSTALLING = (
    "To install `grader`, put your course's `.whl` file beside this one (on Colab, upload it), "
    "and run `%pip install {wheel}` in a cell."
)
_SET_UP = (
    "# @title Run this cell first, and leave it as it is. It sets up `check`.\n"
    "from grader.selfcheck import check, use_handout\n"
)
# How JupyterLab, and Colab, are asked to show only a cell's first line.
_FOLDED = {"jupyter": {"source_hidden": True}, "cellView": "form"}
_EMBEDDED_IMAGE = re.compile(r"data:image/png;base64,([A-Za-z0-9+/=]+)")


def handout_cells(
    key: Key,
    student: str | None = None,
    answer: Callable[[Part], str] | None = None,
    notebook: str | None = None,
) -> list[Cell]:
    """One of the handout's notebooks, by default the first.

    `answer` gives code to stand in place of each stub.
    """
    assignment = key.assignment
    notebook = notebook or next(iter(assignment.notebooks))
    exercises = assignment.notebooks[notebook]
    mark, pack = sealed(key, student)
    line = mark.code(pack, notebook if len(assignment.notebooks) > 1 else "")
    set_up = [_SET_UP, *([label(student)] if assignment.varies else []), line]
    cells = [
        Cell("markdown", _introduction(key, notebook)),
        Cell("code", "\n".join(set_up)),
        *_usual_imports(assignment, notebook),
        *as_cells(assignment.setup),
    ]
    for exercise in exercises:
        cells += as_cells(exercise.above)
        cells.append(Cell("markdown", f"## {exercise.title}\n\n{key.prompts[exercise.id]}".strip()))
        cells += as_cells(exercise.setup)
        for part in exercise.parts:
            cells += as_cells(part.question.before)
            cells.append(Cell("markdown", statement(part, key[part.label])))
            is_prose = part.question.is_answered_in_markdown and not answer
            if source := answer(part) if answer else starter_of(part, key):
                cells.append(Cell("markdown" if is_prose else "code", source))
        cells.append(Cell("code", f'check("{exercise.id}")'))
        cells += as_cells(exercise.below)
    return [*cells, Cell("markdown", CLOSING_HEADING), Cell("code", f'check("{assignment.id}")')]


def _usual_imports(assignment: Assignment, notebook: str) -> list[Cell]:
    """But for those with which the author's own set-up begins."""
    lines = ["import numpy as np"]
    if any(part.question.is_drawn for part in assignment.parts_in(notebook)):
        lines.insert(0, "import matplotlib.pyplot as plt")
    own = next((cell.code.splitlines() for cell in assignment.setup if cell.code), [])
    lacking = [line for line in lines if line not in own]
    return [Cell("code", "\n".join(lacking))] if lacking else []


def _introduction(key: Key, notebook: str) -> str:
    from grader.wheel import wheel_name

    assignment = key.assignment
    exercises, title = assignment.notebooks[notebook], assignment.title
    questions = [part.question for part in assignment.parts_in(notebook)]
    worth = count(sum(question.counted_points for question in questions), "point")
    if bonus := sum(question.points for question in questions if question.bonus):
        worth += f" and {count(bonus, 'bonus point')}"
    task = "Replace each `...`"
    if any(question.starter or question.collects == "tests" for question in questions):
        task = "Complete the code under each question"
    checks = _INTRODUCTIONS[assignment.mode]
    suites = filter(
        None, (p.question.suite(key[p.label].key) for p in assignment.parts_in(notebook))
    )
    if assignment.mode == "graded" and any(t.is_public for one in suites for t in one.tests):
        checks += " It also runs the public tests."
    several = ""
    if others := [f"`{name}`" for name in assignment.notebooks if name != notebook]:
        title += f": {notebook}"
        several = f" Hand this notebook in together with {listing(others)}. Each runs by itself."
    return (
        f"# {title}\n\n{count(len(exercises), 'exercise')}, {worth}. "
        f"{task}, and keep the headings and the variables' names.{several}\n\n"
        f"Run the `check` under each exercise as you go. {checks}"
        f"\n\n{_INSTALLING.format(wheel=wheel_name())}"
    )


def mode_in(text: str) -> str | None:
    """The mode that a handout's introduction states, if it is still there."""
    return next((mode for mode, words in _INTRODUCTIONS.items() if words in text), None)


def notebook_files(name: str, cells: list[Cell], format: Format) -> dict[str, bytes]:
    """The notebook, first. A script's plots go beside it, as pictures."""
    import nbformat

    pictures: dict[str, bytes] = {}

    def beside(match: re.Match[str]) -> str:
        file = f"{name}-figure-{len(pictures) + 1}.png"
        pictures[file] = base64.b64decode(match[1])
        return file

    make: dict[str, Any] = {
        "markdown": nbformat.v4.new_markdown_cell,
        "code": nbformat.v4.new_code_cell,
    }
    sources = [_EMBEDDED_IMAGE.sub(beside, c.source) if format == "py" else c.source for c in cells]
    made = [
        make[c.kind](s, id=f"cell-{n}") for n, (c, s) in enumerate(zip(cells, sources, strict=True))
    ]
    notebook = nbformat.v4.new_notebook(cells=made)
    notebook.metadata.kernelspec = {
        "name": "python3",
        "display_name": "Python 3",
        "language": "python",
    }
    if format == "py":
        import jupytext

        notebook.metadata.jupytext = {"notebook_metadata_filter": "-all"}
        return {f"{name}.py": jupytext.writes(notebook, "py:percent").encode(), **pictures}
    for cell in notebook.cells:
        if mark_in(cell.source):
            cell.metadata.update(_FOLDED)
    return {f"{name}.ipynb": f"{nbformat.writes(notebook)}\n".encode()}
