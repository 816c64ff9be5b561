"""Installs a handout's wheel into other Pythons and libraries, and does the main job in each.

`python -m tests.matrix.pythons colab` runs one. It needs micromamba, and a C compiler for psutil.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import traceback
from datetime import date
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tests.installs import uv
from tests.matrix.cache import cached
from tests.matrix.libraries import ANACONDA, COLAB, OLDEST, REQUIRED
from tests.matrix.main_job import (
    Installation,
    be_a_student,
    grade_a_handout,
    grade_the_sample_class,
    grade_trouble_on_both_engines,
    hand_out,
)
from tests.support import ROOT


class System(NamedTuple):
    from_conda: str
    """Empty for Python 3.11 as uv finds it."""
    libraries: list[str]


SYSTEMS = {
    "oldest": System("", OLDEST),
    "anaconda": System("python=3.12", ANACONDA),
    "colab": System("python=3.13", COLAB),
    "conda": System("python=3.14 ipykernel matplotlib-base numpy pandas scipy", []),
    "newest": System("python", []),
}
TESTS = ["tests/execution/test_internals.py", "tests/lms/test_rosters.py"]
ENDS = ("oldest", "newest")
# Every trouble case on the slow kernel engine too, and all that an instructor's tests can do.
TESTS_AT_ENDS = [
    *("tests/execution/test_trouble.py", "tests/instructor_tests/test_scenarios.py"),
    *("-k", "not (test_scenarios and kernel)"),
]
_FOR_TESTS = ["hypothesis", "joblib", "pytest-xdist"]
_SHOWN = ("ipykernel", "ipython", "matplotlib", "numpy", "pandas", "pytest", "scipy")


def conda(prefix, *arguments):
    create = ["micromamba", "create", "--quiet", "--yes", "--prefix", prefix]
    subprocess.run([*create, "--override-channels", "-c", "conda-forge", *arguments], check=True)


def make(system, folder):
    """The system as its user has it, with what our tests need."""
    prefix = folder / "python"
    if system.from_conda:
        conda(prefix, "pip", *system.from_conda.split())
    else:
        uv("venv", "--seed", "--python", "3.11", prefix)
    uv("pip", "install", "--python", prefix / "bin/python", *system.libraries, *_FOR_TESTS)
    versions = Installation([prefix / "bin/python"], folder).versions()
    (folder / "versions.json").write_text(json.dumps(versions))


def install_from_handout(name, folder):
    """Does as the handout says. After the first time, the dependencies are there already."""
    week = date.today().isocalendar()[:2]  # So that the newest stay the newest.
    recipe = SYSTEMS[name], _FOR_TESTS, REQUIRED, week
    made, wheel = cached(f"python-{name}", partial(make, SYSTEMS[name]), *recipe), hand_out(folder)
    path = f"{made / 'python/bin'}{os.pathsep}{os.defpath}"
    python = Installation([made / "python/bin/python"], wheel.parent, {"PATH": path})
    uv("pip", "uninstall", "--python", *python.command, "exercise-grader")
    before = json.loads((made / "versions.json").read_text())
    [line] = re.findall(r"`%(pip .*?)`", (wheel.parent / "hw.ipynb").read_text(encoding="utf-8"))
    python.run("-m", *line.split(), "--no-compile")
    changed = before.items() - python.versions().items()
    assert not changed, f"Installing changed {changed}."
    return python


def try_system(name, folder):
    python = install_from_handout(name, folder)
    versions = python.versions()
    print(python.run("-V").strip(), *(f"{one} {versions[one]}" for one in _SHOWN), sep=", ")
    be_a_student(python)
    # As a TA does. The bundled course then lies among the libraries, and must be cut out of them.
    uv("pip", "install", "--python", *python.command, "--no-deps", "--reinstall", ROOT)
    grade_a_handout(python)
    grade_the_sample_class(python)
    if name not in ENDS:
        grade_trouble_on_both_engines(python)
    tests = TESTS + TESTS_AT_ENDS if name in ENDS else TESTS
    # Old libraries warn of each other.
    options = ["-q", "-n0", "-p", "no:cacheprovider", "-W", "ignore::DeprecationWarning"]
    print(python.run("-m", "pytest", *options, *tests, cwd=ROOT).splitlines()[-1])


def main():
    failed = []
    for name in sys.argv[1:] or SYSTEMS:
        print(f"-- {name}", flush=True)
        with tempfile.TemporaryDirectory(prefix="matrix-") as folder:
            try:
                try_system(name, Path(folder))
            except (AssertionError, OSError, subprocess.CalledProcessError):
                traceback.print_exc()
                failed.append(name)
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
