"""Installs the project afresh, in a folder that an ordinary user can reach."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from uv import find_uv_bin

from tests.support import ROOT

_SHIPPED = ("grader", "exercises", "reference", "pyproject.toml", "README.md")


def uv(*arguments):
    subprocess.run([find_uv_bin(), "--quiet", *map(str, arguments)], check=True)


def copy_project(target):
    target.mkdir()
    for name in _SHIPPED:
        if (ROOT / name).is_dir():
            shutil.copytree(
                ROOT / name, target / name, ignore=shutil.ignore_patterns("__pycache__")
            )
        else:
            shutil.copy(ROOT / name, target)
    return target


def reachable_python(folder):
    """This interpreter; or a copy, if it lies where only its owner can go, like /root."""
    base, python = Path(sys.base_prefix), Path(sys.executable).resolve()
    if all(parent.stat().st_mode & 0o001 for parent in python.parents):
        return python
    library = Path(sysconfig.get_path("stdlib"))
    unused = shutil.ignore_patterns("site-packages", "test", "config-*", "*.opt-?.pyc")
    shutil.copytree(library, folder / library.relative_to(base), ignore=unused)
    for shared in base.glob("lib/*.so*"):
        shutil.copy(shared, folder / "lib")
    (folder / "bin").mkdir()
    return Path(shutil.copy(python, folder / "bin"))


def install(venv, python, *requirement):
    uv("venv", "--python", python, venv)
    uv("pip", "install", "--python", venv, *requirement)
    return venv / "bin" / "grader"


def environment(python, home):
    libraries = python.parents[1] / "lib"
    plain = {"PATH": os.defpath, "HOME": str(home), "GRADER_CONTAINER": "never"}
    return plain | {"LD_LIBRARY_PATH": str(libraries)}
