"""Errors that a user can cure. They are shown as a message, never as a traceback."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path


class GraderError(Exception):
    """Bad usage or input."""


@dataclass(frozen=True, order=True)
class Problem:
    """One fault in a course file."""

    file: Path
    line: int
    message: str

    def __str__(self) -> str:
        here = Path.cwd()
        file = self.file.relative_to(here) if self.file.is_relative_to(here) else self.file
        return f"{file}:{self.line}: {self.message}"


class SpecError(GraderError):
    """Every fault found in a course's files."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(set(problems))
        super().__init__("\n".join(map(str, self.problems)))
