"""Enforces the limits from inside a run, by stopping one step and keeping the process."""

import mmap
import os
import signal
import sys
import time
from types import FrameType

from grader.execution.probe.exits import OUT_OF_MEMORY_EXIT
from grader.execution.probe.failures import OutOfTime

_REPEAT_SECONDS = 0.05


class Timer:
    """Interrupts student code that has used its CPU time, where the system has such a timer."""

    def __init__(self) -> None:
        self.in_student_code = False
        self.expired = False
        self.seconds = self._started = 0.0

    def start(self, seconds: float) -> None:
        self.seconds, self.expired = seconds, False
        self._started = time.process_time()
        if sys.platform != "win32":
            signal.signal(signal.SIGPROF, self._interrupt)
            signal.setitimer(signal.ITIMER_PROF, seconds, _REPEAT_SECONDS)

    def stop(self) -> float:
        """Returns the CPU seconds used."""
        if sys.platform != "win32":
            signal.setitimer(signal.ITIMER_PROF, 0)
        return time.process_time() - self._started

    def _interrupt(self, _signal: int, _frame: FrameType | None) -> None:
        if self.in_student_code:
            self.expired = True
            raise OutOfTime(self.seconds)


def limit_memory(megabytes: int) -> None:
    """Let the process grow by this much from here, so that loaded libraries cost nothing."""
    if sys.platform == "linux":
        import resource

        with open("/proc/self/statm", "rb") as statm:
            data_pages = int(statm.read().split()[5])
        limit = data_pages * mmap.PAGESIZE + (megabytes << 20)
        resource.setrlimit(resource.RLIMIT_DATA, (limit, limit))


def require_free_memory(megabytes: int) -> None:
    """End the process if a step has left too little for the rest: it is run again without it."""
    if sys.platform == "linux":
        try:
            mmap.mmap(-1, megabytes << 20, flags=mmap.MAP_PRIVATE).close()
        except (OSError, MemoryError):
            os._exit(OUT_OF_MEMORY_EXIT)
