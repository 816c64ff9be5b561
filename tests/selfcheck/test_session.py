"""The live check reads the cells that were run: their errors, their starter code and their calls."""

import json
import subprocess
import sys

import pytest

import grader
from tests.support import write

COURSE = {
    "exercises/hw/assignment.yaml": "mode: graded\nexercises: [growth, decay]",
    "exercises/hw/growth.yaml": """
        title: Growth curve
        notebook: one
        questions:
          a: {kind: number, answer: 2, must_not_use: np.linalg.norm}
          b: {kind: number, answer: 3, starter: b = 0}
          c: {kind: number, answer: 4}
          shape: {kind: array, answer: [2], variable: v.shape, open: true}
        """,
    "exercises/hw/decay.yaml": "notebook: two\nquestions: {a: {kind: number, answer: 5}}",
}
ANSWERS = {
    "a = ...": "from numpy.linalg import norm as size\na = size([2])",
    "c = ...": "c = 4 / 0",
    "v = ...": "v = np.ones(2)",
}
# Runs the saved notebook's cells and then more, and prints what each of those showed.
SESSION = """
import json, sys
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
shell, shown = InteractiveShell.instance(), []
cells = [c for c in json.load(open("one.ipynb"))["cells"] if c["cell_type"] == "code"]
for source in ["".join(cell["source"]) for cell in cells] + sys.argv[1:]:
    with capture_output() as captured:
        shell.run_cell(source, store_history=True)
    shown.append(captured.stdout)
print(json.dumps(dict(zip(sys.argv[1:], shown[len(cells):]))))
"""
LATER = [
    'check("Growth curve")',
    'check("decay")',
    "check()",
    "a = 2\nb = 1\nc = 4",
    'check("growth")',
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("student")
    path = grader.start("hw", folder, course=write(tmp_path_factory.mktemp("c"), COURSE)).notebook
    whole = json.loads(path.read_text())
    for cell in whole["cells"]:
        cell["source"] = ANSWERS.get(source := "".join(cell["source"]), source)
    path.write_text(json.dumps(whole))
    return folder


@pytest.fixture(scope="module")
def shown(folder):
    command = [sys.executable, "-c", SESSION, *LATER]
    return json.loads(subprocess.check_output(command, cwd=folder, text=True, timeout=120))


def test_it_says_what_a_check_of_the_file_says(folder, shown):
    marks = grader.check_file(folder / "one.ipynb").marks
    messages = [mark.finding.message for mark in marks[:3]]
    assert messages == [
        "Cell 6, line 2 uses `np.linalg.norm`, which this question does not allow.",
        "The starter code in cell 8 has not been changed, so it is no answer.",
        "`c` is set in cell 10, which failed. ZeroDivisionError: division by zero",
    ]
    assert all(message in shown['check("Growth curve")'] for message in messages)
    assert "v.shape  Correct" in shown['check("Growth curve")']


def test_only_this_notebooks_exercises_are_checked(shown):
    assert "is in the notebook 'two'" in shown['check("decay")']
    assert "decay" not in shown["check()"].lower()


def test_mended_answers_are_not_told_of_old_faults(shown):
    assert "3 of 3 answers in the right form" in shown['check("growth")']
    assert "failed" not in shown['check("growth")']
