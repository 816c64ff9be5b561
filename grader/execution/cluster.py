"""Runs jobs on Dask workers. They get plans and submissions, and never the key."""

import sys
import threading
from concurrent.futures import Future
from pathlib import Path
from typing import Any

from grader.errors import GraderError
from grader.execution.engines import open_launcher
from grader.execution.launcher import Launcher
from grader.execution.observation import Observation
from grader.execution.observe import observe
from grader.execution.plan import Engine, Job
from grader.execution.sandbox.support import require_sandbox
from grader.execution.software import installed_libraries, own_code
from grader.execution.workers import Workers
from grader.text import listing

_CONNECT_SECONDS = 15

Setup = tuple[Engine, bool, tuple[str, ...]]

# In a worker: its warm processes, which last from job to job.
_launchers: dict[Setup, Launcher] = {}
_lock = threading.Lock()


class ClusterWorkers(Workers):
    """Sends jobs to the workers of a Dask scheduler."""

    def __init__(self, address: str, engine: Engine, sandbox: bool) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise GraderError(
                "--cluster needs Dask. Install the grader with its extra, [cluster]."
            ) from None
        self.conditions, self._engine, self._sandbox = [engine, sandbox], engine, sandbox
        try:
            self._client: Any = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, TypeError) as error:
            raise GraderError(f"The scheduler at {address} cannot be reached: {error}") from None
        try:
            self._check_workers()
        except BaseException:
            self._client.close()
            raise
        self._executor = self._client.get_executor(pure=False)

    def preload(self, libraries: list[str]) -> None:
        self._setup: Setup = (self._engine, self._sandbox, tuple(libraries))

    def submit(self, job: Job) -> "Future[Observation]":
        future: Future[Observation] = self._executor.submit(
            run_job, job, self._setup, self._software
        )
        return future

    def close(self) -> None:
        self._executor.shutdown(wait=False)
        self._client.close()

    def _check_workers(self) -> None:
        self._software = _software()
        try:
            self._client.wait_for_workers(1, timeout=_CONNECT_SECONDS)
        except TimeoutError:
            raise GraderError(
                "The cluster has no workers. Start some with `dask worker`."
            ) from None
        for worker, fault in self._client.run(
            unfitness, self._software, self._sandbox, on_error="return"
        ).items():
            if fault:
                raise GraderError(f"The worker {worker} cannot be used: {fault}")
        self.capacity = sum(self._client.nthreads().values())


def unfitness(software: dict[str, str], sandbox: bool) -> str:
    """In a worker: why its marks could differ from the grader's own."""
    own = _software()
    if differing := [name for name in {**software, **own} if software.get(name) != own.get(name)]:
        versions = (
            f"{n} {own.get(n, 'missing')} (not {software.get(n, 'installed here')})"
            for n in differing
        )
        return f"it has {listing(versions, most=6)}. Install the same versions on every machine."
    try:
        if sandbox:
            require_sandbox()
    except GraderError as error:
        return str(error)
    return ""


def run_job(job: Job, setup: Setup, software: dict[str, str]) -> Observation:
    """In a worker. It checks itself too, since it may have joined after the start."""
    engine, sandbox, libraries = setup
    with _lock:
        if fault := unfitness(software, sandbox):
            raise GraderError(f"a worker cannot be used: {fault}")
        if setup not in _launchers:
            _launchers[setup] = open_launcher(
                engine, sandbox, [Path(__file__).parents[1] / "bundled"]
            )
            _launchers[setup].preload(list(libraries))
    return observe(job, _launchers[setup])


def _software() -> dict[str, str]:
    python = ".".join(map(str, sys.version_info[:2]))
    return {
        "python": python,
        "grader's code": own_code("execution")[:8] + own_code("values/plain")[:8],
        **installed_libraries(),
    }
