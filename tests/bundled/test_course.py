"""The bundled course as a whole: it verifies, it can be solved, and the docs list it."""

import pytest

import grader
from grader.course.locate import assignment_ids
from tests.support import ROOT, Graded


def test_every_assignment_passes_verify():
    """Which also grades each blank handout, and finds that it earns nothing."""
    assert [fault for one in grader.verify(course=ROOT) for fault in one.faults] == []


@pytest.mark.parametrize("assignment", assignment_ids(ROOT))
def test_a_solution_from_the_prompts_alone_earns_all_automatic_points(assignment, tmp_path):
    solved = ROOT / "submissions" / assignment / "solved.py"
    assert "reference" not in [
        line.split()[1].partition(".")[0]
        for line in solved.read_text(encoding="utf-8").splitlines()
        if line.startswith(("import ", "from "))
    ]
    grader.grade(assignment, solved, out=tmp_path, course=ROOT)
    marks = Graded(tmp_path).marks("solved")
    assert {
        question: mark.verdict
        for question, mark in marks.items()
        if mark.verdict not in ("correct", "follow-through", "pending")
    } == {}


def coverage_table():
    lines = ["| assignment | exercise | source | kinds |", "|---|---|---|---|"]
    for assignment in grader.load_course(ROOT):
        for exercise in assignment.exercises:
            kinds = ", ".join(dict.fromkeys(part.question.kind for part in exercise.parts))
            name = f"**{assignment.id}**" if exercise is assignment.exercises[0] else ""
            lines.append(f"| {name} | {exercise.id} | {exercise.source} | {kinds} |")
    return "\n".join(lines) + "\n"


def test_the_coverage_table_is_current():
    table = coverage_table()
    assert table.count("\n") == 2 + 193
    assert (ROOT / "docs/course.md").read_text(encoding="utf-8").endswith(table)


if __name__ == "__main__":
    page = ROOT / "docs/course.md"
    introduction = page.read_text(encoding="utf-8").partition("| assignment |")[0]
    page.write_text(introduction + coverage_table(), encoding="utf-8")
