"""What the grader needs from a way of starting runs."""

import socket
import tempfile
import threading
from abc import ABC, abstractmethod
from collections.abc import Mapping
from pathlib import Path

from grader.execution.plan import Suite
from grader.execution.scratch import Scratch, remove
from grader.execution.testing.suite_folder import write_suite

SUITE_FOLDER = "suite"
SuiteWithData = tuple[Suite, Mapping[str, bytes]]


class EngineError(Exception):
    """A run failed through no fault of the student's."""


class Process(ABC):
    """A runner, with everything that it starts."""

    @abstractmethod
    def send(self, data: bytes) -> None: ...

    @abstractmethod
    def receive(self, timeout: float) -> bytes | None:
        """What has arrived within the time, perhaps nothing; None once the runner has gone."""

    @abstractmethod
    def members(self) -> list[int]:
        """The ids of its live processes."""

    @abstractmethod
    def end(self) -> int:
        """End them all. Returns the runner's exit code, or minus the signal that killed it."""


class Launcher(ABC):
    """Starts the process for each run."""

    def __init__(self, suite: SuiteWithData | None = None) -> None:
        """With a `suite`, it starts the processes that run those tests."""
        self.folder = Path(tempfile.mkdtemp(prefix="grader-")).resolve()
        self.closed = False
        self._log = self.folder / "log"
        self._for_tests: list[tuple[SuiteWithData, Launcher]] = []
        self._tests_lock = threading.Lock()
        if suite:
            write_suite(self.folder / SUITE_FOLDER, *suite)

    @abstractmethod
    def preload(self, libraries: list[str]) -> None:
        """Called once, before the first run."""

    def prove_sandbox(self) -> str | None:
        """The back end that the canary has proved, if runs are confined. No run starts before."""
        return None

    @abstractmethod
    def start(self, scratch: Scratch, disk_mb: int, wire: socket.socket | None = None) -> Process:
        """`wire` joins a student's process and the tests'."""

    def for_tests(self, suite: SuiteWithData) -> "Launcher":
        """One of the same sort for these tests. It is made once, and closed with this one."""
        with self._tests_lock:
            if self.closed:
                raise EngineError("grading was interrupted")
            if not any(known == suite for known, _ in self._for_tests):
                self._for_tests.append((suite, self._new_for_tests(suite)))
            return next(launcher for known, launcher in self._for_tests if known == suite)

    @abstractmethod
    def _new_for_tests(self, suite: SuiteWithData) -> "Launcher": ...

    def last_complaint(self) -> str:
        """The last line that a run wrote while it was starting."""
        lines = self._log.read_text(errors="replace").splitlines() if self._log.exists() else []
        others = (launcher.last_complaint() for _, launcher in self._for_tests)
        return lines[-1] if lines else next(others, "it gave no reason")

    def close(self) -> None:
        with self._tests_lock:
            self.closed = True
        for _, launcher in self._for_tests:
            launcher.close()
        remove(self.folder)
