"""Turns an assignment and a submission into a job, which holds no answers."""

import json
import os
import sys
from dataclasses import asdict, dataclass
from pathlib import Path

from grader.course.key import Key
from grader.execution.plan import Job, Plan
from grader.intake.cells import Cell
from grader.intake.notebook import read_cells
from grader.intake.sections import Outline, Section, last_cell_for
from grader.intake.submission import Submission, digest


@dataclass(frozen=True)
class Notebook:
    cells: list[Cell]
    sections: list[Section]

    def sections_of(self, exercise: str) -> list[Section]:
        return [section for section in self.sections if section.exercise == exercise]


class Planner:
    def __init__(self, key: Key, conditions: object) -> None:
        """`conditions` is what else, beside the job and the libraries, shapes an observation."""
        self._assignment = assignment = key.assignment
        self._outline = Outline({exercise.id: exercise.title for exercise in assignment.exercises})
        self._data = {name: path.read_bytes() for name, path in assignment.files.items()}
        calls = {p.variable: p.question.calls(key[p.variable].key) for p in assignment.parts}
        self._plan = Plan(
            variables={part.variable: part.question.collects for part in assignment.parts},
            calls={variable: arguments for variable, arguments in calls.items() if arguments},
            limits=assignment.limits.model_dump(),
        )
        data = {name: digest(content) for name, content in self._data.items()}
        self._shared = _digest_of([asdict(self._plan), data, conditions, _software()])

    def notebook(self, submission: Submission) -> Notebook:
        cells = read_cells(submission.file, submission.files[submission.file])
        return Notebook(cells, self._outline.sections(cells))

    def job(self, submission: Submission, notebook: Notebook) -> Job:
        read_after: dict[int, list[str]] = {}
        section_starts = {}
        for part in self._assignment.parts:
            sections = notebook.sections_of(part.exercise)
            if (last := last_cell_for(part.variable, sections, notebook.cells)) is not None:
                read_after.setdefault(last, []).append(part.variable)
                section_starts[part.variable] = next(
                    s.cells[0] for s in sections if last in s.cells
                )
        folder = submission.file.removesuffix(Path(submission.file).name)
        return Job(
            plan=self._plan,
            file=submission.file,
            files=submission.files | {folder + name: data for name, data in self._data.items()},
            cells={
                index: cell.source
                for index, cell in enumerate(notebook.cells)
                if cell.kind == "code" and cell.source.strip()
            },
            seed=int(digest(submission.student.encode())[:8], 16),
            read_after=read_after,
            section_starts=section_starts,
            is_script=any(cell.line is not None for cell in notebook.cells),
        )

    def fingerprint(self, submission: Submission, job: Job) -> str:
        """Changes whenever running again could show something else."""
        own = [
            job.file,
            submission.file_digests(),
            job.cells,
            job.read_after,
            job.section_starts,
            job.seed,
        ]
        return _digest_of([self._shared, own])


def _digest_of(data: object) -> str:
    return digest(json.dumps(data).encode())


def _software() -> list[object]:
    folders = [path for path in sys.path if path.endswith("-packages") and os.path.isdir(path)]
    libraries = sorted(name for f in folders for name in os.listdir(f) if name.endswith("-info"))
    package = Path(__file__).parents[1]
    ours = [
        path for part in ("plain", "execution") for path in sorted(package.glob(f"{part}/**/*.py"))
    ]
    return [sys.version, libraries, [digest(path.read_bytes()) for path in ours]]
