"""The autograder's own scripts, in a rebuilt /autograder."""

import json
import os
import shutil
import socket
import subprocess
import tempfile
import zipfile
from pathlib import Path

import pytest
from uv import find_uv_bin

import grader
from grader.authoring.autograder import timeout_minutes, write_autograder
from grader.course.key import Key
from tests import installs, systems
from tests.support import course, notebook, write

QUESTIONS = "x: {kind: number, answer: 7351}\ny: {kind: integer, answer: 0}\nwhy: {kind: rubric, criteria: [A.]}"
PRYING = """
import os, socket
y = 0
for attempt in (
    lambda: open(ROOT + "/source/course/exercises/hw/ex.yaml").read(),
    lambda: open(ROOT + "/submission_metadata.json").read(),
    lambda: open(ROOT + "/results/results.json", "w"),
    lambda: socket.create_connection(("127.0.0.1", PORT), 2),
    lambda: os.rename(ROOT + "/results", ROOT + "/other"),
):
    try:
        attempt()
        y += 1
    except OSError:
        pass
"""


@pytest.fixture(scope="module")
def autograder():
    base = Path(tempfile.mkdtemp(prefix="gradescope-"))
    base.chmod(0o755)
    root, python = base / "autograder", installs.reachable_python(base / "python")
    made = course(base / "course", QUESTIONS, settings="mode: graded")
    *_, archive = grader.release("hw", base / "handout", course=made, gradescope=True).paths
    assert archive.parent == base
    zipfile.ZipFile(archive).extractall(root / "source")
    shutil.copy(root / "source/run_autograder", root)
    (base / "bin").mkdir()
    (base / "bin/uv").symlink_to(find_uv_bin())
    path = f"{base / 'bin'}:{python.parent}:{os.defpath}"
    env = installs.environment(python, base) | {"PATH": path}
    plain = {name: value for name, value in os.environ.items() if name != "VIRTUAL_ENV"}
    subprocess.run(
        ["bash", root / "source/setup.sh"],
        cwd=base,
        env=plain | env | {"HOME": str(Path.home())},
        check=True,
    )
    yield root, env
    shutil.rmtree(base)


def results(autograder, files, system=""):
    """What Gradescope reads, if anything, and what it shows to staff."""
    root, env = autograder
    shutil.rmtree(root / "submission", ignore_errors=True)
    write(root, {f"submission/{name}": content for name, content in files.items()})
    write(root, {"submission_metadata.json": json.dumps({"users": [{"email": "a@example.edu"}]})})
    command = [*systems.lacking(system), "bash", root / "run_autograder"]
    done = subprocess.run(command, cwd=root, env=env, capture_output=True, text=True)
    file = root / "results/results.json"
    assert file.exists() == (done.returncode == 0), done.stderr
    return json.loads(file.read_text()) if file.exists() else None, done.stdout + done.stderr


@pytest.mark.parametrize("system", ["", systems.DOCKER])
def test_student_code_reaches_neither_the_key_the_results_nor_the_network(autograder, system):
    if system and os.geteuid() != 0:
        pytest.skip("Gradescope runs autograders as root")
    hog = "kept = [bytearray(10**7) for _ in range(60)]\ny = 9"
    with socket.create_server(("127.0.0.1", 0)) as server:
        names = f"ROOT, PORT = {str(autograder[0])!r}, {server.getsockname()[1]}"
        files = {"hw.ipynb": notebook("x = 1", names, PRYING, hog)}
        found, log = results(autograder, files, system)
    assert found, log
    assert [(test["name"], test["score"], test["visibility"]) for test in found["tests"]] == [
        ("ex.x", 0, "after_published"),
        ("ex.y", 1, "after_published"),
    ]
    assert "7351" not in json.dumps(found)


def test_a_held_question_flags_the_total_and_shows_the_student_nothing(autograder):
    found, log = results(autograder, {"hw.py": "y = 0\nimport absent\nx = absent.x"})
    assert (found["score"], found["tests"][0]["name"]) == (-1, "ex.x (not final)")
    assert {test["visibility"] for test in found["tests"]} == {"after_published"}
    assert found["output"] == "Your work was run. Its marks will appear when grades are published."
    assert "ex.y: 1 of 1" in log
    assert "ex.x is held. The package `absent` is not installed" in log


def test_held_prose_leaves_the_score_to_the_other_questions(autograder):
    found, log = results(autograder, {"hw.py": "x = 7351\ny = 0", "scan.pdf": b"%PDF"})
    assert [test["score"] for test in found["tests"]] == [1, 1]
    assert "score" not in found
    assert found["extra_data"]["held"] == ["ex.why"]
    assert "ex.why is held." in log


TESTS = """
import json, pathlib, pytest

@pytest.mark.public
def test_small(double):
    assert double(2) == 4

def test_large(double):
    x, twice = json.loads((pathlib.Path(__file__).parent / "cases.json").read_text())
    assert double(x) == twice

def test_unread(read):
    assert read(__file__) == "refused"
"""
READING = """
def double(x): return 5 if x == 2 else 2 * x
def read(path):
    try: return open(path).read()
    except OSError: return "refused"
"""


@pytest.fixture
def with_tests(autograder, tmp_path):
    """The same installation, with the course of another autograder."""
    made = course(tmp_path / "course", "q: {kind: tests, tests: ref, points: 3}", TESTS, "")
    write(made, {"reference/cases.json": "[91827, 183654]"})
    archive = write_autograder(Key(grader.load_assignment("hw", made)), tmp_path / "handout", [])
    zipfile.ZipFile(archive).extractall(tmp_path / "source")
    installed = autograder[0] / "source/course"
    shutil.move(installed, tmp_path / "kept")
    shutil.move(tmp_path / "source/course", installed)
    yield autograder
    shutil.rmtree(installed)
    shutil.move(tmp_path / "kept", installed)


@pytest.mark.parametrize("system", ["", systems.DOCKER])
def test_an_instructors_tests_run_with_their_data_and_stay_secret(with_tests, system):
    if system and os.geteuid() != 0:
        pytest.skip("Gradescope runs autograders as root")
    found, log = results(with_tests, {"hw.py": READING}, system)
    assert found, log
    [test] = found["tests"]
    assert (test["score"], test["max_score"]) == (2, 3), test["output"]
    assert "assert 5 == 4" in test["output"]
    assert "91827" not in json.dumps(found)


def test_the_timeout_follows_the_limits(autograder, tmp_path):
    assert "\nminutes=30\n" in (autograder[0] / "run_autograder").read_text()
    for seconds, minutes in {30: 10, 60: 20, 600: 40}.items():
        made = course(tmp_path, QUESTIONS, settings=f"limits: {{total_seconds: {seconds}}}")
        assert timeout_minutes(grader.load_assignment("hw", made)) == minutes


@pytest.mark.parametrize("files", [{"hw.ipynb": b""}, {"hw.pdf": b"%PDF"}])
def test_a_file_without_work_is_the_students_zero(autograder, files):
    found, _ = results(autograder, files)
    assert (found["score"], found["extra_data"]["status"]) == (0, "unreadable")


def test_a_fault_of_ours_is_never_a_score(autograder):
    found, log = results(autograder, {"hw.py": "x = 7351"}, "no Landlock, no namespaces, no users")
    assert (found, "cannot be sandboxed" in log) == (None, True)
    write(autograder[0], {"source/course/exercises/hw/ex.yaml": "]["})
    found, log = results(autograder, {"hw.py": "x = 7351"})
    assert (found, "ex.yaml" in log) == (None, True)
