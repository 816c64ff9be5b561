"""Installs a handout's wheel into other Pythons and libraries, and does the main job in each.

`python -m tests.matrix.pythons colab` runs one. It needs micromamba, and a C compiler for psutil.
"""

import os
import re
import subprocess
import sys
import tempfile
import traceback
from pathlib import Path
from typing import NamedTuple

from tests.installs import uv
from tests.matrix.libraries import ANACONDA, COLAB, OLDEST
from tests.matrix.main_job import Installation, be_a_student, grade_the_sample_class, hand_out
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
TESTS = [
    "tests/execution/test_internals.py",
    "tests/execution/test_trouble.py",
    "tests/lms/test_rosters.py",
]
_SHOWN = ("ipykernel", "ipython", "matplotlib", "numpy", "pandas", "scipy")


def conda(prefix, *arguments):
    create = ["micromamba", "create", "--quiet", "--yes", "--prefix", prefix]
    subprocess.run([*create, "--override-channels", "-c", "conda-forge", *arguments], check=True)


def install_from_handout(system, folder):
    """Makes the system, and then does as the handout says."""
    prefix, wheel = folder / "python", hand_out(folder)
    if system.from_conda:
        conda(prefix, "pip", *system.from_conda.split())
    else:
        uv("venv", "--seed", "--python", "3.11", prefix)
    path = f"{prefix / 'bin'}{os.pathsep}{os.defpath}"
    python = Installation([prefix / "bin/python"], wheel.parent, {"PATH": path})
    if system.libraries:
        uv("pip", "install", "--python", *python.command, *system.libraries)
    before = python.versions()
    [line] = re.findall(r"`%(pip .*?)`", (wheel.parent / "hw.ipynb").read_text(encoding="utf-8"))
    python.run("-m", *line.split(), "--no-compile")
    changed = before.items() - python.versions().items()
    assert not changed, f"Installing changed {changed}."
    return python


def try_system(system, folder):
    python = install_from_handout(system, folder)
    versions = python.versions()
    print(python.run("-V").strip(), *(f"{name} {versions[name]}" for name in _SHOWN), sep=", ")
    be_a_student(python)
    grade_the_sample_class(python)
    uv("pip", "install", "--python", *python.command, "hypothesis", "pytest", "pytest-xdist")
    # Old libraries warn of each other.
    options = ["-q", "-n0", "-p", "no:cacheprovider", "-W", "ignore::DeprecationWarning"]
    print(python.run("-m", "pytest", *options, *TESTS, cwd=ROOT).splitlines()[-1])


def main():
    failed = []
    for name in sys.argv[1:] or SYSTEMS:
        print(f"-- {name}", flush=True)
        with tempfile.TemporaryDirectory(prefix="matrix-") as folder:
            try:
                try_system(SYSTEMS[name], Path(folder))
            except (AssertionError, OSError, subprocess.CalledProcessError):
                traceback.print_exc()
                failed.append(name)
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
