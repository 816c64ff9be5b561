"""Keeps what the matrix installs, so that a second run is quick. Delete the folder to start anew."""

import hashlib
import shutil

from platformdirs import user_cache_path

FOLDER = user_cache_path("exercise-grader-matrix")


def cached(name, make, *recipe):
    """The folder that `make` filled. It is made again if the recipe changes."""
    folder, stamp = FOLDER / name, FOLDER / f"{name}.made"
    wanted = hashlib.sha256(repr(recipe).encode()).hexdigest()
    if not (folder.exists() and stamp.exists() and stamp.read_text() == wanted):
        stamp.unlink(missing_ok=True)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        make(folder)
        stamp.write_text(wanted)
    return folder
