import pytest

import grader
from grader.errors import GraderError
from grader.judging import fingerprints
from tests.support import Markdown, course, grade, mark_by_hand, write

ONE = "x: {kind: number, answer: 1}"
TWO = f"{ONE}\nwhy: {{kind: rubric, points: 2, criteria: [A., B.]}}"
WORK = [Markdown("# Sums"), "x = 1", Markdown("Because.")]


def scores(graded):
    return {student: row["score"] or row["status"] for student, row in graded.rows.items()}


def test_only_what_changed_is_done_again_and_moves_are_explained(tmp_path, monkeypatch):
    root = write(course(tmp_path, ONE, settings="files: [d.txt]"), {"exercises/data/d.txt": "1"})
    grade(root, {"a": ["x = 1.1"], "b": ["x = 3"]})
    written = (root / "out/reports/a.html").stat().st_mtime_ns
    assert grade(root, {}).summary.ran == 0
    assert (root / "out/reports/a.html").stat().st_mtime_ns == written
    course(root, "x: {kind: number, answer: 1, tolerance: {abs: 0.2}}", settings="files: [d.txt]")
    summary = grade(root, {}).summary
    assert (summary.ran, summary.changes) == (0, [("a", "0 → 1: ex.x judged again")])
    summary = grade(root, {"b": ["x = 1"]}).summary
    assert (summary.ran, summary.changes) == (1, [("b", "0 → 1: another attempt counts")])
    assert grade(write(root, {"exercises/data/d.txt": "2"}), {}).summary.ran == 2
    assert grade(course(root, ONE, settings="limits: {cell_seconds: 9}"), {}).summary.ran == 2
    assert grade(root, {}, force=True).summary.ran == 2
    monkeypatch.setattr(fingerprints, "installed_libraries", lambda: {"numpy": "99"})
    assert grade(root, {}).summary.ran == 2


def test_a_changed_reference_or_a_deleted_report_is_noticed(tmp_path):
    spec = "x: {kind: custom, reference: ref.check}"
    assert scores(grade(course(tmp_path, spec, "def check(v): return 0"), {"a": ["x = 1"]})) == {
        "a": "0"
    }
    assert scores(grade(course(tmp_path, spec, "def check(v): return 1"), {})) == {"a": "1"}
    (tmp_path / "out/reports/a.html").unlink()
    assert grade(tmp_path, {}).text("a").startswith("1 / 1")


def test_manual_marks_survive_regrades_and_a_resubmission_flags_them(tmp_path):
    graded = grade(course(tmp_path, TWO), {"a": WORK})
    mark_by_hand(graded, "a", "ex.why", points=1, criteria=[0], comment="Half of it.")
    mark_by_hand(graded, "a", "ex.x", points=0.5, reason="No working")
    assert (scores(graded), graded.rows["a"]["status"]) == ({"a": "1.5"}, "graded")
    assert graded.query("SELECT who, earlier_points FROM manual_marks") == [
        ("tess", None),
        ("tess", 1),
    ]
    graded = grade(tmp_path, {}, force=True)
    assert (scores(graded), "Half of it." in graded.text("a")) == ({"a": "1.5"}, True)
    assert "No working" not in graded.html("a")
    graded = grade(tmp_path, {"a": [*WORK, Markdown("And more.")]})
    assert (scores(graded), graded.rows["a"]["status"]) == ({"a": "1.5"}, "pending")
    assert "Look again" in graded.summary.standings[0].attention[0]


def test_marks_made_before_a_match_go_with_the_student(tmp_path):
    roster = write(course(tmp_path, TWO), {"r.csv": "id,name\n1,Sam Lee\n2,Sam Lee\n"}) / "r.csv"
    graded = grade(tmp_path, {"Sam Lee": WORK}, roster=roster)
    assert scores(graded) == {"1": "missing", "2": "missing", "Sam Lee": "1"}
    mark_by_hand(graded, "Sam Lee", "ex.why", points=2)
    grader.match(graded.out, "Sam Lee", ["2"])
    graded = grade(tmp_path, {})
    assert (scores(graded), graded.summary.ran) == ({"1": "missing", "2": "3"}, 0)
    assert sorted(path.name for path in (graded.out / "reports").iterdir()) == ["1.html", "2.html"]
    grader.match(graded.out, "2", ["1"])
    assert scores(grade(tmp_path, {})) == {"1": "3", "2": "missing"}


