"""Chooses how runs are started on this system."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path

from grader.errors import GraderError
from grader.execution.launcher import Launcher
from grader.execution.plan import Engine
from grader.execution.sandbox.support import require_sandbox

CAN_FORK = sys.platform == "linux"


def default_engine() -> Engine:
    return "warm" if CAN_FORK else "kernel"


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def open_launcher(
    engine: Engine, sandbox: bool, secrets: Iterable[Path] = (), user: str | None = None
) -> Launcher:
    """Start an engine. `secrets` are paths to hide even where they lie among the libraries."""
    if sandbox:
        require_sandbox()
    if CAN_FORK:
        from grader.execution.fork_launcher import ForkLauncher

        hidden = [str(path.resolve()) for path in (*secrets, Path.home(), Path.cwd())]
        return ForkLauncher(engine, hidden if sandbox else None, user)
    if engine == "warm":
        raise GraderError("The warm engine needs Linux. Use --engine kernel.")
    from grader.execution.spawn_launcher import SpawnLauncher

    return SpawnLauncher()
