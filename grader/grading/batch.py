"""Grades a class. Only light modules load before the engine starts, so that it warms meanwhile."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from grader.course.locate import assignment_folder, bundled_course, find_course
from grader.errors import GraderError
from grader.execution.engines import available_cores, default_engine, open_launcher
from grader.execution.plan import Engine
from grader.execution.preload import libraries_in
from grader.intake.discovery import discover

if TYPE_CHECKING:
    from grader.result import Summary

_COURSE_FOLDERS = ("exercises", "reference", "submissions", "grades")


def grade(
    assignment: str,
    paths: Iterable[Path | str] | Path | str,
    *,
    out: Path | str | None = None,
    course: Path | str | None = None,
    jobs: int | None = None,
    engine: Engine | None = None,
    sandbox: bool = True,
    reveal: bool = False,
    on_progress: Callable[[int, int], None] = lambda done, total: None,
) -> "Summary":
    """Grade notebooks and scripts, and write the gradebook, the reports and grades.csv to `out`."""
    root = find_course(course)
    assignment_folder(root, assignment)
    sources = [Path(paths)] if isinstance(paths, Path | str) else [Path(path) for path in paths]
    folder = Path(out) if out is not None else Path("grades", assignment)
    engine = engine or default_engine()
    if folder.resolve() in (source.resolve() for source in sources):
        raise GraderError(f"{folder} holds the submissions. Choose another --out.")
    own_folders = [root / name for name in _COURSE_FOLDERS]
    found = discover(sources, excluded=[folder.resolve(), *own_folders])
    secrets = [root, *own_folders, bundled_course(), folder, *sources]
    secrets += {entry.folder for entry in found.entries if entry.is_loose}
    with open_launcher(engine, sandbox, secrets) as launcher:
        launcher.preload(libraries_in(found.code()))

        from grader.course.key import Key
        from grader.course.loader import load_assignment
        from grader.gradebook.store import open_gradebook
        from grader.grading.run import Run

        key = Key(load_assignment(assignment, root))
        with open_gradebook(folder, assignment) as gradebook:
            run = Run(key, gradebook, folder, reveal, conditions=[engine, sandbox])
            return run.grade(found, launcher, jobs or available_cores(), on_progress)
