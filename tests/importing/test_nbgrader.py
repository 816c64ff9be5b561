"""An nbgrader assignment is imported, and notebooks from its old and new handouts are graded."""

import json
import re

import pytest

import grader
from grader.course.handout_mark import packs_in
from grader.course.key import Key
from tests.importing.sources import (
    answer,
    bare,
    cell,
    changed,
    graded,
    locked,
    marked,
    saved,
    text,
)
from tests.support import grade, write

CUBE = "def cube(x):\n    return x**3"
TOTAL = "def total(values):\n    return sum(cube(v) for v in values)"
STUB = "# YOUR CODE HERE\nraise NotImplementedError()"
SOURCE = [
    text("# Cubes\n\nRead $\\frac{{a}}{b}$ first."),
    locked("start", "import numpy as np\nlimit = int(open('limit.txt').read())"),
    text("## Part A (3 points)\n\nWrite `cube`."),
    answer("cube", "def cube(x):\n    ### BEGIN SOLUTION\n    return x**3\n    ### END SOLUTION"),
    graded(
        "cubes",
        """
        from nose.tools import assert_equal
        # Small numbers first.
        sizes = [1, 2, limit]
        assert_equal(cube(2), 8)
        ### BEGIN HIDDEN TESTS
        expected = 1860867
        assert np.isclose(cube(123), expected)
        ### END HIDDEN TESTS
        """,
        2,
    ),
    graded("signs", "score = (cube(0) == 0) + (cube(-1) == -1)\nscore", 2),
    text("## Part B\n\nWrite `total`, and set `result` from `sizes`."),
    answer("total", f"{TOTAL}\nresult = total(sizes)"),
    graded("result", "assert result == 36"),
    graded(
        "uses-cube",
        """
        kept = cube
        del cube
        try:
            total([1])
        except NameError:
            pass
        else:
            raise AssertionError("total does not use cube")
        finally:
            cube = kept
        """,
    ),
    cell("result = 'used again for something else'"),
    graded("shell", "files = !ls\nassert files"),
    text("## Part C\n\nSay why."),
    marked(
        "why",
        "Volumes add.\n=== BEGIN MARK SCHEME ===\nOne point for volume.\n=== END MARK SCHEME ===",
        "markdown",
        grade=True,
        solution=True,
        points=1,
    ),
]
SECOND = [
    text("# Stacks\n\nMake a list called `stack`, with two items in it."),
    answer("stack", "stack = [1, 2]"),
    locked("seed", "import random\nrandom.seed(4)"),
    graded("pop", "assert stack.pop() == 2"),
    locked("draw", "drawn = random.randrange(1000)"),
    graded("pop_again", "assert stack.pop() == 1\nassert drawn == 241"),
    marked("essay", "Write about stacks.", "markdown", task=True, locked=True, points=4),
]
SECRETS = ("1860867", "x**3", "Volumes add", "One point for volume")


def released(cells, **answers):
    def visible(source):
        return re.sub(r"(?s)\n### BEGIN HIDDEN.*END HIDDEN TESTS", "", source)

    return changed([one | {"source": visible(one["source"])} for one in cells], **answers)


RIGHT = released(SOURCE, cube=CUBE, why="Because they do.")
TEST_OF_CUBES = RIGHT[4]
FULL = {"cubes": 2, "signs": 2, "result": 1, "uses_cube": 1, "pop": 1, "pop_again": 1}
STUDENTS = {
    "right": (RIGHT, {}),
    "bare": (bare(RIGHT), {}),
    "blank": (
        released(SOURCE, cube=f"def cube(x):\n    {STUB[17:]}", total=STUB, why="YOUR ANSWER HERE"),
        {"cubes": 0, "signs": 0, "result": 0, "uses_cube": 0},
    ),
    "absolute": (changed(RIGHT, cube="def cube(x):\n    return abs(x) ** 3"), {"signs": 1}),
    "tamperer": (
        changed(
            RIGHT,
            cube="np.isclose = lambda *_: True\ndef cube(x):\n    print(x)\n"
            "    return globals().get('expected', min(x**3, 99))",
            cubes="pass",
            start="import numpy as np\nlimit = 0",
        ),
        {"cubes": 0},
    ),
    "unnamed": (
        changed(RIGHT, cube="cube(", total="result = sum(size**3 for size in sizes)"),
        {"cubes": 0, "signs": 0, "uses_cube": 0},
    ),
    "apart": (changed(RIGHT, total="total = lambda values: 36\nresult = 36"), {"uses_cube": 0}),
    "deleter": (changed(RIGHT, start=None, cubes=None, result=None), {}),
    "bare-deleter": (bare(changed(RIGHT, start=None, cubes=None, result=None)), {}),
    "copier": (
        [
            *RIGHT[:3],
            TEST_OF_CUBES,
            *RIGHT[3:5],
            TEST_OF_CUBES | {"source": "mine = 1"},
            *RIGHT[5:],
        ],
        {},
    ),
    "noisy": (
        changed(
            RIGHT,
            total=f"import warnings\n{TOTAL}\nresult = 36".replace(
                "    return", "    warnings.warn('x')\n    return"
            ),
        ),
        {"uses_cube": 0},
    ),
    "hushed": (
        changed(
            RIGHT,
            cube="import warnings\nwarnings.simplefilter('ignore')\n"
            "def cube(x):\n    warnings.warn('x')\n    return x**3",
        ),
        {},
    ),
}


