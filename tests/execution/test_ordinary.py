"""Honest code runs as in Jupyter, whoever else is in the run. `tests.matrix.ordinary` has more."""

import sys

import pytest

from grader.execution.workers import LocalWorkers
from tests.matrix.ordinary import CROWD, Program, alone, programs, shown_by, without_grader
from tests.support import ENGINES

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs the sandbox")

PROGRAMS = programs()
WITHOUT_PRELOADING = ("cd", "store", "user-name", "streams-of-workers", "manager")
WITH_JOBLIB = ("import-joblib", "joblib-large-array", "forest-n-jobs")


def joined(*names):
    """One notebook, so that an engine starts only once."""
    parts = [PROGRAMS[name] for name in names]
    if absent := [part.needs for part in parts if not part.can_run]:
        pytest.skip(f"needs {absent[0]}")
    files = {name: content for part in parts for name, content in part.files.items()}
    return Program("joined", None, [cell for part in parts for cell in part.cells], files)


def cells(*sources):
    return Program("own", None, list(sources))


@pytest.fixture(scope="module")
def crowd():
    with LocalWorkers("warm", sandbox=True, jobs=1) as workers:
        workers.preload(CROWD)
        yield workers


@pytest.fixture(scope="module")
def nobody_else():
    with LocalWorkers("warm", sandbox=True, jobs=1) as workers:
        workers.preload([])
        yield workers


@pytest.mark.parametrize("names", [WITHOUT_PRELOADING, WITH_JOBLIB], ids=["python", "joblib"])
def test_both_engines_show_what_a_plain_kernel_shows(names):
    program = joined(*names)
    expected = without_grader(program)
    assert expected.printed
    assert not expected.errors
    assert [alone(engine, program) for engine in ENGINES] == [expected, expected]


@pytest.mark.parametrize(
    ("name", "printed"),
    [
        ("own-module-with-a-librarys-name", "1 2\n"),
        ("colours-that-need-seaborn", ""),
        ("copying-folders", "['copy/b.txt', 'copy/two']\n"),
        ("own-package", "12 False\n"),
        ("set-start-method", "[2.0, 3.0] spawn\n"),
        ("script-with-spawn", "[2, 4]\n[2, 4]\n"),
        ("shared-memory", "b'abc'\n"),
        ("seeded-before-fork", "[874, 664, 249]\n"),
    ],
)
def test_in_a_crowd(crowd, name, printed):
    shown = shown_by(crowd, PROGRAMS[name])
    assert (shown.printed, shown.errors) == (printed, PROGRAMS[name].errors)


def test_a_submodule_is_there_whoever_loaded_it(crowd, nobody_else):
    program = cells("import PIL, xml\nprint(PIL.Image.new('L', (1, 2)).size, xml.dom.minidom.Node)")
    shown = shown_by(nobody_else, program)
    assert shown.printed.startswith("(1, 2)")
    assert shown == shown_by(crowd, program)


def test_chance_repeats_whatever_was_preloaded(crowd, nobody_else):
    program = cells(
        "import multiprocessing, random, numpy as np, sympy",
        "def draw(_): return random.random(), np.random.rand(), np.random.default_rng().random()",
        "print(draw(0), multiprocessing.Pool(1).map(draw, [0]), sympy.randprime(2, 10**9))",
    )
    shown = shown_by(nobody_else, program)
    assert not shown.errors
    assert shown == shown_by(crowd, program)


def test_what_is_stored_stays_in_its_run(nobody_else):
    assert not shown_by(nobody_else, cells("kept = 1\n%store kept")).errors
    assert shown_by(nobody_else, cells("%store -r\nprint('kept' in dir())")).printed == "False\n"


def test_the_corpus_has_a_hundred_programs():
    assert len(PROGRAMS) >= 100
