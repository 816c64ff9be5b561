"""Finds a data file that code names by another case, or by its path on the student's machine."""

import builtins
import io
import os
import sys
from collections.abc import Callable
from functools import partial, update_wrapper
from typing import Any

from IPython.core import interactiveshell

from grader.execution.probe.internals import replace_numpys_open

_NOT_THERE = (FileNotFoundError, NotADirectoryError, PermissionError)
_CODE = (".py", ".pyc", ".ipynb")


class _DataFiles:
    """The files that a run starts with, by their names in lower case."""

    def __init__(self, note: Callable[[str], None]) -> None:
        self._note = note
        self._pid = 0
        self._folder = ""
        self._paths: dict[str, list[str]] = {}

    def before_cell(self, _cell: object) -> None:
        """A run is a process of its own, and its first cell starts in its folder."""
        if self._pid == os.getpid():
            return
        self._pid, self._folder, self._paths = os.getpid(), os.getcwd(), {}
        for folder, _, names in os.walk(self._folder):
            for name in names:
                if not name.lower().endswith(_CODE):
                    self._paths.setdefault(name.casefold(), []).append(os.path.join(folder, name))

    def meant_by(self, path: object) -> str | None:
        """The one file that a path which leads nowhere can stand for."""
        text = os.fspath(path) if isinstance(path, str | os.PathLike) else None
        if not isinstance(text, str) or "://" in text or text.startswith(sys.prefix + "/lib"):
            return None
        name = text.replace("\\", "/").rpartition("/")[2].casefold()
        paths = self._paths.get(name, [])
        # The assignment's files lie beside the notebook, and come before the student's copies.
        paths = [path for path in paths if os.path.dirname(path) == self._folder] or paths
        return paths[0] if len(paths) == 1 and os.path.isfile(paths[0]) else None

    def open(
        self, real: Callable[..., Any], /, file: Any, mode: Any = "r", *rest: Any, **options: Any
    ) -> Any:
        try:
            return real(file, mode, *rest, **options)
        except _NOT_THERE:
            if not set(mode) <= set("rbt") or (meant := self.meant_by(file)) is None:
                raise
        name = os.path.relpath(meant, self._folder)
        self._note(
            f"The file {os.fspath(file)[:200]} is not here, so {name} was read in its place."
        )
        return real(meant, mode, *rest, **options)

    def exists(self, real: Callable[[Any], bool], /, path: Any) -> bool:
        return real(path) or self.meant_by(path) is not None


def repair_data_paths(shell: Any, note: Callable[[str], None]) -> None:
    """Only reading is redirected."""
    files = _DataFiles(note)
    shell.events.register("pre_run_cell", files.before_cell)
    # Like the built-in, and unlike a function, a `partial` does not become a method in a class.
    repaired = update_wrapper(partial(files.open, io.open), io.open)
    for module, name in ((builtins, "open"), (io, "open"), (interactiveshell, "io_open")):
        setattr(module, name, repaired)
    replace_numpys_open(repaired)
    # `np.loadtxt` first asks whether the file exists.
    os.path.exists = update_wrapper(partial(files.exists, os.path.exists), os.path.exists)
