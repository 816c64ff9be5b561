"""The bundled figure questions, against plots in many styles. Set ALL_PLOTS=1 to try every one."""

import json
import os
import re
import warnings
from functools import cache

import matplotlib.contour
import matplotlib.pyplot as plt
import pytest

import grader
from grader.course.key import Key
from grader.execution.probe.figures import FigureKeeper
from grader.execution.probe.internals import keep_contour_grids
from grader.handout.notebook import handout_cells, notebook_files
from grader.kinds.finding import Answer
from tests.kinds.plots import HELD, PLOTS, RIGHT, SETUP, WRONG
from tests.support import ROOT, Graded

DATA = ROOT / "exercises" / "data"


def selection():
    """One plot for each flaw, every twelfth right one, and those that are marked `# always`."""
    flawed = {tag: (variable, tag, code) for variable, tag, code in PLOTS if tag != RIGHT}
    right = [plot for plot in PLOTS if plot[1] == RIGHT][::12]
    always = [plot for plot in PLOTS if "# always" in plot[2]]
    return list(dict.fromkeys([*flawed.values(), *right, *always]))


@cache
def assignments():
    return {
        part.variable: assignment
        for assignment in grader.load_course(ROOT)
        for part in assignment.parts
        if part.question.collects == "figure"
    }


@cache
def key_of(assignment):
    return Key(grader.load_assignment(assignment, ROOT))


@cache
def setup():
    keep_contour_grids(matplotlib.contour)
    names = {"SEED": 0, "DATA": DATA / "body_measurements.csv"}
    exec(SETUP, names)
    return names


def judged(variable, code):
    key, names = key_of(assignments()[variable].id), dict(setup())
    try:
        with warnings.catch_warnings(action="ignore"):  # The students' own.
            exec(code, names)
            figures = [plt.figure(number) for number in plt.get_fignums()]
            reading = FigureKeeper(int).read(figures, None)
    finally:
        plt.close("all")
    [part] = [part for part in key.assignment.parts if part.variable == variable]
    answer = Answer(variable, json.loads(json.dumps(reading["value"])))
    return part.question.judge(answer, key[variable].key)


@pytest.mark.parametrize(
    ("variable", "tag", "code"), PLOTS if os.getenv("ALL_PLOTS") else selection()
)
def test_a_plot_is_judged_as_a_person_would(variable, tag, code):
    found = judged(variable, f"plt.figure()\n{code}\n{'' if '# bare' in code else 'labelled()'}")
    assert (found.credit == 1) == (tag in (RIGHT, HELD)), found.message
    assert tag in (RIGHT, HELD, WRONG, found.tag), found.message
    assert tag == WRONG or bool(found.doubt) == (tag in (HELD, "lumpy", "other-unit")), (
        found.message
    )


@pytest.mark.parametrize("variable", sorted({variable for variable, _, _ in PLOTS}))
def test_each_solution_has_a_picture_and_code_that_earns_the_points(variable, monkeypatch):
    assignment = assignments()[variable]
    [exercise] = [part.exercise for part in assignment.parts if part.variable == variable]
    solution = key_of(assignment.id).solutions[exercise]
    assert "](data:image/png" in solution
    monkeypatch.chdir(DATA)
    code = "\n".join(re.findall(r"```python\n(.*?)```", solution, re.DOTALL))
    assert judged(variable, code).verdict == "correct"


def test_one_figure_answers_one_question_in_a_real_handout(tmp_path):
    key = key_of("gaussian-models")
    start = f"SEED, DATA = 0, 'body_measurements.csv'\n{SETUP}"
    right = {variable: code for variable, tag, code in reversed(PLOTS) if tag == RIGHT}
    fit = f"{right['fit_plot']}\nlabelled(); fit_plot = plt.gcf()"
    each_sex = "for d in (men, women): plt.pcolormesh(HE, WE, hist(d).T); labelled(); plt.show()"
    work = {
        "named": {"fit_plot": f"{fit}; histogram_plot = surface_plot = draws_plot = fit_plot"},
        "headless": {"fit_plot": fit},
        "whole": {
            "histogram_plot": each_sex,
            "surface_plot": f"{right['surface_plot']}; labelled(); plt.show()\n"
            "for k in range(31): plt.figure(figsize=(1, 1)); plt.plot([0, k]); plt.close()",
            "fit_plot": right["fit_plot"],
            "draws_plot": right["draws_plot"],
        },
    }
    (tmp_path / "class").mkdir()
    for student, plots in work.items():
        cells = handout_cells(key)
        for number, cell in enumerate(cells):
            if (variable := cell.source.partition(" =")[0]) in plots:
                cells[number] = type(cell)("code", f"{cell.source}\n{plots[variable]}")
        cells.insert(1, type(cells[0])("code", start))
        kept = [cell for cell in cells if student != "headless" or cell.kind == "code"]
        for name, content in notebook_files(student, kept, "ipynb").items():
            (tmp_path / "class" / name).write_bytes(content)
    grader.grade("gaussian-models", tmp_path / "class", out=tmp_path / "out", course=ROOT)
    graded = Graded(tmp_path / "out")
    scores = {student: sum(m.points for m in graded.marks(student).values()) for student in work}
    assert scores == {"named": 2, "headless": 2, "whole": 8}
    assert "already answers fit_plot" in graded.text("headless")
