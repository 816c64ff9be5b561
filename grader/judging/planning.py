"""Turns an assignment and a submission into a job, which holds no answers."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from grader.course.key import Key
from grader.course.model import Assignment, Part
from grader.execution.plan import Job, Plan
from grader.intake.cells import Cell
from grader.intake.notebook import read_cells
from grader.intake.sections import Section, SectionFinder, last_cell_for
from grader.intake.submission import Submission, digest
from grader.judging.fingerprints import digest_of, running_software
from grader.judging.suites import planned_tests


@dataclass(frozen=True)
class Notebook:
    """A submission's cells, and the section that each exercise has in them."""

    cells: list[Cell]
    sections: list[Section]

    @cached_property
    def digest(self) -> str:
        return digest(repr(self.cells).encode())

    def sections_of(self, exercise: str) -> list[Section]:
        return [section for section in self.sections if section.exercise == exercise]


def plan_for(key: Key, parts: list[Part]) -> Plan:
    calls = {part.label: part.question.calls(key[part.label].key) for part in parts}
    tests, suite = planned_tests(key, parts)
    return Plan(
        variables={part.label: part.question.collects for part in parts},
        calls={label: arguments for label, arguments in calls.items() if arguments},
        public_calls={p.label: p.question.public_calls(key[p.label].key) for p in parts},
        limits=key.assignment.limits.model_dump(),
        tests=tests,
        suite=suite,
    )


class Planner:
    """Makes the job for each submission to one assignment."""

    def __init__(self, assignment: Assignment, conditions: object) -> None:
        """`conditions` is what else, beside the job and the libraries, shapes an observation."""
        self._assignment, self._conditions = assignment, conditions
        self._sections = SectionFinder(
            {exercise.id: exercise.title for exercise in assignment.exercises}
        )
        self._data = {name: path.read_bytes() for name, path in assignment.files.items()}
        self._plan = lru_cache(maxsize=8)(self._make_plan)

    def _make_plan(self, key: Key) -> tuple[Plan, str]:
        plan = plan_for(key, key.assignment.parts)
        tests = digest(repr([plan.tests, plan.suite]).encode())
        return plan, digest_of(vars(plan) | {"tests": tests, "suite": None})

    @cached_property
    def _surroundings(self) -> str:
        data = {name: digest(content) for name, content in self._data.items()}
        return digest_of([data, self._conditions, running_software()])

    def notebook(self, submission: Submission) -> Notebook:
        cells = read_cells(submission.file, submission.files[submission.file])
        return Notebook(cells, self._sections.sections(cells))

    def job(self, key: Key, submission: Submission, notebook: Notebook) -> Job:
        read_after: dict[int, list[str]] = {}
        section_starts = {}
        for part in self._assignment.parts:
            sections = notebook.sections_of(part.exercise)
            names = part.question.student_names(part.variable, key[part.label].key)
            if (
                last := last_cell_for(next(iter(names), part.variable), sections, notebook.cells)
            ) is not None:
                read_after.setdefault(last, []).append(part.label)
                section_starts[part.label] = next(s.cells[0] for s in sections if last in s.cells)
        folder = submission.file.removesuffix(Path(submission.file).name)
        return Job(
            plan=self._plan(key)[0],
            file=submission.file,
            files=submission.files | {folder + name: data for name, data in self._data.items()},
            cells={
                index: cell.source
                for index, cell in enumerate(notebook.cells)
                if cell.kind == "code" and cell.source.strip()
            },
            seed=int(digest(submission.handle.encode())[:8], 16),
            read_after=read_after,
            section_starts=section_starts,
            is_script=any(cell.line is not None for cell in notebook.cells),
        )

    def fingerprint(self, key: Key, submission: Submission, job: Job) -> str:
        """Changes whenever running again could show something else."""
        own = [
            job.file,
            submission.file_digests(),
            job.cells,
            job.read_after,
            job.section_starts,
            job.seed,
            job.tests_after,
        ]
        return digest_of([self._surroundings, self._plan(key)[1], own])
