"""Other packages add kinds and platforms. The example is the one in the docs."""

import os
import subprocess
import sys

import pytest

import grader
from grader.kinds import KINDS, _adopted
from grader.plugins import PluginError, Registry
from tests.installs import uv
from tests.support import write
from tests.test_docs import files_in, page

USE = """
import grader
assert grader.verify("compass")[0].warnings == []
path = grader.start("compass", "class/s1").notebook
path.write_text(path.read_text().replace("heading = ...", "heading = 370"))
grader.grade("compass", "class", roster="roster.csv")
grader.export("grades/compass", "campus", "upload.csv")
"""


def test_the_example_is_installed_and_used(tmp_path):
    roster = {"roster.csv": "Campus number,Name,Compass\ns1,Ann,\n"}
    write(tmp_path, files_in(page("docs/plugins.md")) | roster)
    site = tmp_path / "site-packages"
    uv("pip", "install", "--python", sys.executable, "--target", site, tmp_path / "grader-campus")
    installed = os.environ | {"PYTHONPATH": str(site)}
    subprocess.run([sys.executable, "-c", USE], cwd=tmp_path, env=installed, check=True)
    assert (tmp_path / "upload.csv").read_text().split() == ["Campus", "number,Compass", "s1,100"]

    assert "angle" not in KINDS
    [mark] = grader.check_file(tmp_path / "class/s1/compass.ipynb").marks
    assert mark.finding.verdict == "unchecked"
    assert "install the package `grader-campus`" in mark.finding.message


@pytest.fixture
def kinds(tmp_path, monkeypatch):
    entries = {
        "one": "number = json:loads\ntwice = json:loads\ngone = nowhere:Kind\nplain = json:loads\n"
        "half = grader.kinds.question:Question\nfine = grader.kinds.integer:Integer",
        "two": "twice = json:dumps",
    }
    for name, lines in entries.items():
        files = {
            "METADATA": f"Name: {name}\nVersion: 1",
            "entry_points.txt": f"[grader.kinds]\n{lines}",
        }
        write(tmp_path / f"{name}-1.dist-info", files)
    monkeypatch.syspath_prepend(tmp_path)
    return Registry("grader.kinds", KINDS.built_in, _adopted)


@pytest.mark.parametrize(
    ("name", "words"),
    {
        "number": "`one` adds 'number' .* that name is built in",
        "twice": "`(one|two)` adds 'twice' .* so does `(one|two)`",
        "gone": "nowhere:Kind cannot be used: ModuleNotFoundError",
        "plain": "not a subclass of grader.kinds.question.Question",
        "half": "it lacks assess, rule, solve",
    }.items(),
)
def test_a_broken_plugin_is_named_and_stops_no_other_kind(kinds, name, words):
    with pytest.raises(PluginError, match=words):
        kinds[name]
    assert kinds["fine"] is kinds["integer"]


def test_without_plugins_no_metadata_is_loaded():
    code = (
        "import sys; from grader.plugins import Registry; list(Registry('grader.kinds', {}, None));"
        "print('importlib.metadata' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
