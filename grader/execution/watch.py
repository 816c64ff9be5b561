"""Enforces the limits from outside a run, by saying when it must be killed."""

import os
import sys
import time
from contextlib import suppress

import psutil

from grader.execution.launcher import Process
from grader.execution.observation import Failure
from grader.execution.scratch import Scratch

INTERVAL = 0.05
# Time for the probe to stop a step gently, which keeps the rest of its cell's work.
_GRACE_SECONDS = 1.0
# The libraries' share, on top of the limit, when all of a run's processes are added up.
_LIBRARIES_MB = 512
# Only Linux says whether a process sleeps. Elsewhere, psutil calls every live process "running".
_TELLS_SLEEP = sys.platform == "linux"
# There, a run is asleep if it gets less than this share of a core for this long.
_IDLE_SHARE, _IDLE_SECONDS = 0.05, 1.0


def out_of_memory(limits: dict[str, float]) -> Failure:
    return Failure(kind="memory", message=f"Used more than {limits['memory_mb']:g} MB of memory.")


class Watch:
    """Counts CPU time and time spent asleep, but not time waiting for a core on a busy machine."""

    def __init__(self, process: Process, scratch: Scratch, limits: dict[str, float]) -> None:
        self._process, self._scratch, self._limits = process, scratch, limits
        self._next_look = time.monotonic() + INTERVAL
        self._cpu_by_pid: dict[int, float] = {}
        self.spent = 0.0
        self.companion: Process | None = None
        """The tests' process. Its time counts, and it limits its own memory."""
        self.begin(0)

    def begin(self, seconds: float, processes: int = 1) -> None:
        self._allowed, self._processes = seconds, processes
        self._computing = self._sleeping = 0.0
        self._stretch = self._used_in_stretch = 0.0

    def look(self) -> Failure | None:
        if time.monotonic() < self._next_look:
            return None
        members = _members_of(self._process)
        companions = _members_of(self.companion) if self.companion else []
        failure = self._time(members + companions) or self._memory(members) or self._disk(members)
        self._next_look = time.monotonic() + INTERVAL
        return failure

    def _time(self, members: list[psutil.Process]) -> Failure | None:
        used = 0.0
        for member in members:
            with suppress(psutil.Error):
                cpu = sum(member.cpu_times()[:2])
                used += max(cpu - self._cpu_by_pid.get(member.pid, 0), 0)
                self._cpu_by_pid[member.pid] = cpu
        if _TELLS_SLEEP:
            slept = 0 if used or any(_is_busy(member.pid) for member in members) else INTERVAL
        else:
            slept = self._idle_time(used)
        self._computing += used
        self._sleeping += slept
        self.spent += used + slept
        if self._computing > self._allowed * self._processes + _GRACE_SECONDS:
            message = f"Stopped after {self._allowed:g} s of computing. Is there an endless loop?"
            return Failure(kind="timeout", message=message)
        if self._sleeping > self._allowed + _GRACE_SECONDS:
            return Failure(kind="timeout", message=f"Stopped after {self._allowed:g} s of waiting.")
        return None

    def _idle_time(self, used: float) -> float:
        """A process that waits for a core still gets its share, and one that sleeps gets none."""
        self._stretch += INTERVAL
        self._used_in_stretch += used
        if self._stretch < _IDLE_SECONDS:
            return 0
        stretch, used = self._stretch, self._used_in_stretch
        self._stretch = self._used_in_stretch = 0.0
        return stretch - used if used < _IDLE_SHARE * stretch else 0

    def _memory(self, members: list[psutil.Process]) -> Failure | None:
        limit = (self._limits["memory_mb"] + _LIBRARIES_MB) * 2**20
        with suppress(psutil.Error):
            if sum(member.memory_info().rss for member in members) > limit:
                # Slower, but counts once the pages that forks share.
                shares = map(_share_of_memory, members)
                if sum(shares) > limit:
                    return out_of_memory(self._limits)
        return None

    def _disk(self, members: list[psutil.Process]) -> Failure | None:
        nameless = {}
        for member in members:
            nameless.update(_deleted_but_open(member.pid))
        if self._scratch.written() + sum(nameless.values()) > self._limits["disk_mb"] * 2**20:
            message = f"Wrote too many files, or more than {self._limits['disk_mb']:g} MB."
            return Failure(kind="disk", message=message)
        return None


def _members_of(process: Process) -> list[psutil.Process]:
    members = []
    for pid in process.members():
        with suppress(psutil.Error):
            members.append(psutil.Process(pid))
    return members


def _is_busy(pid: int) -> bool:
    """Whether any thread has a core, or waits for one or for the disk. psutil tells of one only."""
    with suppress(OSError):
        for thread in os.listdir(f"/proc/{pid}/task"):
            with suppress(OSError), open(f"/proc/{pid}/task/{thread}/stat", "rb") as status:
                if status.read().rpartition(b") ")[2][:1] in (b"R", b"D"):
                    return True
    return False


def _deleted_but_open(pid: int) -> dict[int, int]:
    """Sizes, by inode, of files that still fill the disk though no folder lists them."""
    sizes = {}
    with suppress(OSError):
        for name in os.listdir(f"/proc/{pid}/fd"):
            with suppress(OSError):
                status = os.stat(f"/proc/{pid}/fd/{name}")
                if status.st_nlink == 0:
                    sizes[status.st_ino] = status.st_size
    return sizes


def _share_of_memory(member: psutil.Process) -> int:
    try:
        share = member.memory_full_info()
    except psutil.AccessDenied:  # macOS tells this only to root.
        return member.memory_info().rss
    return getattr(share, "pss", share.uss)
