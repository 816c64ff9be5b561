"""The parts of a submission that are compared."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby
from pathlib import PurePosixPath

from grader.intake.cells import Cell, code_of
from grader.intake.inspection import imports_in
from grader.intake.notebook import read_cells
from grader.intake.submission import UnreadableFileError
from grader.similarity.findings import Medium

MAX_CHARACTERS = 300_000
"""Of one submission. What is longer than this is pasted data."""


@dataclass(frozen=True)
class Passage:
    """A cell, or a whole plain script."""

    medium: Medium
    text: str
    file: str = ""
    cell: int = 0
    """From 1. A plain script has none."""


def passages_in(cells: Sequence[Cell], file: str = "") -> list[Passage]:
    found = []
    for is_script, run in groupby(enumerate(cells, 1), lambda one: one[1].line is not None):
        if is_script:
            lines: list[str] = []
            for _, cell in run:
                lines += [""] * ((cell.line or 1) - 1 - len(lines)) + cell.source.split("\n")
            found.append(Passage("code", "\n".join(lines), file))
        else:
            found += [
                Passage("code" if cell.kind == "code" else "prose", cell.source, file, number)
                for number, cell in run
            ]
    return found


def submitted_passages(
    run: Sequence[str], names: Collection[str], read: Callable[[str], bytes]
) -> list[Passage]:
    """Of the files that were `run`, and of the modules beside them that they import.

    Whatever else came along, such as last week's handout, is not the work.
    """
    files, found, room = list(run), [], MAX_CHARACTERS
    modules = [name for name in names if name.endswith(".py")]
    for file in files:  # It grows meanwhile.
        with suppress(UnreadableFileError):
            cells = read_cells(file, read(file))
            for passage in passages_in(cells, file):
                if text := passage.text[:room]:
                    found.append(Passage(passage.medium, text, file, passage.cell))
                    room -= len(text)
            if unread := [name for name in modules if name not in files]:
                imported = imports_in(code_of(cells))
                files += [name for name in unread if PurePosixPath(name).stem in imported]
    return found
