"""One pass over a class: threads wait on the runs, while this one judges, stores and reports."""

from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from pathlib import Path

from grader.course.key import Key
from grader.execution.launcher import Launcher
from grader.execution.observation import Observation
from grader.execution.observe import observe
from grader.gradebook.store import Gradebook
from grader.grading.judge import judge
from grader.grading.outcome import result_of, result_without_marks
from grader.grading.planning import Notebook, Planner
from grader.intake.collection import Collector
from grader.intake.discovery import Found
from grader.intake.submission import Submission
from grader.reports.output import OutputFolder
from grader.result import Result, Status, Summary
from grader.text import listing, storable


@dataclass(frozen=True)
class _Running:
    submission: Submission
    notebook: Notebook
    fingerprint: str


class Run:
    def __init__(
        self, key: Key, gradebook: Gradebook, out: Path, reveal: bool, conditions: object
    ) -> None:
        self._key, self._gradebook, self._out = key, gradebook, out
        self._planner = Planner(key, conditions)
        self._output = OutputFolder(out, key, reveal)
        self._running: dict[Future[Observation], _Running] = {}
        self._ran = 0

    def grade(
        self, found: Found, launcher: Launcher, jobs: int, on_progress: Callable[[int, int], None]
    ) -> Summary:
        notices = self._take_in(found)
        students = self._gradebook.students()
        on_progress(0, len(students))
        with ThreadPoolExecutor(jobs) as pool:
            try:
                for done, _ in enumerate(self._each(students, pool, launcher, jobs), start=1):
                    on_progress(done, len(students))
            except BaseException:
                pool.shutdown(wait=False, cancel_futures=True)
                launcher.close()
                raise
        points, standings = self._key.assignment.points, self._gradebook.standings()
        summary = Summary(points, standings, self._ran, notices, str(self._out))
        self._output.write_class(summary)
        return summary

    def _take_in(self, found: Found) -> list[str]:
        collector = Collector([part.variable for part in self._key.assignment.parts])
        present = self._gradebook.receive(collector.collect(found.entries))
        notices = []
        if unused := [storable(path.name) for path in found.ignored if path not in collector.lent]:
            notices.append(f"Not taken as submissions: {listing(unused)}.")
        if earlier := [student for student in self._gradebook.students() if student not in present]:
            notices.append(
                f"Kept from an earlier run, and not among these files: {listing(earlier)}."
            )
        return notices

    def _each(
        self, students: list[str], pool: ThreadPoolExecutor, launcher: Launcher, jobs: int
    ) -> Iterator[None]:
        """Yields as each student is finished. A short queue keeps cores busy and memory flat."""
        for student in students:
            if not self._start(self._gradebook.submission(student), pool, launcher):
                yield
            while len(self._running) > 2 * jobs:
                yield from self._finish_some()
        while self._running:
            yield from self._finish_some()

    def _start(self, submission: Submission, pool: ThreadPoolExecutor, launcher: Launcher) -> bool:
        """Returns False if the student was finished without running anything."""
        if not submission.file:
            status: Status = "unreadable" if submission.problem else "missing"
            problem = submission.problem or "Nothing was handed in."
            self._record(result_without_marks(submission, status, problem), submission)
            return False
        notebook = self._planner.notebook(submission)
        job = self._planner.job(submission, notebook)
        fingerprint = self._planner.fingerprint(submission, job)
        if seen := self._gradebook.observation(submission.student, fingerprint):
            self._judge(submission, notebook, seen)
            return False
        self._ran += 1
        self._running[pool.submit(observe, job, launcher)] = _Running(
            submission, notebook, fingerprint
        )
        return True

    def _finish_some(self) -> Iterator[None]:
        for future in wait(self._running, return_when=FIRST_COMPLETED).done:
            running = self._running.pop(future)
            submission = running.submission
            if error := future.exception():
                problem = f"The grader could not run it: {error}"
                self._record(result_without_marks(submission, "error", problem), submission)
            else:
                seen = future.result()
                self._gradebook.store_observation(submission.student, running.fingerprint, seen)
                self._judge(submission, running.notebook, seen)
            yield

    def _judge(self, submission: Submission, notebook: Notebook, seen: Observation) -> None:
        try:
            result = result_of(submission, notebook, seen, judge(self._key, notebook, seen))
            page = self._output.student_page(result, submission.file, notebook.cells, seen)
        except Exception as error:  # Our fault, and it must not stop the rest of the class.
            problem = f"The grader failed on it: {type(error).__name__}: {error}"
            return self._record(result_without_marks(submission, "error", problem), submission)
        return self._record(result, submission, page)

    def _record(self, result: Result, submission: Submission, page: str | None = None) -> None:
        self._gradebook.store_result(result)
        page = page or self._output.student_page(result, submission.file, [], Observation())
        self._output.write_report(self._gradebook.report_name(result.student), page)
