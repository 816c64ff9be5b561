"""An assignment lists the packages that it needs."""

import zipfile

import numpy as np
import pytest

import grader
from grader.authoring.autograder import write_autograder
from grader.errors import GraderError, SpecError
from tests.support import course, grade, key_of

ONE = "x: {kind: number, answer: 1}"


def test_all_that_is_absent_is_named_before_anyone_runs(tmp_path):
    root = course(tmp_path, ONE, settings="packages: [scipy, absent-one, 'numpy<1', yaml]")
    with pytest.raises(GraderError) as raised:
        grade(root, {"ann": ["x = 1"]})
    *_, absent, old, misnamed, cure = str(raised.value).splitlines()
    assert absent == "  absent-one: not installed"
    assert old == f"  numpy<1: version {np.__version__} is installed"
    assert misnamed == "  yaml: this is the name to import; in `packages`, write PyYAML"
    assert cure.endswith("-m pip install absent-one 'numpy<1'")
    assert "scipy" not in str(raised.value)
    assert not (root / "out").exists()


def test_names_are_read_as_pip_reads_them(tmp_path):
    listed = """[NumPy>=1, python_dateutil, 'absent-one; python_version < "3"']"""
    root = course(tmp_path, ONE, settings=f"packages: {listed}")
    assert grade(root, {"ann": ["x = 1"]}).lost("ann") == set()


@pytest.mark.parametrize("text", ["two words", "--pre", "a @ file:///a", "a = 1", ""])
def test_anything_else_is_a_fault_of_the_spec(tmp_path, text):
    root = course(tmp_path, ONE, settings=f"packages: ['{text}']")
    with pytest.raises(SpecError, match="as for pip"):
        grader.load_assignment("hw", root)


def test_the_gradescope_autograder_carries_them(tmp_path):
    key = key_of(tmp_path, ONE, settings="packages: [joblib>=1.3, torch]")
    with zipfile.ZipFile(write_autograder(key, tmp_path / "out", [])) as archive:
        assert archive.read("requirements.txt").split() == [b"joblib>=1.3", b"torch"]
