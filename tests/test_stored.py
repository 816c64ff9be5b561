"""What users stored with each released format still opens, whole."""

import sqlite3
from contextlib import closing

import pytest

import grader
from grader.gradebook.schema import MIGRATIONS
from grader.handout.pack import FORMAT
from tests.support import ROOT, Graded, mark_by_hand

STORED = ROOT / "tests" / "stored"


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
def test_a_gradebook(version, tmp_path):
    with closing(sqlite3.connect(tmp_path / "gradebook.sqlite")) as database:
        database.executescript((STORED / f"gradebook-{version}.sql").read_text(encoding="utf-8"))
    graded = Graded(tmp_path)
    mark_by_hand(graded, "bob", "ex.why", points=2)
    grader.excuse(tmp_path, "ann", is_excused=False)
    assert {student: row["score"] for student, row in graded.rows.items()} == {
        "ann": "2",
        "bob": "2",
    }
    assert "Half of it." in graded.text("ann")


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_a_handout(version, tmp_path):
    (tmp_path / "hw.grader.json").write_bytes((STORED / f"pack-{version}.json").read_bytes())
    from tests.selfcheck.test_check import RIGHT, live

    checked = live(tmp_path, RIGHT)["result"]
    assert (checked.score, checked.unchecked) == (11, 2)
