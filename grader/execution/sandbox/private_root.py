"""Guards files without Landlock: a run sees a root folder that holds only what it may read."""

import ctypes
import errno
import os
import re
import sys
from contextlib import suppress
from pathlib import Path

from landlockpy import AccessFS

from grader.execution.sandbox.files import Rule
from grader.execution.sandbox.guards import FileGuard
from grader.execution.sandbox.privileges import (
    NEW_MOUNTS,
    check,
    drop_capabilities,
    enter_namespaces,
    libc,
)

_READ_ONLY, _REMOUNT, _BIND, _RECURSIVE, _PRIVATE = 1, 32, 1 << 12, 1 << 14, 1 << 18
# A remount must repeat these. `statvfs` and `mount` give them the same values.
_LOCKED = os.ST_NOSUID | os.ST_NODEV | os.ST_NOEXEC
# Links in the libraries lead through these folders of links.
_LINK_FOLDERS = ("/etc/alternatives", "/dev")
_OCTAL = re.compile(rb"\\([0-7]{3})")


class PrivateRoot(FileGuard):
    """Mounts what the rules grant, read-only, in a user and mount namespace of the run's own."""

    name = "a private root folder"
    cure = (
        "Allow user namespaces: set `user.max_user_namespaces` above 0 with sysctl, and on Ubuntu "
        "`kernel.apparmor_restrict_unprivileged_userns` to 0. Docker forbids them by default."
    )

    def restrict(self, rules: list[Rule], scratch: str) -> None:
        here = os.getcwd()
        granted = [path for path, access in rules if access & AccessFS.READ_FILE]
        readable = _outermost([*granted, "/proc"])  # No smaller mount holds /proc/self.
        links = _links_around(readable)
        enter_namespaces(NEW_MOUNTS)
        _mount(None, "/", _RECURSIVE | _PRIVATE)
        # Any folder will do to build in. The run gets its own back, since that mount is not deep.
        root = f"{scratch}/home"
        _mount("tmpfs", root, 0, "tmpfs")
        for path in readable:
            _make_like(path, root + path)
            _mount(path, root + path, _BIND | _RECURSIVE)
        for path, target in links.items():
            with suppress(OSError):  # It came with a mount.
                os.makedirs(os.path.dirname(root + path), exist_ok=True)
                os.symlink(target, root + path)
        os.makedirs(root + scratch, exist_ok=True)
        for point in _mount_points(root):
            _make_read_only(point)
        _mount(scratch, root + scratch, _BIND)
        os.chroot(root)
        os.chdir(here if os.path.isdir(here) else scratch)


class FilePermissions(FileGuard):
    """Leaves files to their ordinary permissions, for a run that has a user of its own.

    It hides only what is closed to other users, and leaves /tmp open. So it is used only in a
    container that is made for one submission, where the caller has closed every secret.
    """

    name = "file permissions"
    cure = "Run as root, with Python and its libraries readable by every user."

    def restrict(self, rules: list[Rule], scratch: str) -> None:
        drop_capabilities(keep_reading=False)


def _outermost(paths: list[str]) -> list[str]:
    kept: list[str] = []
    for path in sorted(paths, key=lambda path: path.split("/")):
        if not kept or not path.startswith(f"{kept[-1]}/"):
            kept.append(path)
    return kept


def _links_around(readable: list[str]) -> dict[str, str]:
    """Rules name real paths, while programs reach them through links such as /lib."""
    links: dict[str, str] = {}

    def follow(path: str) -> None:
        for step in (*reversed(Path(path).parents), Path(path)):
            if step.is_symlink():
                real = os.path.join(os.path.realpath(step.parent), step.name)
                if real not in links:
                    links[real] = os.readlink(real)
                    follow(os.path.join(os.path.dirname(real), links[real]))

    for path in filter(os.path.isabs, (sys.executable, *sys.path)):
        with suppress(OSError):
            follow(path)
    for folder in {"/", "/etc", "/usr", *_LINK_FOLDERS, *map(os.path.dirname, readable)}:
        with suppress(OSError), os.scandir(folder) as entries:
            links |= {entry.path: os.readlink(entry) for entry in entries if entry.is_symlink()}
    return links


def _make_like(original: str, path: str) -> None:
    if os.path.isdir(original):
        os.makedirs(path, exist_ok=True)
    else:
        os.makedirs(os.path.dirname(path), exist_ok=True)
        os.close(os.open(path, os.O_CREAT))


def _mount_points(root: str) -> set[str]:
    with open("/proc/self/mountinfo", "rb") as table:
        escaped = [line.split(b" ")[4] for line in table]
    points = (os.fsdecode(_OCTAL.sub(lambda m: bytes([int(m[1], 8)]), one)) for one in escaped)
    return {point for point in points if f"{point}/".startswith(f"{root}/")}


def _make_read_only(point: str) -> None:
    try:
        _mount(None, point, _REMOUNT | _BIND | _READ_ONLY | os.statvfs(point).f_flag & _LOCKED)
    except OSError as error:
        if error.errno not in (errno.ENOENT, errno.EINVAL):  # A later mount has covered it.
            raise


def _mount(source: str | None, target: str, flags: int, kind: str | None = None) -> None:
    names = (name and os.fsencode(name) for name in (source, target, kind))
    check(libc.mount(*names, ctypes.c_ulong(flags), None))
