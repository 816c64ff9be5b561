"""Proves assignments before students see them."""

from collections.abc import Iterator
from concurrent.futures import Future
from dataclasses import dataclass
from pathlib import Path

from grader.authoring import proofs
from grader.authoring.models import model_answer
from grader.course.key import Key
from grader.course.loader import load_assignment
from grader.course.locate import assignment_folder, assignment_ids, find_course
from grader.course.model import Part
from grader.errors import Problem, SpecError
from grader.execution.engines import default_engine
from grader.execution.launcher import EngineError
from grader.execution.observation import Observation
from grader.execution.preload import libraries_in
from grader.execution.workers import LocalWorkers, Workers
from grader.handout.notebook import handout_cells, notebook_files
from grader.intake.cells import Cell
from grader.intake.submission import Submission
from grader.judging.judge import judge
from grader.judging.planning import Notebook, Planner
from grader.result import Mark
from grader.text import listing

_NO_MODEL = (
    "these tests have not been run on a model answer; name one as the question's 'reference', "
    "or name a solved notebook as 'model' in assignment.yaml"
)
_FREE_POINTS = (
    "the blank handout passes a test, and so earns points; make that test ask for more, "
    "or if that is meant, add 'guessable: true'"
)


@dataclass(frozen=True)
class Verified:
    """What `verify` found in one assignment."""

    assignment: str
    faults: list[Problem]
    warnings: list[Problem]


def verify(assignment: str | None = None, *, course: Path | str | None = None) -> list[Verified]:
    """Verify one assignment, or all."""
    return list(verify_each(assignment, course))


def verify_each(assignment: str | None, course: Path | str | None) -> Iterator[Verified]:
    root = find_course(course)
    ids = [assignment_folder(root, assignment).name] if assignment else assignment_ids(root)
    code = [path.read_bytes() for path in root.glob("reference/**/*.py")]
    with LocalWorkers(default_engine(), sandbox=False) as workers:
        workers.preload(libraries_in([*code, b"import matplotlib"]))
        for id in ids:
            try:
                yield _verified(Key(load_assignment(id, root)), workers)
            except SpecError as error:
                yield Verified(id, error.problems, [])


class _Trial:
    """A notebook, running in the background by the same path as a student's."""

    def __init__(self, key: Key, work: list[Cell] | dict[str, bytes], workers: Workers) -> None:
        files = work if isinstance(work, dict) else notebook_files("trial", work, "ipynb")
        submission = Submission("trial", "", next(iter(files)), files)
        planner = Planner(key.assignment, conditions=None)
        self._key = key
        self._notebook: Notebook = planner.notebook(submission)
        job = planner.job(key, submission, self._notebook)
        self._seen: Future[Observation] = workers.submit(job)

    def marks(self) -> list[tuple[Part, Mark]]:
        try:
            marks = judge(self._key, self._notebook, self._seen.result())
        except EngineError as error:
            place = self._key.assignment.exercises[0].place
            raise SpecError([place.problem(f"it could not be run: {error}")]) from None
        return list(zip(self._key.assignment.parts, marks, strict=True))


def _verified(key: Key, workers: Workers) -> Verified:
    assignment = key.assignment

    def answer(part: Part) -> str:
        names = part.question.student_names(part.variable, key[part.label].key)
        if not names or (part.question.collects == "tests" and model_answer(key, part) is None):
            return ""
        arguments = ", ".join(map(repr, [str(assignment.course), assignment.id, part.label]))
        return (
            f"import grader.authoring.models as _models\n{names[0]} = "
            f"_models.model_in_notebook({arguments})"
        )

    solved = _Trial(key, handout_cells(key, answer=answer), workers)
    blank = _Trial(key, handout_cells(key), workers)
    model = {path.name: path.read_bytes() for path in assignment.model}
    by_model = _Trial(key, model, workers).marks() if model else []
    faults, warnings = list(proofs.faults(key)), list(proofs.warnings(key))
    for part, mark in solved.marks():
        if model_answer(key, part) is not None:
            faults += _shortfall(part, mark, "the reference's own answer")
        elif part.question.collects == "tests" and not model:
            warnings.append(part.recipe.place.problem(_NO_MODEL))
    for part, mark in by_model:
        if mark.finding.verdict != "unanswered" or model_answer(key, part) is None:
            faults += _shortfall(part, mark, f"the answer in {listing(model)}")
    for part, mark in blank.marks():
        if part.question.collects != "tests" and mark.finding.verdict != "unanswered":
            faults.append(
                part.recipe.place.problem("the blank handout answers this; rename its variable")
            )
        elif mark.finding.verdict == "error":
            faults += _shortfall(part, mark, "the blank handout")
        elif mark.points and not part.question.guessable:
            warnings.append(part.recipe.place.problem(_FREE_POINTS))
    return Verified(assignment.id, sorted(set(faults)), sorted(set(warnings)))


def _shortfall(part: Part, mark: Mark, whose: str) -> list[Problem]:
    found = mark.finding
    if found.verdict in ("correct", "pending") or part.question.medium:
        return []
    lead = "" if found.verdict == "error" else f"{whose} is {found.verdict}. "
    details = [found.message, *(row.in_words for row in found.rows[:2]), *mark.notes[:1]]
    return [part.recipe.place.problem(lead + " ".join(filter(None, details)))]
