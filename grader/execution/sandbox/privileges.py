"""The calls by which a process changes its own rights, and for which Python has no function."""

import ctypes
import os
import signal
from contextlib import suppress
from pathlib import Path

NEW_MOUNTS = 0x0002_0000
NEW_PROCESS_IDS = 0x2000_0000

_NEW_USERS = 0x1000_0000
_PR_SET_PDEATHSIG = 1
_PR_SET_DUMPABLE = 4
_PR_SET_KEEPCAPS = 8
_PR_SET_CHILD_SUBREAPER = 36
_PR_CAP_AMBIENT, _PR_CAP_AMBIENT_RAISE = 47, 2
_CAPABILITY_VERSION_3 = 0x20080522
_CAP_DAC_READ_SEARCH = 2

libc = ctypes.CDLL(None, use_errno=True)


def check(result: int) -> None:
    if result != 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))


def die_with_parent() -> None:
    _prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


def adopt_orphans() -> None:
    with suppress(OSError):  # Older gVisor cannot. They still die with their group.
        _prctl(_PR_SET_CHILD_SUBREAPER, 1)


def become(user: int, group: int, other_groups: list[int]) -> None:
    """Give up root for good, but for the right that `drop_capabilities` leaves."""
    os.setgroups(other_groups)
    os.setgid(group)
    _prctl(_PR_SET_KEEPCAPS, 1)
    os.setuid(user)
    drop_capabilities()
    with suppress(OSError):  # Programs that the run starts need it too, where it can be had.
        _prctl(_PR_CAP_AMBIENT, _PR_CAP_AMBIENT_RAISE, _CAP_DAC_READ_SEARCH)
    # Changing user has cleared these two. The watch needs the first, to see its files and memory.
    _prctl(_PR_SET_DUMPABLE, 1)
    die_with_parent()


def drop_capabilities(keep_reading: bool = True) -> None:
    """Root keeps only the right to read libraries in another user's folder."""
    header = (ctypes.c_uint32 * 2)(_CAPABILITY_VERSION_3, 0)
    held = (ctypes.c_uint32 * 6)()  # Effective, permitted, inheritable: low words, then high.
    check(libc.capget(header, held))
    kept = held[1] & (1 << _CAP_DAC_READ_SEARCH) if keep_reading else 0
    check(libc.capset(header, (ctypes.c_uint32 * 6)(kept, kept, kept)))


def enter_namespaces(kinds: int) -> None:
    """Move into new namespaces, as the same user. It takes no privileges."""
    user, group = os.geteuid(), os.getegid()
    check(libc.unshare(_NEW_USERS | kinds))
    Path("/proc/self/setgroups").write_bytes(b"deny")
    Path("/proc/self/uid_map").write_bytes(b"%d %d 1" % (user, user))
    Path("/proc/self/gid_map").write_bytes(b"%d %d 1" % (group, group))


def _prctl(option: int, first: int, second: int = 0) -> None:
    check(libc.prctl(option, *map(ctypes.c_ulong, (first, second, 0, 0))))
