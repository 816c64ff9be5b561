"""The container's first process: proves a Linux back end, and runs each job that arrives in it.

When it exits, the kernel ends every other process in the container.
"""

import os
import re
import sys
import threading
import time
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from grader.execution.container import messages
from grader.execution.container.messages import ContainerProof, ContainerSetup, JobLines, JobOutcome
from grader.execution.engines import available_cores, open_launcher
from grader.execution.launcher import EngineError, Launcher
from grader.execution.observe import observe
from grader.execution.plan import Job
from grader.execution.sandbox.promises import PROMISES
from grader.execution.sandbox.support import NoSandboxError, SandboxProof

_KERNEL_COUNTS = Path("/proc/vmstat")
_SHORT_OF_MEMORY = (
    "the container ran out of memory. Give Docker or Podman more in its settings, "
    "or lower the assignment's `memory_mb`"
)


class _Server:
    def __init__(self) -> None:
        self._output = os.fdopen(os.dup(1), "wb")
        os.dup2(2, 1)  # Nothing else may write among the messages.
        self._lock = threading.Lock()
        self._silent_beats = 0

    def serve(self) -> None:
        threading.Thread(target=self._end_if_abandoned, daemon=True).start()
        setup = ContainerSetup.model_validate_json(sys.stdin.buffer.readline())
        launcher = open_launcher(setup.engine, sandbox=True)
        launcher.preload(setup.libraries)
        capacity = min(setup.jobs or available_cores(), messages.MAX_JOBS)
        self._send(ContainerProof(sandbox=_prove(launcher), capacity=capacity).line())
        pool, jobs = ThreadPoolExecutor(capacity), JobLines()
        for line in iter(sys.stdin.buffer.readline, messages.END):
            if not line.endswith(b"\n"):
                return
            self._silent_beats = 0
            self._send(messages.BEAT)
            if line != messages.BEAT:
                pool.submit(self._run, *jobs.read(line), launcher)

    def _run(self, number: int, job: Job, launcher: Launcher) -> None:
        try:
            kills = _kills_for_memory()
            try:
                line = JobOutcome(number=number, observation=observe(job, launcher)).line()
            finally:
                # A small virtual machine can kill a run that is within its limit.
                if _kills_for_memory() != kills:
                    raise EngineError(_SHORT_OF_MEMORY)
        except Exception as error:
            fault = (str(error) or repr(error)).encode(errors="replace").decode()
            line = JobOutcome(number=number, fault=fault[: messages.MAX_FAULT_LENGTH]).line()
        self._send(line)

    def _send(self, line: bytes) -> None:
        with self._lock:
            try:
                self._output.write(line)
                self._output.flush()
            except OSError:
                os._exit(1)

    def _end_if_abandoned(self) -> NoReturn:
        """The way to a virtual machine can lose the end of the input."""
        while self._silent_beats < messages.SILENT_BEATS:
            time.sleep(messages.BEAT_SECONDS)
            self._silent_beats += 1
        os._exit(1)


def _prove(launcher: Launcher) -> SandboxProof:
    try:
        return SandboxProof(launcher.prove_sandbox(), list(PROMISES), [])
    except NoSandboxError as refusal:
        return SandboxProof(None, [], refusal.faults)


def _kills_for_memory() -> list[str]:
    with suppress(OSError):
        return re.findall(r"^oom_kill \d+", _KERNEL_COUNTS.read_text(), re.MULTILINE)
    return []


def main() -> NoReturn:
    """It waits for no job at the end: nobody would read the outcome."""
    try:
        _Server().serve()
    except BaseException:
        traceback.print_exc()
        os._exit(1)
    os._exit(0)


if __name__ == "__main__":
    main()
