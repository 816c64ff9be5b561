"""Opens the gradebooks that a server keeps open."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from grader.gradebook.live import LiveGradebook
from grader.grading.opening import existing_gradebook


@contextmanager
def live_gradebook(folder: Path) -> Iterator[LiveGradebook]:
    with existing_gradebook(folder) as book:
        yield LiveGradebook(book.folder, book.database.connection)
