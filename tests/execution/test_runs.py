"""What is read when, what stays secret, and what happens when the machinery fails."""

import os
import subprocess
import sys

import pytest

from grader.errors import GraderError
from grader.execution import engines, observe
from grader.execution.launcher import EngineError
from tests.support import Markdown, course, grade

ONE = "x: {kind: number, answer: 1}"
FUNCTION = "f: {kind: function, reference: ref.f, examples: [{a: 1}], hidden: [{a: 31337}]}"
REFERENCE = "def f(a): return 3 * a"
SECTION, LATER = Markdown("## 1. Sums (2 points)"), Markdown("## Scratch")
F = "def f(a): return 3 * a"


def test_the_value_at_the_end_of_the_section_counts(tmp_path):
    files = {
        "changed": [SECTION, "x = 0", Markdown("### Again"), "x = 1", F, LATER, "x = 2"],
        "late": [SECTION, "x = ...", "def f(a):\n    '''To do.'''\n    ...", LATER, "x = 1", F],
        "headless": ["x = 0", "x = 1", F],
        "summary": [SECTION, "x = 1", F, LATER, "x = 5", SECTION, "print('done')"],
        "rebound": [SECTION, "x = 1; k = 3\ndef f(a): return k * a", LATER, "k = 4"],
        "mutated": [SECTION, "x = 1; k = [3]\ndef f(a): return k[0] * a", LATER, "k[0] = 4"],
        "side-effect": [
            SECTION,
            "k = 1\ndef f(a):\n    global k; k = 0; return 3 * a",
            LATER,
            "x = k",
        ],
        "comments.py": f"# Sums\nx = 1\n{F}\n# ## Scratch\nx = 2\n",
        "percent.py": f"# %% [markdown]\n# ## Sums\n\n# %%\nx = 1\n{F}\n# %% [markdown]\n# ## More\n# %%\nx = 2\n",
    }
    graded = grade(course(tmp_path, f"{ONE}\n{FUNCTION}", REFERENCE), files)
    assert {
        student: row["score"] for student, row in graded.rows.items() if row["score"] != "2"
    } == {}
    assert "x is changed later, in cell 7" in graded.text("changed")


def test_hidden_inputs_cannot_be_carried_into_a_graded_report(tmp_path):
    spy = "seen = []\ndef f(a):\n    seen.append(a); print(a); raise ValueError(a)"
    dig = "import gc\nprint(seen, [o for o in gc.get_objects() if type(o) is list and len(o) == 1 and type(o[0]) is int])"
    root = course(tmp_path, f"{FUNCTION}\ng{FUNCTION[1:]}", REFERENCE, "mode: graded")
    dig += "\ndef g(a): return seen"
    files = {"spy": [SECTION, spy, LATER, dig], "echo": ["def f(a): return a"]}
    graded = grade(root, files)
    assert "31337" not in graded.html("spy") + graded.html("echo")
    assert "f(1)" in graded.text("echo")
    assert "f(31337)" in grade(root, {"edge": ["def f(a): return 3"]}, reveal=True).text("edge")


def test_the_key_never_enters_a_students_process(tmp_path):
    search = """
        import re
        memory, found = open("/proc/self/mem", "rb", 0), set()
        for line in open("/proc/self/maps").readlines():
            start, end = (int(edge, 16) for edge in line.split()[0].split("-"))
            if line.split()[1].startswith("rw"):
                memory.seek(start)
                found |= set(re.findall(rb"marker-[a-z]{3}-end", memory.read(end - start)))
        print(sorted(found))
    """
    questions = "x: {kind: set, answer: [marker-key-end]}"
    files = {"a-mate": ["x = 'marker-mat-end'"], "spy": ["own = 'marker-own-end'", search]}
    graded = grade(course(tmp_path, questions), files, jobs=1)
    assert graded.observation("spy").cells[1].outputs[0].content == "[b'marker-own-end']\n"


def test_nothing_carries_over_between_students(tmp_path):
    files = {
        "a": ["import math\nx = math.tau = 1\nopen('note', 'w')"],
        "b": ["import math, os\nx = int(math.tau > 6 and os.listdir() == ['b.ipynb'])"],
    }
    assert grade(course(tmp_path, ONE), files, jobs=1).lost("b") == set()


def test_endless_loops_do_not_use_up_the_time_of_later_cells(tmp_path):
    root = course(tmp_path, ONE, settings="limits: {cell_seconds: 0.3, total_seconds: 1}")
    loop = "for _ in range(10**9): pass"
    assert grade(root, {"a": [*[loop] * 6, "x = 1"]}).lost("a") == set()


def test_the_total_time_is_limited_and_earlier_answers_are_kept(tmp_path):
    root = course(tmp_path, ONE, settings="limits: {cell_seconds: 5, total_seconds: 0.5}")
    slow = "import time\nend = time.process_time() + 0.2\nwhile time.process_time() < end: pass"
    graded = grade(root, {"a": ["x = 1", *[slow] * 5, "x = 2"]})
    assert graded.lost("a") == set()
    assert "Not run: the notebook had used all its time" in graded.text("a")


def test_a_notebook_that_dies_in_every_cell_still_keeps_its_answers(tmp_path):
    graded = grade(course(tmp_path, ONE), {"a": ["import os\nx = 1", *["os._exit(0)"] * 60]})
    assert graded.lost("a") == set()


def test_data_files_are_placed_beside_each_submission(tmp_path):
    root = course(tmp_path, ONE, settings="files: [n.txt]")
    (root / "exercises/data").mkdir()
    (root / "exercises/data/n.txt").write_text("1")
    code = "x = int(open('n.txt').read())"
    graded = grade(root, {"a": [code], "b/deep/hw.py": code, "b/deep/n.txt": "2"})
    assert graded.lost("a") == graded.lost("b") == set()


def test_our_fault_is_an_error_and_never_a_zero(tmp_path, monkeypatch):
    run = observe.Supervisor.run

    def fail_for_one(attempt, *arguments):
        if attempt._job.file == "a.ipynb":
            raise EngineError("no luck")
        return run(attempt, *arguments)

    root, files = course(tmp_path, ONE), {"a": ["x = 1"], "b": ["x = 1"]}
    with monkeypatch.context() as patch:
        patch.setattr(observe.Supervisor, "run", fail_for_one)
        rows = grade(root, files).rows
    assert [(row["status"], row["score"]) for row in rows.values()] == [
        ("error", ""),
        ("graded", "1"),
    ]
    assert grade(root, files).rows["a"]["score"] == "1"


def test_without_fork_each_run_is_a_new_process(tmp_path, monkeypatch):
    monkeypatch.setattr(engines, "CAN_FORK", False)
    monkeypatch.delattr(os, "fork")
    root = course(tmp_path, f"{ONE}\n{FUNCTION}", REFERENCE)
    graded = grade(root, {"a": ["import os; os._exit(0)", "x = 1", F]}, sandbox=False)
    assert graded.lost("a") == set()
    with pytest.raises(GraderError, match="Use --engine kernel"):
        grade(root, {}, sandbox=False, engine="warm")


def test_the_warm_up_really_draws():
    code = (
        "from grader.execution.warm import WarmInterpreter\n"
        "outputs = WarmInterpreter().warm_up(['matplotlib.pyplot'])\n"
        "assert [output['form'] for output in outputs] == ['text/plain', 'image/png']"
    )
    inline = {"MPLBACKEND": "module://matplotlib_inline.backend_inline"}
    subprocess.run([sys.executable, "-c", code], check=True, env=os.environ | inline)
