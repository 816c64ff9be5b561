"""The canary notices each broken promise, and `grade` and `doctor` act on what it finds."""

import json
import os
import subprocess
import sys

import pytest

from grader.errors import GraderError
from grader.execution import fork_launcher
from grader.execution.sandbox import promises, support
from tests import systems
from tests.support import Graded, course, grade

ONE = "x: {kind: number, answer: 1}"
NOTHING_WORKS = "false Landlock, no namespaces, no chroot"
TRIAL = """
import json, pathlib, sys, seccompy
from grader.execution.sandbox import back_ends, canary, confine, files, landlock, separation
{sabotage}
back_end = back_ends.BackEnd(landlock.Landlock, separation.Approval)
print(json.dumps(canary.broken_promises(back_end, pathlib.Path(sys.argv[1]), files.library_rules([]))))
"""
OLD = "import landlockpy; landlockpy._syscall.abi_version = lambda: 2\n"
NO_FILE_GUARD = "landlock.Landlock.restrict = lambda *_: None\n"
NO_PROCESS_GUARD = "separation.Approval.separate = lambda *_: None\n"
NO_FILTER = "confine.student_filter = seccompy.Filter\n"
SABOTAGE = {
    "none": ("", []),
    "an old Landlock": (OLD, []),
    "truncation": (OLD + "landlock.truncation_filter = seccompy.Filter", [promises.CHANGING]),
    "files": (NO_FILE_GUARD, [promises.READING, promises.CHANGING]),
    "system calls": (OLD + NO_FILTER, [promises.CHANGING, promises.NETWORK]),
    "processes": (OLD + NO_PROCESS_GUARD, [promises.PROCESSES, promises.ENDING, promises.LIMITS]),
    "a course within the standard library's folder": (
        "import os; rules = files.library_rules([os.path.dirname(os.__file__) + '/site-packages/c'])\n"
        "files.library_rules = lambda _: rules",
        [],
    ),
    "too strict": ("files.library_rules = lambda _: []", [promises.WORKING]),
}


def command(system, *words, cwd=None):
    arguments = [*systems.lacking(system), sys.executable, "-m", "grader", *words]
    done = subprocess.run(arguments, cwd=cwd, capture_output=True, text=True)
    return done.returncode, " ".join((done.stdout + done.stderr).split())


@pytest.mark.parametrize("name", SABOTAGE)
def test_each_missing_defence_is_noticed(name, tmp_path):
    sabotage, broken = SABOTAGE[name]
    code = TRIAL.format(sabotage=sabotage)
    found = json.loads(subprocess.check_output([sys.executable, "-c", code, tmp_path]))
    if name == "files":  # Whether /proc/PID/environ is open then depends on the user.
        found = [promise for promise in found if promise != promises.PROCESSES]
    assert found == broken
    assert os.listdir(tmp_path) == []


def test_where_nothing_works_grading_is_refused_and_nothing_changes(tmp_path):
    before = grade(course(tmp_path, ONE), {"a": ["x = 1"]}, sandbox=False).rows
    (tmp_path / "class/b.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    code, said = command(NOTHING_WORKS, "grade", "hw", "class", "--out", "out", cwd=tmp_path)
    assert code == 2
    for words in ("cannot be sandboxed", promises.READING, "user namespaces", "--no-sandbox"):
        assert words in said
    assert not (tmp_path / "ran").exists()
    after = Graded(tmp_path / "out")
    assert after.rows == before
    assert after.query("SELECT value FROM settings WHERE name = 'is_finished'") == [("true",)]


def test_the_canary_runs_once_and_only_when_work_is_due(tmp_path, monkeypatch):
    runs = []
    monkeypatch.setattr(
        fork_launcher, "run_canary", lambda *given: runs.append(1) or support.run_canary(*given)
    )
    grade(course(tmp_path, ONE), {"a": ["x = 1"], "b": ["x = 2"]})
    grade(tmp_path, {})
    assert runs == [1]


def test_a_canary_that_dies_proves_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(support, "python_command", lambda _: [sys.executable, "-c", "1 / 0"])
    with pytest.raises(GraderError, match=r"did not finish \(ZeroDivisionError"):
        support.run_canary(tmp_path, []).require()


def test_off_linux_grading_is_refused_at_once(tmp_path, monkeypatch):
    monkeypatch.setattr(support.sys, "platform", "darwin")
    with pytest.raises(GraderError, match=r"(?s)needs Linux.*--no-sandbox"):
        support.require_linux()
    assert support.run_canary(tmp_path, []).back_end is None


def test_the_doctor_reports_the_back_end_and_what_it_passed_over():
    code, said = command("no listener", "doctor")
    assert code == 0, said
    for words in ("ok sandbox: Landlock with a", promises.NETWORK, "networkingMode", "ok kernel"):
        assert words in said


def test_the_doctor_gives_cures():
    code, said = command("no Landlock, no namespaces, no chroot", "doctor")
    assert code == 1
    for words in ("FAULT sandbox", "Linux 5.13", "user.max_user_namespaces", "ok warm engine"):
        assert words in said
    for words in ("copied root folder", "SYS_CHROOT"):
        assert words in said
