"""The grader's side of one running container. Nothing that comes out of it is trusted.

Each stream has a thread that blocks on it, since Windows cannot poll a pipe.
"""

import subprocess
import threading
from collections.abc import Sequence
from concurrent.futures import Future, wait
from contextlib import suppress
from itertools import count
from queue import SimpleQueue
from typing import IO

from grader.execution.container import installer, messages
from grader.execution.container.image import ContainerImage
from grader.execution.container.messages import ContainerProof, ContainerSetup, JobLines, JobOutcome
from grader.execution.launcher import EngineError
from grader.execution.observation import Observation
from grader.execution.plan import Job

_ISOLATION = (
    "--pull=never",
    "--network=none",
    "--cap-drop=ALL",
    "--security-opt=no-new-privileges",
    f"--user={installer.USER}:{installer.USER}",
    f"--env=HOME={installer.HOME}",
    "--workdir=/",
    f"--entrypoint={installer.PYTHON}",
)
_COMMAND = ("-m", "grader.execution.container.inside")
_END_SECONDS = 10
_COMPLAINT_BYTES = 400


class ContainerConnection:
    """Starts a container, sends it jobs, and notices when it has ended."""

    def __init__(self, image: ContainerImage, rights: Sequence[str], setup: ContainerSetup) -> None:
        """`rights` are further options for the engine."""
        self._program = image.program
        self._name, self._process = self._program.start(
            *_ISOLATION, *rights, image.id, *_COMMAND, errors=subprocess.PIPE
        )
        self._lock = threading.Lock()
        self._outbox: SimpleQueue[bytes] = SimpleQueue()
        self._outbox.put(setup.line())
        self._jobs, self._numbers = JobLines(), count()
        self._proof: Future[ContainerProof] = Future()
        self._awaited: dict[int, Future[JobOutcome]] = {}
        self._silent_beats = 0
        self._complaint = b""
        self._ended = threading.Event()
        self._why_ended = ""
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()
        for work in (self._write, self._read, self._beat):
            threading.Thread(target=work, daemon=True).start()

    @property
    def has_ended(self) -> bool:
        return self._ended.is_set()

    def proof(self) -> ContainerProof:
        """Waits for the canary. Raises `EngineError` if the container ends first."""
        while not wait([self._proof], messages.BEAT_SECONDS).done:
            pass  # On Windows, Ctrl-C does not interrupt an endless wait.
        return self._proof.result()

    def observe(self, job: Job) -> Observation:
        """Raises `EngineError` if the fault is ours."""
        future: Future[JobOutcome] = Future()
        with self._lock:
            if self.has_ended:
                raise EngineError(self._why_ended)
            number = next(self._numbers)
            self._outbox.put(self._jobs.write(number, job))
            self._awaited[number] = future
        outcome = future.result()
        if outcome.observation is None:
            raise EngineError(_printable(outcome.fault))
        return outcome.observation

    def end(self, why: str = "grading was interrupted") -> None:
        """Tells the container to end, and fails all that is awaited. It does not wait."""
        with self._lock:
            if self.has_ended:
                return
            self._why_ended = why
            self._ended.set()
            self._outbox.put(messages.END)
            if not self._proof.done():
                self._proof.set_exception(EngineError(why))
            for future in self._awaited.values():
                future.set_exception(EngineError(why))

    def close(self) -> None:
        self.end()
        self._program.await_end(self._name, self._process, _END_SECONDS)

    def _write(self) -> None:
        assert self._process.stdin is not None
        with suppress(OSError), self._process.stdin as stream:  # The reader finds that it has gone.
            line = b""
            while line != messages.END:
                stream.write(line := self._outbox.get())
                stream.flush()

    def _read(self) -> None:
        assert self._process.stdout is not None
        with self._process.stdout as stream:
            try:
                self._take_messages(stream)
            except (ValueError, LookupError, OSError):
                self.end("the container sent something that is not a message")
        self._listener.join(messages.BEAT_SECONDS)
        said = _printable(self._complaint.decode(errors="replace"))
        self.end(f"the container stopped ({said or 'it gave no reason'})")

    def _take_messages(self, stream: IO[bytes]) -> None:
        while (line := stream.readline(messages.MAX_LINE_BYTES)).endswith(b"\n"):
            self._silent_beats = 0
            if line == messages.BEAT:
                continue
            with self._lock:
                if self.has_ended:
                    continue
                if self._proof.done():
                    outcome = JobOutcome.model_validate_json(line)
                    self._awaited.pop(outcome.number).set_result(outcome)
                else:
                    self._proof.set_result(ContainerProof.model_validate_json(line))
        if len(line) == messages.MAX_LINE_BYTES:
            self.end("the container sent too much data")

    def _listen(self) -> None:
        assert self._process.stderr is not None
        with suppress(OSError), self._process.stderr as stream:
            while part := stream.readline(_COMPLAINT_BYTES):
                self._complaint = (self._complaint + part)[-_COMPLAINT_BYTES:]

    def _beat(self) -> None:
        while not self._ended.wait(messages.BEAT_SECONDS):
            self._outbox.put(messages.BEAT)
            self._silent_beats += 1
            if self._silent_beats > messages.SILENT_BEATS:
                self.end("the container no longer answers")


def _printable(text: str) -> str:
    return "".join(filter(str.isprintable, " ".join(text.split())))
