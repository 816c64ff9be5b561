"""Fills in real handouts, prompts and all, and runs them as a student would.

`python -m tests.handouts` moves the answers in submissions/ into today's handouts.
"""

import json
import re
from functools import cache
from textwrap import dedent

import nbformat
from nbclient import NotebookClient

from grader.course.handout_mark import mark_in
from grader.course.key import Key
from grader.course.loader import load_assignment
from grader.course.statement import statement
from grader.handout.notebook import handout_cells, notebook_files
from grader.intake.cells import Cell, code_of
from grader.intake.notebook import read_cells
from grader.intake.submission import UnreadableFileError
from tests.support import ROOT, Markdown

IMPORTS = "the imports"
"""Stands for a variable, to fill in the cell above the first exercise."""

_STATEMENT = re.compile(r"\*\*`(\w+)`\*\* \(")


@cache
def bundled_key(assignment):
    return Key(load_assignment(assignment, ROOT))


def as_cell(one):
    """Text is code, unless it is `Markdown`. Anything else is a cell already."""
    if not isinstance(one, str):
        return one
    return Cell("markdown" if isinstance(one, Markdown) else "code", dedent(one).strip())


def filled(key, answers, student=None):
    """The handout's cells. Each answer, a cell or a list of them, replaces its stub.

    Where the stub is the place for a written answer, new text or code goes below it.
    """
    assert answers.keys() <= {IMPORTS, *key.solved}
    above = {statement(part, key[part.variable]): part.variable for part in key.assignment.parts}
    cells, variable = [], None
    for cell in handout_cells(key, student):
        answer = answers.get(variable, [cell])
        answer = answer if isinstance(answer, list) else [answer]
        if cell.kind == "markdown" and not any(isinstance(one, Cell) for one in answer):
            cells.append(cell)
        cells += map(as_cell, answer)
        variable = IMPORTS if mark_in(cell.source) else above.get(cell.source)
    return cells


def write_filled(path, key, answers, student=None):
    """As a notebook or a script, by the ending of the path."""
    files = notebook_files(key.assignment.id, filled(key, answers, student), path.suffix[1:])
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(next(iter(files.values())))
    return path


def answers_in(path):
    """Undoes `write_filled`."""
    answers, variable = {}, None
    for cell in read_cells(path.name, path.read_bytes()):
        if asked := _STATEMENT.match(cell.source):
            answers[variable := asked[1]] = []
        elif mark_in(cell.source):
            answers[variable := IMPORTS] = []
        elif cell.source.startswith("## " if variable == IMPORTS else 'check("'):
            variable = None
        elif variable:
            answers[variable].append(cell)
    return answers


def run_in_kernel(notebook, folder, *last_cells):
    """Runs every cell in a real kernel that works in `folder`, and returns each cell's outputs."""
    cells = nbformat.read(notebook, 4)
    cells.cells += map(nbformat.v4.new_code_cell, last_cells)
    resources = {"metadata": {"path": str(folder)}}
    NotebookClient(cells, timeout=300, allow_errors=True, resources=resources).execute()
    return [cell.outputs for cell in cells.cells if cell.cell_type == "code"]


def _renew(path):
    try:
        mark = mark_in(code_of(read_cells(path.name, path.read_bytes())))
    except UnreadableFileError:
        return
    if mark:
        before = path.read_text(encoding="utf-8")
        write_filled(path, bundled_key(mark.assignment), answers_in(path))
        if path.suffix == ".ipynb":
            notebook = nbformat.read(path, 4)
            notebook.metadata = nbformat.from_dict(json.loads(before)["metadata"])
            nbformat.write(notebook, path)


if __name__ == "__main__":
    for sample in (*ROOT.glob("submissions/**/*.ipynb"), *ROOT.glob("submissions/**/*.py")):
        _renew(sample)
