"""Grades the work that has no result yet: workers run it, while this thread judges and stores."""

import sqlite3
import time
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from functools import lru_cache, partial
from typing import NamedTuple

from grader.course.key import Key
from grader.course.variants import Variants
from grader.execution.observation import Observation
from grader.execution.workers import Workers
from grader.gradebook.records import StudentRecord, Work
from grader.gradebook.results import StoredResult
from grader.gradebook.store import Gradebook
from grader.grading.publishing import Publication, page_version
from grader.grading.submission import GradedSubmission, Grading, grade_submission
from grader.grading.variant_checks import VariantChecks
from grader.judging.assignment_text import text_of
from grader.judging.planning import Planner
from grader.reports.student import render_work
from grader.result import Result

# Each commit waits for the disk, so results are saved a few at a time.
_SAVE_SECONDS = 0.5


class _Underway(NamedTuple):
    work: Work
    grading: Grading
    fingerprint: str


class Run:
    """One pass over a class."""

    def __init__(
        self, key: Key, book: Gradebook, workers: Workers, publication: Publication
    ) -> None:
        self._key, self._book, self._workers, self._publication = key, book, workers, publication
        self._planner = Planner(key.assignment, workers.conditions)
        self._text_of = lru_cache(maxsize=8)(text_of)
        self._owners: dict[str, list[StudentRecord]] = {}
        self._running: dict[Future[Observation], _Underway] = {}
        self._unsaved: list[Callable[[], object]] = []
        self._saved_at = time.monotonic()
        self._basis = book.basis
        self.ran: set[str] = set()
        """The works that had to be run."""
        classmates = [student.first_id for student in book.facts().students.values()]
        known = book.database.setting("variant_keys", {}).get(self._basis, {})
        self._variants = VariantChecks(Variants(key), classmates, known)

    def grade(self, due: list[StudentRecord]) -> Generator[int, None, None]:
        """Yields how many are left. A short queue keeps cores busy and memory flat."""
        waiting = deque[Work]()
        for record in due:
            assert record.work is not None
            if record.work.key not in self._owners:
                waiting.append(record.work)
            self._owners.setdefault(record.work.key, []).append(record)
        try:
            while waiting or self._running:
                if waiting and len(self._running) <= 2 * self._workers.capacity:
                    self._start(waiting.popleft())
                else:
                    for future in wait(self._running, _SAVE_SECONDS, FIRST_COMPLETED).done:
                        self._finish(self._running.pop(future), future)
                if time.monotonic() - self._saved_at > _SAVE_SECONDS:
                    self._save()
                yield len(waiting) + len(self._running)
            if known := self._variants.known:
                keys = {self._basis: known}
                self._unsaved.append(partial(self._book.database.set, variant_keys=keys))
        finally:
            self._save()

    def _start(self, work: Work) -> None:
        submission = self._book.submission(work)
        self._advance(
            work, grade_submission(submission, work.numbers, self._planner, self._variants)
        )

    def _finish(self, underway: _Underway, future: Future[Observation]) -> None:
        if error := future.exception():
            self._fail(underway.work, f"The grader could not run it: {error}")
            return
        store = self._book.results.store_observation
        self._unsaved.append(partial(store, underway.fingerprint, future.result().abridged()))
        self._advance(underway.work, underway.grading, future.result())

    def _advance(self, work: Work, grading: Grading, seen: Observation | None = None) -> None:
        """Takes a grading on to its next job that has not been run before, or to its end."""
        try:
            try:
                request = next(grading) if seen is None else grading.send(seen)
                while earlier := self._book.results.observation(request.fingerprint):
                    if earlier.is_abridged:
                        break
                    request = grading.send(earlier)
            except StopIteration as end:
                self._record(work, end.value)
                return
        except (OSError, sqlite3.OperationalError):
            raise  # Such as a full disk, which would fail everybody.
        except Exception as error:  # Our fault, and it must not stop the rest of the class.
            self._fail(work, f"The grader failed on it: {type(error).__name__}: {error}")
            return
        self.ran.add(work.key)
        future = self._workers.submit(request.job)
        self._running[future] = _Underway(work, grading, request.fingerprint)

    def _fail(self, work: Work, problem: str) -> None:
        result = Result("error", [], problem, [problem])
        self._record(work, GradedSubmission(self._key, result, [], Observation(), ""))

    def _record(self, work: Work, graded: GradedSubmission) -> None:
        results, fingerprint = self._book.results, graded.fingerprint
        if (page := results.page(fingerprint, page_version())) is None:
            page = render_work(graded.cells, graded.seen)
            self._unsaved.append(partial(results.store_page, fingerprint, page_version(), page))
        stored = StoredResult(self._text_of(graded.key), graded.result, fingerprint)
        rows = results.as_rows(work.key, stored)
        for record in self._owners[work.key]:
            self._publication.report(record, stored, rows.version, graded.cells, page)
        self._unsaved.append(partial(results.store, rows, self._basis))

    def _save(self) -> None:
        unsaved, self._unsaved = self._unsaved, []
        if unsaved:
            with self._book.database.transaction():
                for save in unsaved:
                    save()
        self._saved_at = time.monotonic()
