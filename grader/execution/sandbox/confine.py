"""Puts the calling process in the sandbox, which it cannot leave again."""

import ctypes
import os
import resource
import signal
from collections.abc import Iterable

from grader.execution.sandbox.files import Rule, restrict_files
from grader.execution.sandbox.support import require_sandbox
from grader.execution.sandbox.syscalls import student_filter

MAX_OPEN_FILES = 256

_PR_SET_PDEATHSIG = 1
_PR_SET_CHILD_SUBREAPER = 36
_PR_SET_NO_NEW_PRIVS = 38
_CAPABILITY_VERSION_3 = 0x20080522
_CAP_DAC_READ_SEARCH = 1 << 2

_libc = ctypes.CDLL(None, use_errno=True)


class Sandbox:
    """Confines a process to what student code may do."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        self.rules = list(rules)
        self._filter = student_filter()
        # Both libraries find libc by starting a program. That should not happen in each fork.
        require_sandbox()

    def enter(self, scratch: str, disk_mb: int) -> None:
        if len(os.listdir("/proc/self/task")) > 1:
            raise RuntimeError("a thread that started before the sandbox would stay outside it")
        for limit, value in (
            (resource.RLIMIT_FSIZE, disk_mb << 20),
            (resource.RLIMIT_NOFILE, MAX_OPEN_FILES),
            (resource.RLIMIT_CORE, 0),
        ):
            resource.setrlimit(limit, (value, value))
        restrict_files(self.rules, scratch)
        _drop_capabilities()
        die_with_parent()
        self._filter.load()


def become(user: int, group: int) -> None:
    """Give up root for good."""
    os.setgroups([])
    os.setgid(group)
    os.setuid(user)
    _check(_libc.prctl(_PR_SET_NO_NEW_PRIVS, ctypes.c_ulong(1), 0, 0, 0))
    die_with_parent()  # Changing user has cleared it.


def die_with_parent() -> None:
    _check(_libc.prctl(_PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL), 0, 0, 0))


def adopt_orphans() -> None:
    _check(_libc.prctl(_PR_SET_CHILD_SUBREAPER, ctypes.c_ulong(1), 0, 0, 0))


def _drop_capabilities() -> None:
    """Root keeps only the right to read libraries in another user's folder, where Landlock lets."""
    header = (ctypes.c_uint32 * 2)(_CAPABILITY_VERSION_3, 0)
    held = (ctypes.c_uint32 * 6)()  # Effective, permitted, inheritable: low words, then high.
    _check(_libc.capget(header, held))
    kept = held[0] & _CAP_DAC_READ_SEARCH
    _check(_libc.capset(header, (ctypes.c_uint32 * 6)(kept, kept)))


def _check(result: int) -> None:
    if result != 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
