"""The bundled assignments, as filled-in handouts, beside an nbclient loop.

The answers in `styles/` were written by language models, as invented students, from the handouts
alone. `ASSIGNMENTS` may name some of them, with spaces between.
"""

import os
import shutil
from itertools import cycle
from pathlib import Path
from statistics import geometric_mean

import nbformat

from grader.course.handout_mark import mark_in
from grader.course.locate import assignment_ids
from tests.benchmarks import timing
from tests.corpus.answers import read
from tests.handouts import IMPORTS, bundled_key, write_filled
from tests.support import ROOT

STYLES = sorted(Path(__file__).with_name("styles").iterdir())
STUDENTS = 60
LOOP_SAMPLE = 16


def write_class(folder, assignment, size):
    """No two notebooks are the same, so each has to be run."""
    paths = []
    for number, style in zip(range(size), cycle(STYLES)):
        setup, answers = read(style / f"{assignment}.txt")
        cells = {IMPORTS: f"{setup}\nstudent = {number}"}
        cells |= {answer.variable: answer.code for answer in answers}
        path = folder / f"{style.name}-{number}.ipynb"
        paths.append(write_filled(path, bundled_key(assignment), cells))
    return paths


def loop_seconds(folder, assignment, paths):
    """Without the cells that call `check`, which would only slow the loop down."""
    for name, file in bundled_key(assignment).assignment.files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, folder / name)
    sample = [folder / path.name for path in paths[:LOOP_SAMPLE]]
    for path, bare in zip(paths, sample, strict=False):
        notebook = nbformat.read(path, 4)
        notebook.cells = [
            cell
            for cell in notebook.cells
            if not (mark_in(cell.source) or cell.source.startswith("check("))
        ]
        nbformat.write(notebook, bare)
    start_up, taken = (timing.nbclient_seconds(some, folder) for some in ([], sample))
    return start_up + (taken - start_up) * len(paths) / len(sample)


def compare(root):
    ratios = {}
    for assignment in os.environ.get("ASSIGNMENTS", "").split() or assignment_ids(ROOT):
        paths = write_class(root / assignment / "class", assignment, STUDENTS)
        (bare := root / assignment / "loop").mkdir()
        loop, out = loop_seconds(bare, assignment, paths), root / assignment / "graded"
        command = "grade", assignment, paths[0].parent, "--course", ROOT, "--out", out
        ours = timing.seconds(*timing.GRADER, *command)
        scores = timing.scores_in(out)
        assert len(scores) == STUDENTS
        assert all(scores.values())
        ratios[assignment] = loop / ours
        yield f"{assignment}: grader {ours:.1f} s, nbclient loop {loop:.0f} s ({loop / ours:.1f}x)"
    yield f"geometric mean {geometric_mean(ratios.values()):.1f}x, worst {min(ratios.values()):.1f}x"
