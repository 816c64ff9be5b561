"""The three process guards. The last two are for systems that cannot give us a seccomp listener.

A process may be under only one listener, and WSL2 with mirrored networking has taken it.
"""

import os
import resource
import signal
import stat
import zlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from seccompy.notify import Listener

from grader.execution.probe.exits import SIGNAL_EXIT_BASE
from grader.execution.probe.shared_files import RUNS_USERS
from grader.execution.sandbox.child_processes import MAX_TASKS
from grader.execution.sandbox.guards import ProcessGuard
from grader.execution.sandbox.privileges import (
    NEW_PROCESS_IDS,
    become,
    die_with_parent,
    enter_namespaces,
)
from grader.execution.sandbox.syscalls import child_process_filter

_WAITING_PARENTS = 2
# Groups whose members may read one path each.
_READERS = range(RUNS_USERS.stop, RUNS_USERS.stop + (1 << 26))


class Approval(ProcessGuard):
    """The grader is asked before each new process, thread or signal."""

    name = "a seccomp listener"
    cure = "Use Linux 5.5 or newer. On WSL2, set `networkingMode=NAT` in .wslconfig and restart it."

    def __init__(self) -> None:
        self._filter = child_process_filter(ask=True)

    def separate(self, scratch: str, own: Iterable[str]) -> Listener | None:
        return self._filter.load()


class OwnUser(ProcessGuard):
    """Root gives each run a user that nothing else has, whose processes the kernel counts.

    A second process gets another user, and shares the scratch folder through the first one's group.
    """

    name = "a user for each run"
    cure = "Run as root."

    def __init__(self) -> None:
        self._filter = child_process_filter(ask=False)

    def separate(self, scratch: str, own: Iterable[str]) -> None:
        if os.geteuid() != 0:
            raise OSError("only root can change user")
        _start_a_session()
        user, folder = RUNS_USERS[os.getpid()], Path(scratch)
        folder.parent.chmod(0o711)
        # Only the first time. Later it holds what student code has put there.
        if (group := folder.stat().st_gid) not in RUNS_USERS:
            group = user
            _give(folder, user, group, stat.S_IRWXG)
        become(user, group, [_let_read(Path(path), folder.parents[1]) for path in own])
        os.umask(stat.S_IRWXO)
        _limit_tasks(MAX_TASKS)
        self._filter.load()


class OwnProcessIds(ProcessGuard):
    """A run has user and process namespaces of its own, so it can name no other process."""

    name = "a process namespace"
    cure = "Use Linux 5.14 or newer as an ordinary user, with user namespaces allowed."

    def __init__(self) -> None:
        self._filter = child_process_filter(ask=False)

    def separate(self, scratch: str, own: Iterable[str]) -> None:
        enter_namespaces(NEW_PROCESS_IDS)
        # Only a child is in the namespace, and the first is its init, which signals do not reach.
        for _ in range(_WAITING_PARENTS):
            if child := os.fork():
                _share_the_fate_of(child)
            die_with_parent()
        _limit_tasks(MAX_TASKS + _WAITING_PARENTS)
        self._filter.load()


def _start_a_session() -> None:
    """Within one session, any user may send SIGCONT to any other. The group keeps its id."""
    for is_last in (False, True):
        os.setpgid(0, os.getpgid(os.getppid()))  # The leader of a group may not start one.
        try:
            os.setsid()
            return
        except PermissionError:  # The parent has just made this a leader, as it does once.
            if is_last:
                raise


def _let_read(path: Path, top: Path) -> int:
    """Returns the group whose members may read it. The same path always has the same group."""
    group = _READERS[zlib.crc32(os.fsencode(path)) % len(_READERS)]
    _give(path, -1, group, stat.S_IRGRP | stat.S_IXGRP)
    for folder in path.parents:
        if top in folder.parents:
            folder.chmod(folder.stat().st_mode | stat.S_IXOTH)
    return group


def _give(top: Path, user: int, group: int, rights: int) -> None:
    """The group gets those of `rights` that the owner has."""
    for path in (*top.rglob("*"), top):
        if not stat.S_ISLNK(mode := path.lstat().st_mode):
            path.chmod(mode | mode >> 3 & rights)
            os.chown(path, user, group)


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
