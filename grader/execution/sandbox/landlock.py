"""Guards files with Landlock, from its first version (Linux 5.13).

Version 2 lets a file move between folders, and version 3 guards truncation. What later ones add
(the network, devices, signals and sockets) is closed by seccomp and the process guard anyway.
"""

import errno
import os
import shutil
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from typing import Any

from landlockpy import Ruleset, Scope, abi_version

from grader.execution.sandbox.files import Rule, restrict_files
from grader.execution.sandbox.guards import FileGuard
from grader.execution.sandbox.syscalls import truncation_filter

_MOVES_FILES = 2
_GUARDS_TRUNCATION = 3


class Landlock(FileGuard):
    """Lets the kernel refuse every path that the rules do not grant."""

    name = "Landlock"
    cure = "Use Linux 5.13 or newer, with `landlock` in the kernel's boot option `lsm=`."

    def __init__(self, rules: list[Rule]) -> None:
        self._version = abi_version()
        if not self._version:
            raise OSError("this kernel has none, or has it switched off")
        self._scopes = _accepted_scopes()
        self._truncation = truncation_filter() if self._version < _GUARDS_TRUNCATION else None

    def restrict(self, rules: list[Rule], scratch: str) -> None:
        restrict_files(rules, scratch, self._scopes)
        if self._truncation:
            self._truncation.load()
            vars(os)["truncate"] = _truncate_by_opening
        if self._version < _MOVES_FILES:
            vars(os).update(rename=_or_by_copying(os.rename), replace=_or_by_copying(os.replace))


def _accepted_scopes() -> Scope:
    """Some RHEL 9 kernels claim version 6, and reject its signal scope."""
    accepted = Scope.NONE
    for scope in (Scope.SIGNAL, Scope.ABSTRACT_UNIX_SOCKET):
        with suppress(OSError), Ruleset(scoped=scope):
            accepted |= scope
    return accepted


def _truncate_by_opening(path: int | str | os.PathLike[str], length: int) -> None:
    """`os.truncate` for honest code: opening to write is what every version guards."""
    descriptor = os.dup(path) if isinstance(path, int) else os.open(path, os.O_WRONLY)
    try:
        os.ftruncate(descriptor, length)
    finally:
        os.close(descriptor)


def _or_by_copying(rename: Callable[..., None]) -> Callable[..., None]:
    """Version 1 treats each folder as another disk, even within the scratch folder."""

    @wraps(rename)
    def move(src: Any, dst: Any, **folders: int | None) -> None:
        try:
            rename(src, dst, **folders)
        except OSError as error:
            if error.errno != errno.EXDEV or any(fd is not None for fd in folders.values()):
                raise
            source, target = os.fsdecode(src), os.path.abspath(os.fsdecode(dst))
            # The copy is made beside the target, so that the last step is a true rename.
            copy = tempfile.mktemp(dir=os.path.dirname(target))
            is_folder = os.path.isdir(source) and not os.path.islink(source)
            remove: Callable[[str], None] = shutil.rmtree if is_folder else os.unlink
            if is_folder:
                shutil.copytree(source, copy, symlinks=True)
            else:
                shutil.copy2(source, copy, follow_symlinks=False)
            try:
                rename(copy, target)
            except OSError:
                remove(copy)
                raise
            remove(source)

    return move
