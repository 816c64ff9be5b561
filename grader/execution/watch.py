"""Enforces the limits from outside a run, by saying when it must be killed."""

import ctypes
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import psutil

from grader.execution.launcher import Process
from grader.execution.observation import Failure
from grader.execution.probe.shared_files import RUNS_USERS
from grader.execution.scratch import Scratch

INTERVAL = 0.05
_IS_LINUX = sys.platform == "linux"
# Time for the probe to stop a step gently, which keeps the rest of its cell's work.
_GRACE_SECONDS = 1.0
# The libraries' share, on top of the limit, when all of a run's processes are added up.
_LIBRARIES_MB = 512
# Only Linux says whether a process sleeps. Elsewhere, psutil calls every live process "running".
_TELLS_SLEEP = _IS_LINUX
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
        # A fork has run nothing yet, so this is the warm process's: the whole class's libraries.
        self._inherited = max(map(_resident, _members_of(process)), default=0) if _IS_LINUX else 0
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
        # The second is slower, but counts once the pages that forks share.
        if sum(map(_resident, members)) > limit and self._own_memory(members) > limit:
            return out_of_memory(self._limits)
        return None

    def _own_memory(self, members: list[psutil.Process]) -> int:
        """What the run has added to what it inherited. Each of the two sums can only fall short."""
        private = shared = shares = 0
        for member in members:
            with suppress(psutil.Error):
                resident, unique, share = _memory_of(member)
                if unique >= resident:  # The system does not tell what is shared.
                    private += max(resident - self._inherited, 0)
                else:
                    private, shares = private + unique, shares + share
                    shared = max(shared, resident - unique - self._inherited)
        return max(private + shared, shares - self._inherited)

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
    with suppress(OSError), _as_user_of(pid):
        for name in os.listdir(f"/proc/{pid}/fd"):
            with suppress(OSError):
                status = os.stat(f"/proc/{pid}/fd/{name}")
                if status.st_nlink == 0:
                    sizes[status.st_ino] = status.st_size
    return sizes


def _resident(member: psutil.Process) -> int:
    try:
        return member.memory_info().rss
    except psutil.Error:
        return 0


def _memory_of(member: psutil.Process) -> tuple[int, int, int]:
    """All its pages, those that no other process has, and its fair share."""
    try:
        with _as_user_of(member.pid):
            memory = member.memory_full_info()
    except (psutil.AccessDenied, OSError):  # macOS tells this only to root.
        resident = _resident(member)
        return resident, resident, resident
    return memory.rss, memory.uss, getattr(memory, "pss", memory.uss)


@contextmanager
def _as_user_of(pid: int) -> Iterator[None]:
    """In a container, root may not inspect another user's process. This holds for one thread."""
    owner = os.stat(f"/proc/{pid}") if _IS_LINUX and os.geteuid() == 0 else None
    if owner is None or owner.st_uid not in RUNS_USERS:
        yield
        return
    libc = ctypes.CDLL(None)
    group, user = libc.setfsgid(owner.st_gid), libc.setfsuid(owner.st_uid)
    try:
        yield
    finally:
        libc.setfsuid(user)
        libc.setfsgid(group)
