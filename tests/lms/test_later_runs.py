"""Late files and new rosters, on top of a class that has been graded."""

import zipfile

import pytest

import grader
from grader.errors import GraderError
from tests.support import Graded, course, write

RIGHT, WRONG = "x = 1", "x = 0"
DUE = "due: {at: 2026-03-04 20:00, time_zone: UTC, penalty_per_day: 0.2}"
CANVAS = "Student,ID,SIS User ID,SIS Login ID,Hw (7)\nAnn,101,102,a,\nBo,102,48213,b,\n"
BRIGHTSPACE = "OrgDefinedId,Last Name,First Name,End-of-Line Indicator\n"


class Runs:
    def __init__(self, root):
        self.root, self.out = course(root, "x: {kind: number, answer: 1}", "", DUE), root / "out"
        self._count = 0

    def __call__(self, files, roster=None, path=""):
        self._count += 1
        folder = write(self.root / f"download-{self._count}", files)
        roster = roster and write(self.root, {"r.csv": roster}) / "r.csv"
        summary = grader.grade("hw", folder / path, out=self.out, course=self.root, roster=roster)
        self.said = " ".join(summary.notices + [n for s in summary.standings for n in s.attention])
        return {id: row["score"] or row["status"] for id, row in Graded(self.out).rows.items()}


@pytest.fixture
def run(tmp_path):
    return Runs(tmp_path)


def board(username, day, file="hw.py"):
    return f"Hw 3_{username}_attempt_2026-03-0{day}-10-00-00_{file}"


def space(number):
    return f"{number}-5 - Ada Okafor - Mar 1, 2026 905 PM - hw.py"


def test_a_username_with_an_underscore_is_not_a_classmates(run):
    run({board("li", 1): RIGHT, board("x_li", 1): RIGHT, board("bo", 1): RIGHT})
    assert run({board("x_li", 2): WRONG}) == {"bo": "1", "li": "1", "x_li": "0"}


def test_canvas_is_matched_on_its_own_ids_alone(run):
    files = {"bo_102_9001_hw.py": WRONG, "dan_48213_9002_hw.py": RIGHT}
    assert run(files, CANVAS) == {"101": "missing", "102": "0", "unmatched-48213": "1"}
    grader.export(run.out, "canvas", run.root / "back.zip")
    assert zipfile.ZipFile(run.root / "back.zip").namelist() == ["bo_102_9001_feedback.html"]


def test_nor_does_an_export_take_one_sort_of_id_for_another(run):
    run({"dan_48213_9002_hw.py": RIGHT})
    roster = write(run.root, {"r.csv": CANVAS}) / "r.csv"
    assert grader.export(run.out, "canvas", run.root / "g.csv", roster=roster).students == []


def test_a_namesake_who_comes_later_takes_nothing(run):
    run({space(14): RIGHT}, f"{BRIGHTSPACE}#1,Okafor,Ada,#\n")
    assert run({space(99): WRONG}) == {"1": "1", "d2l-99": "0"}


def test_a_namesake_who_leaves_settles_nothing(run):
    run({space(14): RIGHT}, f"{BRIGHTSPACE}#1,Okafor,Ada,#\n#2,Okafor,Ada,#\n")
    for _ in range(2):
        scores = run({space(14): RIGHT}, f"{BRIGHTSPACE}#2,Okafor,Ada,#\n")
        assert scores == {"2": "missing", "d2l-14": "1"}


def test_a_name_that_is_both_an_id_and_a_group_is_not_guessed(run):
    scores = run({"1.py": RIGHT}, "id,group\n1,2\n2,1\n")
    assert scores == {"1": "missing", "2": "missing", "unmatched-1": "1"}


def test_a_late_canvas_file_by_itself_and_then_the_first_download_again(run):
    first, late = {"ann_101_9001_hw.py": WRONG}, "ann_LATE_101_9100_hw.py"
    run(first)
    assert run({late: RIGHT}, path=late) == run(first) == {"101": "0.8"}
    with pytest.raises(GraderError, match="after the due date"):
        grader.extend(run.out, "101", "2026-03-01")


def test_a_canvas_group_with_a_number_in_its_name(run):
    assert run({"team_7_105_9003_hw.py": RIGHT}, "id,group\n105,Team_7\n106,Team_7\n") == {
        "105": "1",
        "106": "1",
    }


@pytest.mark.parametrize("file", ["hw.pdf", "plot.py"])
@pytest.mark.parametrize("together", [True, False])
def test_a_later_attempt_that_answers_nothing_replaces_nothing(run, file, together):
    first, later = {board("li", 1): RIGHT}, {board("li", 6, file): "print(1)"}
    assert run(first | later if together else first) == {"li": "1"}
    assert together or run(later) == {"li": "1"}
    assert "attempt" in run.said


def test_a_resubmission_asks_for_a_fresh_roster(run):
    name, roster = (
        "Ann_1_assignsubmission_file/hw.py",
        "id,name,submitted\n1,Ann,2026-03-0%s 9:00\n",
    )
    run({name: WRONG}, roster % 1)
    for _ in range(2):
        run({name: RIGHT})
        assert "fresh --roster" in run.said
    assert (run({name: RIGHT}, roster % 5), run.said) == ({"1": "0.8"}, "")


def test_one_students_folder_from_nbgrader(run):
    files = {"submitted/ann/hw/a.py": RIGHT, "submitted/ann/hw/timestamp.txt": "soon"}
    assert run(files, path="submitted/ann") == {"ann": "1"}
    assert "timestamp.txt cannot be read" in run.said


def test_two_submissions_settled_on_one_student_leave_one_row(run):
    files = {space(11): WRONG, space(12).replace("Mar 1", "Mar 2"): RIGHT}
    run(files, f"{BRIGHTSPACE}#1,Okafor,Ada,#\n")
    for sender in ("d2l-11", "d2l-12"):
        grader.match(run.out, sender, ["1"])
    assert run(files) == {"1": "1"}


@pytest.mark.parametrize("name", ["%s.py", "%s/a.py"])
def test_a_plain_class_in_a_folder_called_submitted(run, name):
    files = {f"submitted/week/{name % 'ann'}": RIGHT, f"submitted/week/{name % 'bo'}": WRONG}
    assert run(files, path="submitted/week") == {"ann": "1", "bo": "0"}


def test_a_late_file_and_its_helper_named_one_by_one(run):
    run({"ann_101_9001_hw.py": WRONG})
    files = {
        "ann_101_9100_hw.py": "from util import one\nx = one",
        "ann_101_9101_util.py": "one = 1",
    }
    late = write(run.root / "late", files)
    summary = grader.grade("hw", [late / name for name in files], out=run.out, course=run.root)
    assert [(one.student, one.score) for one in summary.standings] == [("101", 1)]
