"""Reads the files of one submission, with those that a loose file needs from beside it."""

import re
from contextlib import suppress
from dataclasses import dataclass, field

from grader.intake.cells import code_of
from grader.intake.inspection import Inspector, cells_of, imports_in
from grader.intake.items import DATA_SUFFIXES, MAX_BYTES, Item, Neighbour, is_code, read_all
from grader.intake.submission import UnreadableFileError
from grader.text import decode

_QUOTED_FILE = re.compile(r"""["'](?:\./)?((?:data/)?\w[\w .()-]{0,50}\.\w{3,7})["']""")
_STAFF_FILE = re.compile(r"roster|grade|marks|solution|answer|key", re.IGNORECASE)


@dataclass
class SubmittedFiles:
    """The files of one submission, or why they cannot be read."""

    files: dict[str, bytes] = field(default_factory=dict)
    problem: str = ""
    notes: list[str] = field(default_factory=list)


class Collector:
    """Reads submissions, and remembers which loose files only served others."""

    def __init__(self, inspector: Inspector) -> None:
        self._inspector = inspector
        self.lent: set[str] = set()
        """The names of loose files that served as helpers or data."""

    def collect(self, items: list[Item], neighbour: Neighbour | None = None) -> SubmittedFiles:
        try:
            collected = SubmittedFiles(read_all(items))
            if neighbour:
                self._borrow(collected, neighbour)
        except UnreadableFileError as error:
            return SubmittedFiles(problem=str(error))
        return collected

    def helper_code(self, item: Item) -> str | None:
        """The code of a script that answers no question."""
        if not item.name.endswith(".py") or item.fault or item.size > MAX_BYTES:
            return None
        try:
            code = decode(item.read())
        except (OSError, UnreadableFileError):
            return None
        return None if self._inspector.answers_in(code) else code

    def _borrow(self, collected: SubmittedFiles, neighbour: Neighbour) -> None:
        """Adds the helpers and data that the code names. Other neighbours are classmates' work."""
        pending = []
        for name in filter(is_code, collected.files):
            with suppress(UnreadableFileError):
                pending.append(code_of(cells_of(name, collected.files[name])))
        while pending:
            for name in named_files(pending.pop()):
                item = None if name in collected.files else neighbour(name)
                if item is None or item.fault:
                    continue
                helper = self.helper_code(item)
                if helper is None and (is_code(name) or _STAFF_FILE.search(name)):
                    collected.notes.append(
                        f"It uses {name}, which was withheld because it may be someone else's. "
                        "If it is this student's, put both files in a folder."
                    )
                    continue
                pending += filter(None, [helper])
                collected.files |= read_all([item])
                self.lent.add(name)


def named_files(code: str) -> list[str]:
    """The data and the modules that this code may need from its folder."""
    data = {name for name in _QUOTED_FILE.findall(code) if name.lower().endswith(DATA_SUFFIXES)}
    return sorted(data | {f"{module}.py" for module in imports_in(code)})
