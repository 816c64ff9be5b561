"""Puts the calling process in the sandbox, which it cannot leave again."""

import os
import resource
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from seccompy.notify import Listener

from grader.execution.probe.shared_files import share_new_files
from grader.execution.sandbox.back_ends import BackEnd, back_ends
from grader.execution.sandbox.files import LibraryRule, Rule
from grader.execution.sandbox.guards import Guard
from grader.execution.sandbox.privileges import die_with_parent, drop_capabilities
from grader.execution.sandbox.syscalls import student_filter

MAX_OPEN_FILES = 256


class GuardError(Exception):
    """This system lacks what a guard needs."""

    def __init__(self, guard: str, message: str) -> None:
        super().__init__(message)
        self.guard = guard


class Sandbox:
    """Confines a process to what student code may do, by means of any back end.

    It is made once, since compiling filters is slow. Each fork then calls `separate`, and the
    process that will run the code calls `enter`.
    """

    def __init__(self, back_end: BackEnd, rules: Iterable[Rule]) -> None:
        self._back_end, self._rules = back_end, list(rules)
        self._filter = student_filter()
        self._has_separated = False
        with _blaming(back_end.files):
            self._files = back_end.files(self._rules)
        with _blaming(back_end.processes):
            self._processes = back_end.processes()

    @property
    def recipe(self) -> list[Any]:
        """Plain data from which `from_recipe` makes it again, in another process."""
        return [self._back_end.name, self._rules]

    @classmethod
    def from_recipe(cls, name: str, rules: Iterable[Rule]) -> "Sandbox":
        return cls(back_ends()[name], rules)

    def separate(self, scratch: str) -> Listener | None:
        own = [rule[0] for rule in self._rules if not isinstance(rule, LibraryRule)]
        if not all(Path(scratch).parents[1] in Path(path).parents for path in own):
            raise ValueError(
                "a process's own files must be temporary, since a guard may change them"
            )
        self._has_separated = True
        _require_one_thread()
        with _blaming(self._back_end.files):
            self._files.prepare(scratch, own)
        with _blaming(self._back_end.processes):
            return self._processes.separate(scratch, own)

    def enter(self, scratch: str, disk_mb: int) -> None:
        _require_one_thread()
        for limit, value in (
            (resource.RLIMIT_FSIZE, disk_mb << 20),
            (resource.RLIMIT_NOFILE, MAX_OPEN_FILES),
            (resource.RLIMIT_CORE, 0),
        ):
            resource.setrlimit(limit, (value, value))
        with _blaming(self._back_end.files):
            self._files.restrict(self._rules, scratch)
        drop_capabilities()
        die_with_parent()
        self._filter.load()
        if self._has_separated:  # A kernel does it later: Jupyter first wants a private file.
            share_new_files()


def _require_one_thread() -> None:
    with suppress(FileNotFoundError):  # A copied root folder has no /proc.
        if len(os.listdir("/proc/self/task")) > 1:
            raise RuntimeError("a thread that started before the sandbox would stay outside it")


@contextmanager
def _blaming(guard: type[Guard]) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = f"Cannot use {guard.name}: {error.strerror or error}. {guard.cure}"
        raise GuardError(guard.name, message) from error
