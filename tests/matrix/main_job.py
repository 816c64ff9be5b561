"""What users do first, through the commands of a package that was installed from a handout."""

import json
import os
import re
import shutil
import subprocess
from dataclasses import dataclass, field, replace
from pathlib import Path

import grader
from grader.course.key import Key
from grader.course.specs import Limits
from tests.execution import test_trouble as trouble
from tests.grading.test_sample_class import ASSIGNMENT, LOSSES
from tests.handouts import write_filled
from tests.support import ROOT, Graded, course, notebook, write

QUESTIONS = """
x: {kind: number, answer: 2}
f: {kind: function, reference: ref.f, examples: [{x: 2}]}
plot: {kind: figure, answer: {curve: [[0, 1], [0, 2]]}}
save: {kind: tests, tests: ref.test_save}
"""
# The student's process and the tests' use each other's files.
REFERENCE = """
def f(x): return 3 * x

def test_save(save, tmp_path):
    save(str(tmp_path / "file"), "kept")
    assert (tmp_path / "file").read_text() == "kept"
"""
ANSWERS = {
    # A new Python must be able to start, as for `n_jobs` and `spawn`.
    "x": "import subprocess, sys\nx = int(subprocess.check_output([sys.executable, '-c', 'print(2)']))",
    "f": "def f(x): return 3 * x",
    "plot": "plt.plot([0, 1], [0, 2])",
    "save": "def save(path, text):\n    with open(path, 'w') as file:\n        file.write(text)",
}
# One of each way in which a kernel must be interrupted, restarted or listened to.
KERNEL_TROUBLE = ("loop", "sleep", "input", "segfault", "memory", "plot", "shell", "await", "loops")
_VERSIONS = """
import json, importlib.metadata as m
print(json.dumps({one.name.lower().replace("_", "-"): one.version for one in m.distributions()}))
"""
_LAST_OUTPUT = """
import json, sys, nbclient, nbformat
ran = nbclient.execute(nbformat.read(sys.argv[1], 4), timeout=600)
print(json.dumps(ran.cells[-1].outputs))
"""


@dataclass
class Installation:
    """A Python other than this one, and the folder in which its user works."""

    command: list
    folder: Path
    environment: dict = field(default_factory=dict)
    slowness: int = 1
    """By how much the time limits are raised."""

    def run(self, *arguments, code=0, cwd=None):
        done = subprocess.run(
            [*self.command, *arguments],
            cwd=cwd or self.folder,
            env=os.environ | self.environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        assert done.returncode == code, f"{arguments}\n{done.stdout}\n{done.stderr}"
        return done.stdout

    def grader(self, *arguments, code=0):
        return self.run("-m", "grader", *arguments, code=code)

    def versions(self):
        return json.loads(self.run("-c", _VERSIONS))


def hand_out(folder):
    """Releases `hw` from `folder`/course to `folder`/student, and returns the wheel."""
    made = course(folder / "course", QUESTIONS, REFERENCE)
    grader.release("hw", folder / "student", course=made)
    [wheel] = folder.glob("student/*.whl")
    return wheel


def fill_in(folder, name):
    key = Key(grader.load_assignment("hw", folder.parent / "course"))
    return write_filled(folder / name, key, ANSWERS).name


def be_a_student(python):
    python.grader("start", "hw", "--format", "py", "--course", python.folder.parent / "course")
    assert "0 of 4 points" in python.grader("check", "hw.py", code=1)
    mine, script = (fill_in(python.folder, name) for name in ("mine.ipynb", "mine.py"))
    for printed in (python.grader("check", mine), python.run(script)):
        assert "4 of 4 points" in printed
        assert "✓ plot" in printed
    [output] = json.loads(python.run("-c", _LAST_OUTPUT, mine))
    assert "4 of 4 points" in output["data"]["text/plain"]
    # A handout of the bundled course, which the wheel does not have.
    shutil.copy(ROOT / "submissions" / ASSIGNMENT / "ada-quill.ipynb", python.folder)
    assert "✓ total-probability" in python.grader("check", "ada-quill.ipynb")


def grade_a_handout(python, *options):
    """It has a question of the kind `tests`, which the sample class lacks."""
    root, mine = python.folder.parent, fill_in(python.folder, "ann.ipynb")
    python.grader("grade", "hw", mine, "--course", root / "course", "--out", root / "hw", *options)
    assert Graded(root / "hw").lost("ann") == set(), Graded(root / "hw").text("ann")


def grade_the_sample_class(python, *options, only=()):
    """The README's first command. `only` names some of its students."""
    work, out = ROOT / "submissions" / ASSIGNMENT, python.folder.parent / "grades"
    losses = {student: LOSSES[student] for student in only or LOSSES}
    if only:
        files = {f"{name}.ipynb": (work / f"{name}.ipynb").read_bytes() for name in only}
        work = write(python.folder.parent / "class", files)
    root = ROOT if python.slowness == 1 else _with_more_time(python)
    python.grader("grade", ASSIGNMENT, work, "--course", root, "--out", out, *options)
    rows = Graded(out).rows
    scores = {student: float(rows[student]["score"]) for student in losses}
    assert scores == {student: 31 - sum(lost.values()) for student, lost in losses.items()}, scores


def _with_more_time(python):
    root = python.folder.parent / "bundled"
    for name in ("exercises", "reference"):
        shutil.copytree(ROOT / name, root / name)
    limits = {name: value * python.slowness for name, value in Limits() if "seconds" in name}
    with (root / "exercises" / ASSIGNMENT / "assignment.yaml").open("a") as settings:
        settings.write(f"limits: {json.dumps(limits)}\n")
    return root


def grade_trouble_on_both_engines(python):
    for engine, names in (("warm", ()), ("kernel", KERNEL_TROUBLE)):
        apart = replace(python, folder=python.folder / engine / "user")
        grade_the_trouble(apart, names, "--engine", engine)


def grade_the_trouble(python, names, *options, costly=trouble.COSTLY, harmless=trouble.HARMLESS):
    """With no names, all of the cases."""
    settings = re.sub(
        r"(?<=seconds: )[\d.]+", lambda m: str(float(m[0]) * python.slowness), trouble.SETTINGS
    )
    root = course(python.folder.parent / "trouble", trouble.QUESTIONS, trouble.REFERENCE, settings)
    cells = {
        **{name: trouble.around(code) for name, (code, _) in costly.items()},
        **{name: trouble.around(f"{code}\ntroubled = 2") for name, code in harmless.items()},
        **{name: trouble.CLASS[name] for name in trouble.CALLS},
    }
    names = names or list(cells)
    write(root / "class", {f"{name}.ipynb": notebook(*cells[name]) for name in names})
    python.run("-m", "grader", "grade", "hw", "class", "--out", "out", *options, cwd=root)
    graded, wrong = Graded(root / "out"), {}
    for name in names:
        lost, feedback = graded.lost(name), graded.text(name).partition("Your work, as it ran")[0]
        if name in costly:
            is_right = lost == {"troubled", "dependent"} and costly[name][1] in feedback
        elif name in harmless:
            is_right = not lost
        else:
            points = graded.marks(name)["double"].points
            is_right = lost <= {"double"} and points == trouble.CALLS[name][1]
        if not is_right:
            wrong[name] = feedback
    assert not wrong, json.dumps(wrong, indent=1)
