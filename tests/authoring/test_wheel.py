"""The wheel that comes with a handout goes into old libraries, changes none, and works there."""

import re
import sys
import zipfile

import pytest

import grader
from grader.wheel import wheel_name
from tests.installs import uv
from tests.matrix.libraries import ANACONDA, COLAB, OLDEST, REQUIRED
from tests.matrix.main_job import Installation, fill_in, hand_out
from tests.support import ROOT, Graded, course, write

IMPORTED_AS = {
    "beautifulsoup4": "bs4",
    "ipython": "IPython",
    "markdown-it-py": "markdown_it",
    "pillow": "PIL",
    "python-dateutil": "dateutil",
    "pyyaml": "yaml",
    "tzdata": "zoneinfo",
}


@pytest.mark.parametrize("pins", [COLAB, ANACONDA], ids=["colab", "anaconda"])
def test_our_ranges_allow_what_is_there(pins):
    there = dict(pin.split("==") for pin in pins)
    assert [r for r in REQUIRED if r.name in there and there[r.name] not in r.specifier] == []


def test_each_dependency_is_imported_by_us_or_the_bundled_course():
    paths = [*ROOT.glob("grader/**/*.py"), *ROOT.glob("exercises/*/*.yaml")]
    paths += ROOT.glob("submissions/*/*.ipynb")
    text = "\n".join(path.read_text(encoding="utf-8") for path in paths)
    imported = set(re.findall(r"""^\s*"?(?:from|import) (\w+)""", text, re.MULTILINE))
    names = {IMPORTED_AS.get(one.name, one.name.replace("-", "_")) for one in REQUIRED}
    assert names - imported == set()


def test_each_student_gets_the_wheel_that_the_handout_names(tmp_path):
    root = write(course(tmp_path, "x: {kind: number, answer: 1}"), {"r.csv": "id\nann\nbob"})
    for path in grader.release("hw", root / "out", course=root, roster=root / "r.csv").paths:
        [named] = re.findall(r"`%pip install (\S+)`", path.read_text(encoding="utf-8"))
        with zipfile.ZipFile(path.with_name(named)) as wheel:
            assert "grader/cli/__init__.py" in wheel.namelist()
            assert not [name for name in wheel.namelist() if re.search("bundled|exercises/", name)]


def test_the_docs_name_the_wheel_of_this_version():
    assert f"%pip install {wheel_name()}" in (ROOT / "docs/students.md").read_text("utf-8")


@pytest.fixture(scope="module")
def oldest(tmp_path_factory):
    folder = tmp_path_factory.mktemp("oldest")
    wheel, python = hand_out(folder), folder / "venv/bin/python"
    uv("venv", "--python", sys.executable, folder / "venv")
    uv("pip", "install", "--python", python, *OLDEST, "pytest==7.4.4", wheel)
    return Installation([python], wheel.parent)


needs_old_wheels = pytest.mark.skipif(
    sys.version_info >= (3, 13), reason="the oldest libraries were not built for this Python"
)


@needs_old_wheels
def test_with_the_oldest_libraries_it_grades_and_hands_itself_on(oldest):
    root, notebook = oldest.folder.parent, fill_in(oldest.folder, "ann.ipynb")
    command = Installation([root / "venv/bin/grader", "--course", root / "course"], oldest.folder)
    command.run("grade", "hw", notebook, "--out", root / "out")
    assert Graded(root / "out").rows["ann"]["score"] == "4"
    code = "import sys, grader.wheel as w; open('again', 'wb').write(*w.wheel().values())"
    oldest.run("-c", code)
    assert (oldest.folder / "again").read_bytes() == (oldest.folder / wheel_name()).read_bytes()


@needs_old_wheels
def test_the_private_names_are_there_in_the_oldest_libraries(oldest):
    options = ["--noconftest", "-o", "addopts=", "-p", "no:cacheprovider", "-W", "ignore"]
    oldest.run("-m", "pytest", *options, "tests/execution/test_internals.py", cwd=ROOT)
