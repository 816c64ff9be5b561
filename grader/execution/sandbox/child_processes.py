"""The grader's answers when student code asks to start a process or thread, or to signal one."""

import ctypes
import errno
import os
from contextlib import suppress

from seccompy import SeccompError, syscall_nr
from seccompy.notify import Listener, Notification, RespFlag

from grader.execution.sandbox.syscalls import SPAWNING, numbers

MAX_TASKS = 64
_SPAWNING = frozenset(numbers(SPAWNING))


def members(group: int) -> list[int]:
    pids = []
    for name in os.listdir("/proc"):
        if name.isdigit() and _group_of(int(name)) == group:
            pids.append(int(name))
    return pids


def answer(listener: Listener, group: int) -> None:
    with suppress(SeccompError):  # The caller died while it waited.
        request = listener.recv()
        if refusal := _refusal(request, group):
            listener.respond(request.id, error=refusal)
        else:
            # Safe to continue: only registers were judged, and the caller cannot change those.
            listener.respond(request.id, flags=RespFlag.CONTINUE)


def _refusal(request: Notification, group: int) -> int | None:
    if request.nr in _SPAWNING:
        # RLIMIT_NPROC would count the user's other processes, and does not bind root.
        return errno.EAGAIN if sum(map(_threads, members(group))) >= MAX_TASKS else None
    target = ctypes.c_int(request.args[0]).value
    if request.nr == syscall_nr("kill") and target in (0, -group):
        return None
    if target > 0 and _group_of(target) is None:
        return errno.ESRCH
    return None if target > 0 and _group_of(target) == group else errno.EPERM


def _group_of(pid: int) -> int | None:
    try:
        return os.getpgid(pid)
    except OSError:
        return None


def _threads(pid: int) -> int:
    try:
        return len(os.listdir(f"/proc/{pid}/task"))
    except OSError:
        return 0
