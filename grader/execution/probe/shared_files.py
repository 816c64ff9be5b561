"""Lets a run's two users, the student's and the tests', read and write each other's files."""

import os
from collections.abc import Callable
from functools import cache, wraps
from typing import Any

# Above the ranges that distributions and systemd give to people, services and containers.
RUNS_USERS = range(0x7100_0000, 0x7200_0000)
"""The users, and the groups, that the sandbox may give to runs."""


def share_new_files() -> None:
    """The two have one group, and `tempfile` would close its files and folders to that group."""
    if os.getgid() in RUNS_USERS:
        _open_to_the_group()


def replace_in_os(function: Callable[..., Any]) -> None:
    """In place of the function of the same name. `shutil` looks up what that one can do."""
    real = getattr(os, function.__name__)
    for abilities in (os.supports_fd, os.supports_dir_fd, os.supports_follow_symlinks):
        if real in abilities:
            abilities.add(function)
    setattr(os, function.__name__, function)


@cache
def _open_to_the_group() -> None:
    real_open, real_mkdir = os.open, os.mkdir

    @wraps(real_open)
    def open_shared(path: Any, flags: int, mode: int = 0o777, **options: Any) -> int:
        return real_open(path, flags, _with_group(mode), **options)

    @wraps(real_mkdir)
    def mkdir_shared(path: Any, mode: int = 0o777, **options: Any) -> None:
        real_mkdir(path, _with_group(mode), **options)

    replace_in_os(open_shared)
    replace_in_os(mkdir_shared)


def _with_group(mode: int) -> int:
    return mode | (mode & 0o700) >> 3
