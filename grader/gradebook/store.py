"""Opens the gradebook in an output folder."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from grader.errors import GraderError
from grader.gradebook.database import Database
from grader.gradebook.decisions import Decisions
from grader.gradebook.late import LatePolicy
from grader.gradebook.results import Results
from grader.gradebook.schema import connect
from grader.gradebook.students import Students
from grader.result import AssignmentText

FILE_NAME = "gradebook.sqlite"


class Gradebook:
    def __init__(self, folder: Path, connection: sqlite3.Connection) -> None:
        self.folder = folder
        self.database = Database(connection)
        self.students = Students(self.database)
        self.results = Results(self.database)
        self.decisions = Decisions(self.database)

    @property
    def paper(self) -> AssignmentText:
        """With the plain givens."""
        return self.results.paper(self.database.setting("paper"))

    @property
    def late_policy(self) -> LatePolicy | None:
        stored = self.database.setting("late_policy")
        return LatePolicy(**stored) if stored else None


@contextmanager
def gradebook_for_grading(folder: Path, assignment: str) -> Iterator[Gradebook]:
    """Makes it if need be. Only one run at a time may have it, though others may read and mark."""
    from filelock import FileLock, Timeout

    folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        try:
            stack.enter_context(FileLock(folder / ".lock", timeout=0))
        except Timeout:
            raise GraderError(
                f"Another grader is working in {folder}. Wait until it ends."
            ) from None
        gradebook = stack.enter_context(_opened(folder))
        if (owner := gradebook.database.setting("assignment", assignment)) != assignment:
            raise GraderError(f"{folder} holds the grades of '{owner}'. Choose another --out.")
        gradebook.database.set(assignment=assignment)
        yield gradebook


@contextmanager
def finished_gradebook(folder: Path | str) -> Iterator[Gradebook]:
    """Refuses one that a run has left half done, since some of its marks would be stale."""
    if not Path(folder, FILE_NAME).is_file():
        raise GraderError(
            f"{folder} has no {FILE_NAME}. Name the folder that `grader grade` wrote."
        )
    with _opened(Path(folder)) as gradebook:
        if not gradebook.database.setting("is_finished"):
            raise GraderError(f"Grading in {folder} has not finished. Let it, or run it again.")
        yield gradebook


@contextmanager
def _opened(folder: Path) -> Iterator[Gradebook]:
    path = folder / FILE_NAME
    try:
        with closing(connect(path)) as connection:
            yield Gradebook(folder, connection)
    except sqlite3.OperationalError as error:
        cure = "What it held is kept; mend that and run again."
        raise GraderError(f"{path} cannot be used: {error}. {cure}") from None
    except sqlite3.DatabaseError as error:
        if type(error) is not sqlite3.DatabaseError:
            raise
        cure = "Restore a copy of it, or choose another --out."
        raise GraderError(f"{path} is damaged ({error}). {cure}") from None
