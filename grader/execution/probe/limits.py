"""Enforces the memory limit from inside a run."""

import mmap
import os
import sys
from bisect import bisect_left

from grader.execution.probe.exits import OUT_OF_MEMORY_EXIT

# More than any process has when its run starts.
_PLENTY_MB = 1 << 16
# A limit on addresses also counts the code of the libraries that a run loads.
_CODE_MB = 128
_MAP_NORESERVE = 0x4000


def limit_memory(megabytes: int) -> None:
    """Let the process grow by this much from here, so that loaded libraries cost nothing."""
    if sys.platform == "linux":
        import resource

        kind = resource.RLIMIT_DATA
        if not (used := _data_in_use() or _counted_against(kind)):  # gVisor ignores that limit.
            kind = resource.RLIMIT_AS
            used = _counted_against(kind) + (_CODE_MB << 20)
        resource.setrlimit(kind, (used + (megabytes << 20),) * 2)


def require_free_memory(megabytes: int) -> None:
    """End the process if a step has left too little for the rest: it is run again without it."""
    if sys.platform == "linux" and not _has_room(megabytes):
        os._exit(OUT_OF_MEMORY_EXIT)


def _data_in_use() -> int:
    try:
        with open("/proc/self/statm", "rb") as statm:
            return int(statm.read().split()[5]) * mmap.PAGESIZE
    except OSError:
        return 0


def _counted_against(kind: int) -> int:
    """Where /proc does not tell: sets a high limit, and finds how much room is left under it."""
    import resource

    hard = resource.getrlimit(kind)[1]
    most = _PLENTY_MB if hard == resource.RLIM_INFINITY else min(_PLENTY_MB, hard >> 20)
    resource.setrlimit(kind, (most << 20, hard))
    room = bisect_left(range(1, most + 1), True, key=lambda size: not _has_room(size))
    return (most - room) << 20


def _has_room(megabytes: int) -> bool:
    try:
        mmap.mmap(-1, megabytes << 20, flags=mmap.MAP_PRIVATE | _MAP_NORESERVE).close()
    except (OSError, MemoryError):
        return False
    return True
