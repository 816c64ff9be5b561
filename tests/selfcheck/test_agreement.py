"""For each bundled assignment, `check()`, `check FILE` and `grade` mark one real handout alike."""

import json
import re

import pytest

import grader
from grader.course.locate import assignment_ids
from grader.intake.cells import Cell, code_of, defines
from tests.handouts import answers_in, bundled_key, run_in_kernel, write_filled
from tests.support import ROOT, Graded

DUMP = "_marks = check().as_json()\nimport json\nprint(json.dumps(_marks))"


def spoiled(key, answers):
    """A solution with a blank, a typo, a name reused later, and a right value set too late."""
    code = code_of(cell for cells in answers.values() for cell in cells)
    *earlier, last = key.assignment.exercises
    # Nothing else uses these, so each fault costs one question.
    alone = [
        part.variable
        for exercise in earlier
        for part in exercise.parts
        if part.question.collects == "value"
        and len(re.findall(rf"\b{part.variable}\b", code)) == 1
        and defines(code_of(answers[part.variable]), part.variable)
        and not any(part.variable in other.recipe.needs.values() for other in key.assignment.parts)
    ]
    blank, typo, reused, late = alone[:4]
    faults = {
        blank: [f"{blank} = ..."],
        typo: [f"{typo}e = {typo}\ndel {typo}"],
        late: [f"saved_for_later = {late}\n{late} = 'no idea'"],
    }
    faults[last.parts[-1].variable] = [f"{reused} = 'reused'", f"{late} = saved_for_later"]
    spoilt = {name: [*cells, *faults.get(name, [])] for name, cells in answers.items()}
    # No variable names the first figure.
    for name in [p.variable for p in key.assignment.parts if p.question.collects == "figure"][:1]:
        spoilt[name].append(Cell("code", f"{name} = None"))
    return spoilt, {blank, typo, late}


@pytest.mark.parametrize("assignment", assignment_ids(ROOT))
def test_the_three_ways_agree(assignment, tmp_path):
    key = bundled_key(assignment)
    answers, faulty = spoiled(key, answers_in(ROOT / "submissions" / assignment / "solved.py"))
    path = write_filled(tmp_path / "alone" / "student.ipynb", key, answers)
    grader.grade(assignment, path, out=tmp_path / "grades", course=ROOT)
    graded = Graded(tmp_path / "grades").marks("student")
    saved = grader.check_file(path).as_json()["questions"]
    # As on Colab, the kernel has neither the notebook's file nor its data.
    (colab := tmp_path / "colab").mkdir()
    *outputs, dumped = run_in_kernel(path, colab, DUMP)
    assert [out for cell in outputs for out in cell if out.output_type == "error"] == []
    live = json.loads("".join(out.get("text", "") for out in dumped))["questions"]

    parts = [part for part in key.assignment.parts if part.question.collects != "prose"]
    expected = {p.id: (graded[p.id].verdict, graded[p.id].points) for p in parts}
    for found in (saved, live):
        assert {p.id: (found[p.id]["verdict"], found[p.id]["points"]) for p in parts} == expected
    assert {p.variable for p in parts if graded[p.id].points < p.question.points} == faulty
