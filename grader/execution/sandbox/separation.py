"""The three process guards. The last two are for systems that cannot give us a seccomp listener.

A process may be under only one listener, and WSL2 with mirrored networking has taken it.
"""

import os
import resource
import signal
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from seccompy.notify import Listener

from grader.execution.probe.exits import SIGNAL_EXIT_BASE
from grader.execution.sandbox.child_processes import MAX_TASKS
from grader.execution.sandbox.guards import ProcessGuard
from grader.execution.sandbox.privileges import (
    NEW_PROCESS_IDS,
    become,
    die_with_parent,
    enter_namespaces,
)
from grader.execution.sandbox.syscalls import child_process_filter

# Above the ranges that distributions and systemd give to people, services and containers.
_FIRST_USER = 0x7100_0000
_WAITING_PARENTS = 2


class Approval(ProcessGuard):
    """The grader is asked before each new process, thread or signal."""

    name = "a seccomp listener"
    cure = "Use Linux 5.5 or newer. On WSL2, set `networkingMode=NAT` in .wslconfig and restart it."

    def __init__(self) -> None:
        self._filter = child_process_filter(ask=True)

    def separate(self, scratch: str) -> Listener | None:
        return self._filter.load()


class OwnUser(ProcessGuard):
    """Root gives each run a user that nothing else has, whose processes the kernel counts."""

    name = "a user for each run"
    cure = "Run as root."

    def __init__(self) -> None:
        self._filter = child_process_filter(ask=False)

    def separate(self, scratch: str) -> None:
        if os.geteuid() != 0:
            raise OSError("only root can change user")
        user, folder = _FIRST_USER + os.getpid(), Path(scratch)
        folder.parent.chmod(0o711)
        for path in (*folder.rglob("*"), folder):
            os.chown(path, user, user)
        become(user)
        _limit_tasks(MAX_TASKS)
        self._filter.load()


class OwnProcessIds(ProcessGuard):
    """A run has user and process namespaces of its own, so it can name no other process."""

    name = "a process namespace"
    cure = "Use Linux 5.14 or newer as an ordinary user, with user namespaces allowed."

    def __init__(self) -> None:
        self._filter = child_process_filter(ask=False)

    def separate(self, scratch: str) -> None:
        enter_namespaces(NEW_PROCESS_IDS)
        # Only a child is in the namespace, and the first is its init, which signals do not reach.
        for _ in range(_WAITING_PARENTS):
            if child := os.fork():
                _share_the_fate_of(child)
            die_with_parent()
        _limit_tasks(MAX_TASKS + _WAITING_PARENTS)
        self._filter.load()


def _limit_tasks(most: int) -> None:
    resource.setrlimit(resource.RLIMIT_NPROC, (most, most))


def _share_the_fate_of(child: int) -> NoReturn:
    code = 1
    try:
        signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
        for name in os.listdir("/proc/self/fd"):
            with suppress(OSError):
                os.close(int(name))
        while (ended := os.wait())[0] != child:
            pass
        code = os.waitstatus_to_exitcode(ended[1])
    finally:
        os._exit(SIGNAL_EXIT_BASE - code if code < 0 else code)