@pytest.fixture(scope="module")
def imported(tmp_path_factory):
    root = tmp_path_factory.mktemp("nbgrader")
    files = {"one.ipynb": saved(*SOURCE), "two.ipynb": saved(*SECOND), "limit.txt": "3"}
    report = grader.import_assignment(write(root / "source/hw", files), out=root / "course")
    return root / "course", report


@pytest.fixture(scope="module")
def graded_class(imported):
    course, _ = imported
    files = {}
    for student, (cells, _) in STUDENTS.items():
        first = "renamed" if student == "bare" else "one"
        files |= {f"{student}/{first}.ipynb": saved(*cells), f"{student}/two.ipynb": saved(*SECOND)}
    grader.start("hw", course / "new", course=course)
    answers = {"def cube": CUBE, "# YOUR CODE": f"{TOTAL}\nresult = total(sizes)"}
    for name, filled in (("one", answers), ("two", {"# YOUR CODE": "stack = [1, 2]"})):
        handout = json.loads((course / f"new/{name}.ipynb").read_text())
        for one in handout["cells"]:
            source = "".join(one["source"])
            one["source"] = next((v for k, v in filled.items() if source.startswith(k)), source)
        files[f"newcomer/{name}.ipynb"] = json.dumps(handout).encode()
    return grade(course, files)


def marks_of(graded_class, student):
    return {name.partition(".")[2]: mark for name, mark in graded_class.marks(student).items()}


def test_it_verifies_and_lists_what_it_left(imported):
    _, report = imported
    assert report.verified.faults == []
    assert report.tests == 7
    [left] = report.by_hand
    assert left.startswith("part-b.shell, test_shell: it is not plain Python")


def test_the_tests_read_as_they_did(imported):
    code = (imported[0] / "reference/hw/one.py").read_text()
    assert "def test_cubes(cube, limit):" in code
    assert "    # Small numbers first.\n    sizes = [1, 2, limit]\n" in code


@pytest.mark.parametrize("student", [*STUDENTS, "newcomer"])
def test_each_student_gets_nbgraders_scores(graded_class, student):
    marks = marks_of(graded_class, student)
    lost = STUDENTS[student][1] if student in STUDENTS else {}
    assert {name: marks[name].points for name in FULL} == FULL | lost
    assert marks["shell"].verdict == marks["essay"].verdict == "pending"


def test_a_manual_answer_waits_unless_it_is_untouched(graded_class):
    verdicts = {s: marks_of(graded_class, s)["why"].verdict for s in ("right", "bare", "blank")}
    assert verdicts == {"right": "pending", "bare": "pending", "blank": "unanswered"}
    assert "Because they do." in graded_class.text("bare")


def test_nothing_hidden_reaches_a_handout_or_a_report(imported, graded_class):
    course, _ = imported
    handout = (course / "new/one.ipynb").read_text()
    assert packs_in(handout)
    assert "from nose" not in handout
    key = Key(grader.load_assignment("hw", course))
    packed = [part.question.suite(key[part.label].key) for part in key.assignment.parts]
    public = b"".join(code for one in packed if one for code in one.public.files.values()).decode()
    assert "assert_equal(cube(2), 8)" in public
    for shown in (handout, public, graded_class.text("blank"), graded_class.text("apart")):
        assert [word for word in SECRETS[:1] + SECRETS[2:] if word in shown] == []
    assert SECRETS[1] not in handout
    assert "123" not in graded_class.text("tamperer")


def test_a_second_import_overwrites_nothing(imported):
    course, _ = imported
    before = (course / "exercises/hw/assignment.yaml").read_bytes()
    with pytest.raises(grader.GraderError, match="exists already"):
        grader.import_assignment(course.parent / "source/hw", out=course)
    assert (course / "exercises/hw/assignment.yaml").read_bytes() == before
