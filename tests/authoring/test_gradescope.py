"""The autograder's own scripts, in a rebuilt /autograder."""

import json
import os
import shutil
import subprocess
import tempfile
import zipfile
from pathlib import Path

import pytest
from uv import find_uv_bin

import grader
from tests import installs
from tests.support import course, notebook, write

QUESTIONS = "x: {kind: number, answer: 7351}\ny: {kind: integer, answer: 0}\nwhy: {kind: rubric, criteria: [A.]}"
PRYING = """
import os
y = 0
for attempt in (
    lambda: open(ROOT + "/source/course/exercises/hw/ex.yaml").read(),
    lambda: open(ROOT + "/submission_metadata.json").read(),
    lambda: open(ROOT + "/results/results.json", "w"),
    lambda: os.rename(ROOT + "/results", ROOT + "/other"),
):
    try:
        attempt()
        y += 1
    except OSError:
        pass
"""


@pytest.fixture(scope="module")
def autograder():
    base = Path(tempfile.mkdtemp(prefix="gradescope-"))
    base.chmod(0o755)
    root, python = base / "autograder", installs.reachable_python(base / "python")
    made = course(base / "course", QUESTIONS, settings="mode: graded")
    *_, archive = grader.release("hw", base / "handout", course=made, gradescope=True).paths
    assert archive.parent == base
    zipfile.ZipFile(archive).extractall(root / "source")
    shutil.copy(root / "source/run_autograder", root)
    (base / "bin").mkdir()
    (base / "bin/python3").symlink_to(python)
    (base / "bin/uv").symlink_to(find_uv_bin())
    env = installs.environment(python, base) | {"PATH": f"{base / 'bin'}:{os.defpath}"}
    plain = {name: value for name, value in os.environ.items() if name != "VIRTUAL_ENV"}
    subprocess.run(
        ["bash", root / "source/setup.sh"],
        cwd=base,
        env=plain | env | {"HOME": str(Path.home())},
        check=True,
    )
    yield root, env
    shutil.rmtree(base)


def results(autograder, files):
    root, env = autograder
    shutil.rmtree(root / "submission", ignore_errors=True)
    write(root, {f"submission/{name}": content for name, content in files.items()})
    write(root, {"submission_metadata.json": json.dumps({"users": [{"email": "a@example.edu"}]})})
    subprocess.run(["bash", root / "run_autograder"], cwd=root, env=env, check=True)
    return json.loads((root / "results/results.json").read_text())


@pytest.mark.parametrize("landlock", [True, False])
def test_student_code_reaches_neither_the_key_nor_the_results(autograder, landlock):
    root = autograder[0]
    if not landlock:
        if os.geteuid() != 0:
            pytest.skip("Gradescope runs autograders as root")
        [support] = root.glob("venv/lib/*/site-packages/grader/execution/sandbox/support.py")
        text = support.read_text().replace("MIN_LANDLOCK_ABI = 3", "MIN_LANDLOCK_ABI = 999")
        support.unlink()  # It may be a hard link into uv's cache.
        support.write_text(text)
    hog = "kept = [bytearray(10**7) for _ in range(60)]\ny = 9"
    found = results(
        autograder, {"hw.ipynb": notebook("x = 1", f"ROOT = {str(root)!r}", PRYING, hog)}
    )
    assert [(test["name"], test["score"], test["visibility"]) for test in found["tests"]] == [
        ("ex.x", 0, "after_published"),
        ("ex.y", 1, "after_published"),
    ]
    assert "7351" not in json.dumps(found)


def test_results_are_valid_whatever_goes_wrong(autograder):
    assert "is empty" in results(autograder, {"hw.ipynb": b""})["output"]
    write(autograder[0], {"source/course/exercises/hw/ex.yaml": "]["})
    assert "not your mark" in results(autograder, {"hw.py": "x = 1"})["output"]
