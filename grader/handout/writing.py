"""Puts a handout on disk."""

from pathlib import Path
from typing import NamedTuple

from grader.course.key import Key
from grader.course.loader import load_assignment
from grader.files import write_whole
from grader.handout.notebook import Format, handout_cells, notebook_files


class Started(NamedTuple):
    """The notebook that `start` wrote, or found there already."""

    notebook: Path
    is_new: bool


def handout_files(key: Key, student: str | None, format: Format) -> dict[str, bytes]:
    """The notebooks, first."""
    assignment = key.assignment
    data = {name: path.read_bytes() for name, path in assignment.files.items()}
    files = {f"{name}.{format}": b"" for name in assignment.notebooks}
    for name in assignment.notebooks:
        files |= notebook_files(name, handout_cells(key, student, notebook=name), format)
    return files | data


def start(
    assignment: str,
    folder: Path | str = ".",
    *,
    course: Path | str | None = None,
    format: Format = "ipynb",
) -> Started:
    """Write the handout. Files that are already there are kept as they are."""
    files = handout_files(Key(load_assignment(assignment, course)), None, format)
    notebook = Path(folder, next(iter(files)))
    started = Started(notebook, not notebook.exists())
    for name, content in files.items():
        if not (path := Path(folder, name)).exists():
            write_whole(path, content)
    return started
