"""Grades a class. Only light modules load before the engine starts, so that it warms meanwhile."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from grader.course.locate import assignment_folder, bundled_course, find_course
from grader.errors import GraderError
from grader.execution.engines import default_engine
from grader.execution.plan import Engine
from grader.execution.preload import libraries_in
from grader.execution.workers import LocalWorkers, Workers
from grader.lms.downloads import discover
from grader.lms.roster import read_roster

if TYPE_CHECKING:
    from grader.result import Summary

_COURSE_FOLDERS = ("exercises", "reference", "submissions", "grades")


def grade(
    assignment: str,
    paths: Iterable[Path | str] | Path | str,
    *,
    out: Path | str | None = None,
    course: Path | str | None = None,
    roster: Path | str | None = None,
    jobs: int | None = None,
    engine: Engine | None = None,
    sandbox: bool = True,
    reveal: bool = False,
    force: bool = False,
    cluster: str | None = None,
    user: str | None = None,
    max_memory_mb: int | None = None,
    on_progress: Callable[[int, int], None] = lambda done, total: None,
) -> "Summary":
    """Grade notebooks and scripts, and write the gradebook, the reports and grades.csv to `out`.

    `user` lets root run student code under another account, where there is no sandbox.
    `max_memory_mb` lowers the assignment's own limit, for a small container.
    """
    root = find_course(course)
    assignment_folder(root, assignment)
    sources = [Path(paths)] if isinstance(paths, Path | str) else [Path(path) for path in paths]
    folder = Path(out) if out is not None else Path("grades", assignment)
    if folder.resolve() in (source.resolve() for source in sources):
        raise GraderError(f"{folder} holds the submissions. Choose another --out.")
    own_folders = [root / name for name in _COURSE_FOLDERS]
    workers: Workers
    if cluster:
        from grader.execution.cluster import ClusterWorkers

        workers = ClusterWorkers(cluster, engine or "warm", sandbox)
    else:
        secrets = [
            root,
            *own_folders,
            bundled_course(),
            folder,
            *sources,
            *(s.parent for s in sources),
        ]
        workers = LocalWorkers(engine or default_engine(), sandbox, secrets, jobs, user)
    with workers:
        found = discover(sources, assignment, excluded=[folder.resolve(), *own_folders])
        workers.preload(libraries_in(found.code()))

        from grader.course.key import Key
        from grader.course.loader import load_assignment
        from grader.gradebook.store import gradebook_for_grading
        from grader.grading.run import Run

        people = read_roster(Path(roster)) if roster else None
        loaded = load_assignment(assignment, root)
        if max_memory_mb and max_memory_mb < loaded.limits.memory_mb:
            loaded = replace(
                loaded, limits=loaded.limits.model_copy(update={"memory_mb": max_memory_mb})
            )
        key = Key(loaded)
        with gradebook_for_grading(folder, assignment) as gradebook:
            return Run(key, gradebook, workers, reveal).grade(found, people, force, on_progress)
