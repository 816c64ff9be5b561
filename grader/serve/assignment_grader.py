"""Grades one version of one assignment as its work comes in, and whatever else falls due."""

import time
from collections import Counter, deque
from collections.abc import Container, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace

from filelock import FileLock, Timeout

from grader.authoring.trial import Trial
from grader.course.key import Key
from grader.errors import GraderError
from grader.execution.observation import Observation
from grader.execution.workers import Workers
from grader.gradebook.records import StudentRecord
from grader.gradebook.results import StoredResult
from grader.gradebook.store import GRADEBOOK_FILE, Gradebook
from grader.grading.comparing import prepare_comparison
from grader.grading.opening import GRADING_LOCK, gradebook_for_grading
from grader.grading.run import Run
from grader.grading.whole_class import basis_of, due_records, take_in
from grader.intake.cells import Cell
from grader.intake.inspection import Inspector
from grader.lms.downloads import Deliveries
from grader.reports.student import render_work
from grader.serve.admitting import admit, unpack
from grader.serve.books import live_gradebook
from grader.serve.class_list import ClassList
from grader.serve.grades_file import GradesFile
from grader.serve.offers import Offer
from grader.serve.receipts import Receipt, Receipts, ReceiptState, is_withheld, last_tried
from grader.serve.store import ServerStore
from grader.similarity.terms import remembered_terms

_TRIES = 3
_RETRY_SECONDS = 30
_FAULT = "The grader failed on it. That is not your fault: your work is kept, and staff can see it."


