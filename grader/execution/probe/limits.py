"""Enforces the memory limit from inside a run."""

import mmap
import os
import sys

from grader.execution.probe.exits import OUT_OF_MEMORY_EXIT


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
