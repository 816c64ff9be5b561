"""Keeps what the matrix installs, so that a second run is quick. Remove FOLDER to start anew."""

import hashlib
import shutil

from filelock import FileLock
from platformdirs import user_cache_path

from grader.execution.software import files_digest
from tests.support import ROOT

FOLDER = user_cache_path("exercise-grader-matrix")
_PROJECT = ("grader", "exercises", "reference", "submissions", "tests")


def cached(name, make, *recipe):
    """The folder that `make` filled. It is made again if the recipe changes."""
    folder, stamp = FOLDER / name, FOLDER / f"{name}.made"
    wanted = hashlib.sha256(repr(recipe).encode()).hexdigest()
    FOLDER.mkdir(parents=True, exist_ok=True)
    with FileLock(FOLDER / f"{name}.lock"):
        if not (folder.exists() and stamp.exists() and stamp.read_text() == wanted):
            stamp.unlink(missing_ok=True)
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            make(folder)
            stamp.write_text(wanted)
    return folder


def project_digest():
    paths = (path for name in _PROJECT for path in (ROOT / name).rglob("*"))
    return files_digest([ROOT / "pyproject.toml", *(p for p in paths if p.suffix != ".pyc")])
