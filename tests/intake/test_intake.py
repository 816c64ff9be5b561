import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.errors import GraderError
from grader.intake import items
from grader.intake.cells import Cell, code_of, defines
from grader.intake.notebook import read_cells
from grader.intake.script import script_cells
from grader.intake.sections import SectionFinder
from grader.intake.submission import UnreadableFileError
from grader.lms.downloads import discover
from tests.support import collected, notebook, write

SOLVED, HALF, BLANK = notebook("a = 1\nb = 2"), notebook("a = 1\nb = ..."), notebook("a = ...")
OLD_CELL = {"cell_type": "code", "input": "a = 1", "language": "python"}


@pytest.mark.parametrize(
    "data",
    [
        {"cells": [{"cell_type": "code", "code": "a = 1"}], "nbformat": 1},
        {"worksheets": [{"cells": [OLD_CELL]}], "nbformat": 2},
        {"worksheets": [{"cells": [OLD_CELL]}], "nbformat": 3, "nbformat_minor": 0},
        {"cells": [{"cell_type": "code", "source": ["a = ", "1"]}]},
        {"cells": [7, {"source": "a = 1", "outputs": 3}, {"cell_type": "x"}], "nbformat": "4.9"},
    ],
    ids=["v1", "v2", "v3", "bare", "blemished"],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_every_version_is_read(data, encoding):
    assert code_of(read_cells("a.ipynb", json.dumps(data).encode(encoding))) == "a = 1"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (SOLVED[:60], "is cut off"),
        (SOLVED.replace(b' "nbformat"', b'<<<<<<< HEAD\n "nbformat"'), "git conflict"),
        (b"%PDF-1.7", "is a PDF"),
        (b"<!DOCTYPE html>", "is a web page"),
        (bytes(range(256)), "not a text file"),
        (b"a = 1", "is plain text"),
        (b'{"a": 1}', "has no cells"),
        (b'{"a":' * 100_000, "has no cells"),
        (notebook(*["1"] * 5001), "more than 5,000 cells"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_file_gives_its_cause(content, cause):
    with pytest.raises(UnreadableFileError, match=cause):
        read_cells("a.ipynb", content)


KEYS = st.sampled_from(
    ["cells", "worksheets", "source", "cell_type", "nbformat", "attachments", "code"]
)
JSON = st.recursive(
    st.none() | st.integers(0, 5) | KEYS | st.just("markdown"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
)


@given(JSON)
def test_any_json_gives_cells_or_a_cause(data):
    try:
        cells = read_cells("a.ipynb", json.dumps(data).encode())
    except UnreadableFileError as error:
        cells = [Cell("raw", str(error))]
    assert all(isinstance(cell.source, str) for cell in cells)


LINES = [
    "x = 1",
    "",
    "# note",
    "if x:",
    "  y = 2",
    "else:",
    "z = (",
    ")",
    '"""',
    "@d",
    "def f():",
    "a; b",
]


@given(st.lists(st.sampled_from(LINES), max_size=12))
def test_a_script_loses_no_line(lines):
    kept = [line for cell in script_cells("\n".join(lines)) for line in cell.source.split("\n")]
    assert [line.strip() for line in kept if line] == [line.strip() for line in lines if line]


def test_a_syntax_error_spoils_only_its_own_statement():
    text = 'a = [\n1]\nb = (2\n@d\ndef f():\n  return """\nx\n"""\nc = 3'
    assert [cell.line for cell in script_cells(text)] == [1, 3, 4, 9]


@pytest.mark.parametrize(
    "code", ["p = 1", "q, p = f()", "p: float = 1", "if x: p = 1", "def p(x):\n  return x"]
)
def test_definitions(code):
    assert defines(code, "p")


@pytest.mark.parametrize(
    "code", ["p = ...", "p == 1", "f(p=1)", "pp = 1", "# p = 1", "def p(x):\n  pass"]
)
def test_not_definitions(code):
    assert not defines(code, "p")


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("## The Witness's cab", True),
        ("### Exercise 3b: **the witness’s cab** (2.5 points)", True),
        ("# The witness's cab (`taxi-cab`)", True),
        ("taxi-cab\n---", True),
        ("<h2 id='x'>The witness's cab</h2>", True),
        ("## Unlike the witness's cab", False),
        ("```\n# The witness's cab\n```", False),
        ("The witness's cab", False),
    ],
)
def test_a_section_is_found_by_its_visible_heading(text, found):
    assert (
        bool(SectionFinder({"taxi-cab": "The witness's cab"}).sections([Cell("markdown", text)]))
        is found
    )


def collect(root, files, *paths):
    return collected(write(root, files), *paths)


@pytest.mark.parametrize(
    ("files", "chosen", "is_doubtful"),
    [
        ({"hw.ipynb": BLANK, "mine.ipynb": SOLVED}, "mine.ipynb", False),
        ({"hw.ipynb": HALF, ".ipynb_checkpoints/hw-checkpoint.ipynb": SOLVED}, "hw.ipynb", False),
        ({"hw.ipynb": SOLVED, "hw (1).ipynb": SOLVED}, "hw (1).ipynb", False),
        ({"hw.ipynb": SOLVED, "hw (1).ipynb": HALF}, "hw.ipynb", True),
        ({"hw.ipynb": notebook("from work import *"), "work.py": "a = 1"}, "hw.ipynb", False),
        ({"old.ipynb": HALF, "new.ipynb": SOLVED[:50]}, "old.ipynb", True),
        ({"hw/hw.IPYNB": SOLVED, "__MACOSX/hw/._hw.ipynb": "x"}, "hw/hw.IPYNB", False),
        ({"hw.ipynb": HALF, "hw-checkpoint.ipynb": SOLVED}, "hw.ipynb", False),
        ({"hw-checkpoint.ipynb": SOLVED}, "hw-checkpoint.ipynb", False),
        ({"hw.ipynb": SOLVED, "pyvenv.cfg": "", "lib/site.py": "a = b = 0"}, "hw.ipynb", False),
        ({"hw.ipynb": SOLVED[:50], "helper.py": "x = 1"}, "", False),
    ],
)
def test_the_file_with_the_most_answers_is_chosen(tmp_path, files, chosen, is_doubtful):
    ann = collect(tmp_path, {f"ann/{name}": content for name, content in files.items()})["ann"]
    assert (ann.file, bool(ann.rivals or ann.doubt)) == (chosen, is_doubtful)


def test_a_loose_file_borrows_helpers_and_data_but_never_a_classmates_work(tmp_path):
    code = "import tools, bob\nopen('n.csv'), open('roster.csv'), open('cy.ipynb')\na = 1"
    files = {
        "ann.ipynb": notebook(code),
        "bob.py": "a = 1",
        "cy.ipynb": SOLVED,
        "tools.py": "x = 1",
    }
    found = collect(tmp_path, files | {"n.csv": "1", "roster.csv": "1", "dee.pdf": "%PDF"})
    assert set(found) == {"ann", "bob", "cy", "dee", "tools"}
    assert set(found["ann"].files) == {"ann.ipynb", "tools.py", "n.csv"}
    assert "bob.py, which was withheld" in found["ann"].notes[0]
    assert "no notebook, only dee.pdf" in found["dee"].problem


def test_links_are_not_followed(tmp_path):
    write(tmp_path, {"secret.py": "a = 1", "class/ann/hw.ipynb": SOLVED})
    for link in ("class/ann/key.py", "class/bob.py"):
        (tmp_path / link).symlink_to(tmp_path / "secret.py")
    found = collect(tmp_path, {}, "class")
    assert list(found["ann"].files) == ["hw.ipynb"]
    assert (found["bob"].files, "is a link" in found["bob"].problem) == ({}, True)


def test_an_oversized_submission_costs_only_itself(tmp_path, monkeypatch):
    monkeypatch.setattr(items, "MAX_BYTES", 1000)
    found = collect(
        tmp_path, {"ann/hw.ipynb": SOLVED, "ann/big.bin": bytes(1000), "bob.ipynb": SOLVED}
    )
    assert ("more than" in found["ann"].problem, found["bob"].problem) == (True, "")


def test_a_path_with_nothing_to_grade_is_refused(tmp_path):
    for path, words in ((tmp_path, "holds no submissions"), (tmp_path / "x", "does not exist")):
        with pytest.raises(GraderError, match=words):
            discover([path])
