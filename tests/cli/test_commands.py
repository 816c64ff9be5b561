import json
import os
import pty
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress

import psutil
import pytest
from click.testing import CliRunner
from filelock import FileLock

from grader.cli import main
from tests.support import Graded, course, grade, notebook, write

ONE = "x: {kind: number, answer: 1}"
GRADE = ["grade", "hw", "class", "--out", "out"]


@pytest.fixture
def root(tmp_path, monkeypatch):
    monkeypatch.chdir(course(tmp_path, ONE))
    return write(tmp_path, {"class/ann.ipynb": notebook("x = 1"), "class/[b]ob.ipynb": b""})


def run(*arguments):
    return CliRunner().invoke(main, [*map(str, arguments)], catch_exceptions=False)


def test_the_course_is_named_or_found_upward_or_bundled(root, monkeypatch, tmp_path_factory):
    monkeypatch.chdir(root / "class")
    assert json.loads(run("key", "--json").stdout) == {"ex": {"x": 1}}
    monkeypatch.chdir(tmp_path_factory.mktemp("elsewhere"))
    assert "rare-disease" in run("list", "bayes-and-likelihood").stdout
    assert "Sums" in run("--course", root, "list", "hw").stdout
    assert "x  1" in run("key", "hw", "--course", root).stdout


def test_broken_files_need_attention_but_do_not_fail_the_command(root):
    result = run("grade", "hw", "class")
    assert result.exit_code == 0
    assert "[b]ob    unreadable  [b]ob.ipynb is empty" in result.stdout
    header, *rows = (root / "grades/hw/grades.csv").read_text().splitlines()
    assert header == "student,name,status,score,max_score,ex.x"
    assert rows == ["[b]ob,[b]ob,unreadable,,1,", "ann,ann,graded,1,1,1"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["grade", "hw", "nowhere"], "nowhere does not exist"),
        (["grade", "wh", "class"], "no assignment 'wh'"),
        (["grade", "hw", "class", "--out", "class"], "Choose another --out"),
        (["grade", "hw", "class", "--out", "class/ann.ipynb/x"], "Not a directory"),
        (["list", "--course", "class"], "no exercises/ folder"),
    ],
)
def test_bad_input_exits_with_2(root, arguments, words):
    result = run(*arguments)
    assert (result.exit_code, words in result.stderr) == (2, True), result.stderr


def test_a_fault_of_the_spec_exits_with_1(root):
    course(root, "x: {kind: custom, reference: ref.check}", "def check(value): return 1 / 0")
    assert run(*GRADE).exit_code == 1


def test_a_terminal_gets_a_progress_bar(root):
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "grader", *GRADE]
    shown = b""
    with subprocess.Popen(command, stderr=theirs, env=os.environ | {"TERM": "xterm"}):
        os.close(theirs)
        with suppress(OSError):
            while chunk := os.read(ours, 1 << 16):
                shown += chunk
    assert b"2/2" in shown


def test_grading_again_runs_only_what_changed(tmp_path):
    root = course(tmp_path, ONE)
    assert grade(root, {"a": ["x = 1"], "b": ["x = 2"]}).summary.ran == 2
    course(root, "x: {kind: number, answer: 2}")
    graded = grade(root, {"c": ["x = 2"]})
    assert (graded.summary.ran, [row["score"] for row in graded.rows.values()]) == (
        1,
        ["0", "1", "1"],
    )
    (root / "class/b.ipynb").unlink()
    course(root, "x: {kind: number, answer: 2}\ny: {kind: number, answer: 2}")
    graded = grade(root, {})
    assert (graded.summary.ran, graded.rows["b"]["score"]) == (3, "1")


def test_names_that_differ_only_by_case_get_their_own_reports(tmp_path):
    graded = grade(course(tmp_path, ONE), {"Ann": ["x = 1"], "ann": ["x = 2"], "con": ["x = 1"]})
    names = {path.stem.lower() for path in (graded.out / "reports").iterdir()}
    assert (len(names), "con" in names) == (3, False)


@pytest.mark.parametrize("harm", ["newer", "damaged", "foreign", "other assignment", "in use"])
def test_a_gradebook_that_cannot_be_used_is_left_untouched(root, harm):
    run(*GRADE)
    path = root / "out/gradebook.sqlite"
    scripts = {
        "newer": "PRAGMA user_version = 99",
        "foreign": "PRAGMA application_id = 1",
        "other assignment": "UPDATE settings SET value = '\"hw2\"' WHERE name = 'assignment'",
    }
    with closing(sqlite3.connect(path)) as database:
        database.executescript(scripts.get(harm, ""))
    if harm == "damaged":
        path.write_bytes(path.read_bytes()[:9000])
    before = path.read_bytes()
    with FileLock(root / "out" / (".lock" if harm == "in use" else "other.lock")):
        assert run(*GRADE).exit_code == 2
    assert path.read_bytes() == before


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def stored(root):
    with suppress(sqlite3.Error):
        return len(Graded(root / "out").query("SELECT * FROM results"))
    return 0


@pytest.mark.parametrize("engine", ["warm", "kernel"])
@pytest.mark.parametrize("how", ["ctrl-c", "kill", "kill the warm process"])
def test_after_an_interruption_the_same_command_finishes_the_rest(root, how, engine):
    slow = "import subprocess\nsubprocess.run(['sleep', '0.4'])\nx = 1"
    write(root, {f"class/s{n}.ipynb": notebook(slow) for n in range(9)} | {"tmp/keep": ""})
    command = [sys.executable, "-m", "grader", *GRADE, "--engine", engine]
    env = os.environ | {"TMPDIR": str(root / "tmp")}
    with subprocess.Popen(command, env=env, stderr=subprocess.PIPE, text=True) as process:
        grader = psutil.Process(process.pid)
        wait_for(lambda: stored(root) >= 3 and len(grader.children(recursive=True)) >= 3)
        family = grader.children(recursive=True)
        target = grader.children()[0] if how == "kill the warm process" else grader
        target.send_signal(signal.SIGINT if how == "ctrl-c" else signal.SIGKILL)
        assert "Traceback" not in process.stderr.read()
    assert process.returncode == {"ctrl-c": 130, "kill": -9, "kill the warm process": 0}[how]

    def is_gone(member):
        with suppress(psutil.NoSuchProcess):
            return not member.is_running() or member.status() == psutil.STATUS_ZOMBIE
        return True

    wait_for(lambda: all(map(is_gone, family)) and os.listdir(root / "tmp") == ["keep"])
    done = len(Graded(root / "out").query("SELECT * FROM observations"))
    graded = grade(root, {}, engine=engine)
    assert graded.summary.ran == 10 - done < 10
    assert [row["score"] for row in graded.rows.values()] == [""] + ["1"] * 10