DUE = "due: {at: 2026-03-04 21:00, time_zone: Europe/Oslo, grace_minutes: 10, penalty_per_day: 0.2, max_penalty: 0.5}"


def test_lateness_grace_extensions_and_excusals(tmp_path):
    times = {
        "grace": "04 20:10:59",
        "late": "04 20:11:00",
        "two": "05 20:01:00",
        "cap": "20 00:00:00",
    }
    files = {
        f"submitted/{name}/hw/timestamp.txt": f"2026-03-{time} UTC" for name, time in times.items()
    }
    files |= {f"submitted/{name}/hw/a.py": "x = 1" for name in times}
    graded = grade(course(tmp_path, ONE, settings=DUE), files)
    assert scores(graded) == {"grace": "1", "late": "0.8", "two": "0.6", "cap": "0.5"}
    assert [graded.rows["two"][column] for column in ("raw_score", "days_late")] == ["1", "2"]
    assert "Your answers earned 1, of which 40% is taken off" in graded.text("two")
    grader.extend(graded.out, "two", "2026-03-05")
    grader.excuse(graded.out, "cap")
    expected = {"grace": "1", "late": "0.8", "two": "1", "cap": "excused"}
    assert scores(graded) == scores(grade(tmp_path, {}, force=True)) == expected


def test_without_times_the_late_marker_or_the_roster_decides(tmp_path):
    roster = (
        "id,submitted,extension\n1,,\n2,,\n3,2026-03-06 09:00,\n4,2026-03-06 09:00,2026-03-07\n"
    )
    files = {f"s{n}{'_LATE' * (n > 1)}_{n}_10{n}_hw.py": "x = 1" for n in range(1, 5)}
    write(course(tmp_path, ONE, settings=DUE), {"r.csv": roster})
    assert scores(grade(tmp_path, files, roster=tmp_path / "r.csv")) == {
        "1": "1",
        "2": "0.8",
        "3": "0.6",
        "4": "1",
    }


def test_the_class_page_warns_of_a_faulty_key_or_machine(tmp_path):
    files = {f"s{n}": ["import nosuchthing", f"x = {0.4138 + n / 10**5}"] for n in range(4)} | {
        "right": ["x = 1"]
    }
    notices = " ".join(grade(course(tmp_path, ONE), files).summary.notices)
    assert "4 of 5 give `0.414` for `ex.x`" in notices
    assert "4 of 5 import `nosuchthing`" in notices


def test_a_half_finished_run_is_not_exported(tmp_path):
    graded = grade(course(tmp_path, ONE), {"a": ["x = 1"], "b": ["x = 1"]})

    def interrupt(done, total):
        if done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        grade(course(tmp_path, "x: {kind: number, answer: 2}"), {}, on_progress=interrupt)
    assert not (graded.out / "grades.csv").exists()
    with pytest.raises(GraderError, match="has not finished"):
        grader.export(graded.out, "xlsx", tmp_path / "g.xlsx")


def test_marks_by_hand_are_flagged_when_their_question_changes(tmp_path):
    def attention(questions):
        return " ".join(grade(course(tmp_path, questions), {}).summary.standings[0].attention)

    mark_by_hand(grade(course(tmp_path, TWO), {"a": WORK}), "a", "ex.why", points=1, criteria=[0])
    assert attention(TWO) == ""
    assert "criteria of `why` have changed" in attention(TWO.replace("B.", "B., C."))
    assert "kept for `ex.why`" in attention(TWO.replace("why", "how"))


def test_a_second_try_under_the_same_title_counts(tmp_path):
    cells = [Markdown("## Sums"), "x = 0", Markdown("## Sums (second try)"), "x = 1"]
    assert scores(grade(course(tmp_path, ONE), {"a": cells})) == {"a": "1"}
