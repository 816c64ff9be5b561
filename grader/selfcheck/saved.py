"""Runs a saved file from the top, as grading will, and judges it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from grader.errors import GraderError
from grader.execution.engines import default_engine
from grader.execution.preload import libraries_in
from grader.execution.workers import LocalWorkers

if TYPE_CHECKING:
    from grader.selfcheck.checked import Checked


def check_file(
    file: Path | str, assignment: str | None = None, *, course: Path | str | None = None
) -> "Checked":
    """Check a notebook or script, and write its report beside it."""
    with checker(Path(file), assignment, course) as check:
        return check()


def report_path(file: Path) -> Path:
    return file.with_name(f"{file.stem}.report.html")


@contextmanager
def checker(
    file: Path, assignment: str | None, course: Path | str | None
) -> Iterator[Callable[[], "Checked"]]:
    """Keeps an engine warm, for checking again and again."""
    if not file.is_file():
        raise GraderError(f"{file} is not a file. Name your notebook or script.")
    with LocalWorkers(default_engine(), sandbox=False, jobs=1) as workers:
        workers.preload(libraries_in([file.read_bytes()]))

        from grader.selfcheck.fresh_run import check_once  # While the engine warms up.

        yield lambda: check_once(
            file, assignment, Path(course) if course else None, workers, report_path(file)
        )
