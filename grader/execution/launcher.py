"""What the grader needs from a way of starting runs."""

import tempfile
from abc import ABC, abstractmethod
from pathlib import Path

from grader.execution.scratch import Scratch, remove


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

    def __init__(self) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="grader-")).resolve()
        self.closed = False
        self._log = self.folder / "log"

    @abstractmethod
    def preload(self, libraries: list[str]) -> None:
        """Called once, before the first run."""

    def prove_sandbox(self) -> str | None:
        """The back end that the canary has proved, if runs are confined. No run starts before."""
        return None

    @abstractmethod
    def start(self, scratch: Scratch, disk_mb: int) -> Process: ...

    def last_complaint(self) -> str:
        """The last line that a run wrote while it was starting."""
        lines = self._log.read_text(errors="replace").splitlines() if self._log.exists() else []
        return lines[-1] if lines else "it gave no reason"

    def close(self) -> None:
        self.closed = True
        remove(self.folder)
