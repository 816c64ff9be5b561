"""Chooses how runs are started on this system."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path

from grader.errors import GraderError
from grader.execution.launcher import Launcher
from grader.execution.plan import Engine
from grader.execution.sandbox.support import require_linux

CAN_FORK = sys.platform == "linux"


def default_engine() -> Engine:
    return "warm" if CAN_FORK else "kernel"


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def hidden_paths(secrets: Iterable[Path] = ()) -> list[str]:
    return [str(path.resolve()) for path in (*secrets, Path.home(), Path.cwd())]


def open_launcher(
    engine: Engine, sandbox: bool, secrets: Iterable[Path] = (), disposable: bool = False
) -> Launcher:
    """Start an engine. `secrets` are paths to hide even where they lie among the libraries.

    `disposable` says that this machine is a container that was made for one submission.
    """
    if sandbox:
        require_linux()
    if CAN_FORK:
        from grader.execution.fork_launcher import ForkLauncher

        return ForkLauncher(engine, hidden_paths(secrets) if sandbox else None, disposable)
    if engine == "warm":
        raise GraderError("The warm engine needs Linux. Use --engine kernel.")
    from grader.execution.spawn_launcher import SpawnLauncher

    return SpawnLauncher()