class AssignmentGrader:
    """Every step can be taken again, so after a crash a new one goes on from what is on disk."""

    def __init__(
        self, offer: Offer, key: Key, listed: ClassList, store: ServerStore, workers: Workers
    ) -> None:
        self.offer, self.key, self.listed = offer, key, listed
        self._receipts, self._workers = Receipts(store), workers
        self._basis, self._inspector = basis_of(key, workers), Inspector(key.assignment)
        self._resources, folder = ExitStack(), store.grades / offer.id
        if not (folder / GRADEBOOK_FILE).is_file():
            with gradebook_for_grading(folder, offer.id):
                pass
        self._book = self._resources.enter_context(live_gradebook(folder))
        if (owner := self._book.database.setting("assignment", offer.id)) != offer.id:
            self.close()
            raise GraderError(f"{folder} holds the grades of '{owner}'. Move that folder.")
        self.run = Run(key, self._book, workers, self._on_result, self._basis)
        self._grades = GradesFile(self._book)
        self.underway: dict[str, Receipt] = {}
        """By student. Each has one receipt at a time, so that they are graded in order."""
        self._ended: list[Receipt] = []
        self._due, self._regrading = deque[str](), set[str]()
        self._failures = Counter[str]()
        self._looked: tuple[object, float] = None, 0
        self.is_set_up = False

    def close(self) -> None:
        self._resources.close()

    def warm_up(self) -> None:
        """Grades the blank handout, so that the first student waits for nothing to load."""
        Trial.of_handout(self.key, self._workers, next(iter(self.key.assignment.notebooks))).marks()
        render_work([Cell("markdown", "$x$"), Cell("code", "x")], Observation())

    def begin(self, receipt: Receipt, others: Container[str]) -> None:
        """`others` are the course's other assignments."""
        self.underway[receipt.seat.person.id] = receipt
        upload = unpack(self._receipts.files(receipt), self._inspector)
        receipt = replace(receipt, essence=upload.essence)
        earlier = self._receipts.of(self.offer.id, receipt.seat)
        last = last_tried([one for one in earlier if one.id < receipt.id])
        if last and last.essence == receipt.essence:
            return self._end(receipt, "repeat", f"It has the same cells as receipt {last.number}.")
        if other := upload.meant_for(others):
            return self._end(
                receipt, "unreadable", f"It is the handout of '{other}'. Hand it in there."
            )
        subject, attempt = admit(self._book, receipt, upload, self._inspector)
        receipt, record = replace(receipt, attempt=attempt), self._book.record_of(subject)
        if upload.problem:
            return self._end(receipt, "unreadable", upload.problem)
        counting, own = record and record.counting, self._book.facts().attempts[attempt]
        if not (record and counting and record.work and counting.attempt.files == own.files):
            why = f"another attempt counts: {counting.reason}" if counting else "staff set it aside"
            return self._end(receipt, "kept", f"It is kept, but was not graded, because {why}.")
        self.underway[receipt.seat.person.id] = replace(receipt, work=record.work)
        stored = self._book.results.get(record.work.key, self._basis)
        if stored and stored.result.status != "error":
            return self._on_result(record, stored)
        return self.run.begin(record)

    def fail(self, receipt: Receipt) -> None:
        self._end(receipt, "fault", _FAULT)

    @property
    def has_due_work(self) -> bool:
        return bool(self._due)

    def begin_due_work(self) -> None:
        record = self._book.record_of(self._due.popleft())
        if record and record.work and record.work.key not in self._regrading:
            self._regrading.add(record.work.key)
            self.run.begin(record)

    def save(self) -> list[int]:
        """Returns the receipts that have ended. Their results are in the gradebook first."""
        self.run.save()
        ended, self._ended = self._ended, []
        if ended:
            self._receipts.update(ended)
        for receipt in ended:
            del self.underway[receipt.seat.person.id]
        return [receipt.id for receipt in ended]

    def look_around(self) -> bool:
        """Follows what other commands did. Returns whether the gradebook has changed."""
        database = self._book.database
        version, now = database.one("PRAGMA data_version"), time.monotonic()
        is_news = version != self._looked[0] or now > self._looked[1] + _RETRY_SECONDS
        is_ending = not (database.setting("is_finished") or self._due or self._regrading)
        if is_news or is_ending:
            with self._unless_grade_runs() as is_free:
                if is_free:
                    self._take_over()
                    self._looked = version, now
        if not self.is_set_up and database.setting("text"):
            self._find_lost_attempts()
            self.is_set_up = True
        return self.is_set_up and self._grades.refresh()

    def _take_over(self) -> None:
        book, database = self._book, self._book.database
        wanted = {"basis": self._basis, "served_roster": self.listed.digest}
        rosters = [one.file for one in book.facts().rosters]
        if not rosters or any(database.setting(name) != value for name, value in wanted.items()):
            is_known = database.setting("served_roster") == self.listed.digest in rosters
            roster = None if is_known else self.listed.roster
            apart = Gradebook(book.folder, database.connection)  # Its facts may be rolled back.
            with database.transaction():
                take_in(apart, self.key, Deliveries(), roster, "serve", False, **wanted)
                prepare_comparison(apart, self.key, remembered_terms(book.folder))
        if database.setting("last_run"):  # So that other commands leave the running to us.
            database.set(last_run=None)
        busy = self._regrading | {one.work.key for one in self.underway.values() if one.work}
        self._due = deque(
            record.subject
            for record in due_records(book)
            if record.work and record.work.key not in busy
            if self._failures[record.work.key] < _TRIES
        )
        is_stale = any(self._is_stale(subject) for subject in self._due)
        if not (is_stale or self._regrading or database.setting("is_finished")):
            with database.transaction():
                if not self.underway:
                    book.results.drop_unused_observations()
                database.set(is_finished=True)

    def _is_stale(self, subject: str) -> bool:
        """One that has failed will be tried again, but must not keep the class unfinished."""
        record = self._book.record_of(subject)
        return bool(record and record.work and not self._failures[record.work.key])

    def _find_lost_attempts(self) -> None:
        """A gradebook that was restored from a copy lacks those that came since."""
        known = self._book.facts().attempts
        ids = [id for key, id in self._receipts.attempts(self.offer.id).items() if key not in known]
        if ids:
            self._receipts.update([replace(self._receipts.get(id), state="waiting") for id in ids])

    @contextmanager
    def _unless_grade_runs(self) -> Iterator[bool]:
        with ExitStack() as stack:
            try:
                stack.enter_context(FileLock(self._book.folder / GRADING_LOCK, timeout=0))
            except Timeout:
                yield False
            else:
                yield True

    def _on_result(self, record: StudentRecord, stored: StoredResult, *_report: object) -> None:
        assert record.work is not None
        self._regrading.discard(record.work.key)
        if stored.result.status == "error":
            self._failures[record.work.key] += 1
        ended = {receipt.id for receipt in self._ended}
        for receipt in self.underway.values():
            if receipt.work == record.work and receipt.id not in ended:
                self._book.manual_marks.refresh()
                result = self._book.final(record, stored)
                is_fault = is_withheld(result)
                receipt = replace(receipt, lateness=record.timed.lateness, score=result.score)
                self._end(receipt, "fault" if is_fault else "graded", _FAULT if is_fault else "")

    def _end(self, receipt: Receipt, state: ReceiptState, message: str) -> None:
        self._ended.append(replace(receipt, state=state, message=message))
