"""Tries what grading needs on this machine, and gives the cure for what does not work."""

import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from grader.course.specs import Limits
from grader.errors import GraderError
from grader.execution.engines import CAN_FORK, hidden_paths
from grader.execution.launcher import EngineError
from grader.execution.plan import Engine, Job, Plan
from grader.execution.sandbox.support import run_canary
from grader.execution.workers import LocalWorkers

_SAMPLE = "import numpy as np\nanswer = int(np.arange(4).sum())"
_REINSTALL = "Install the grader again, in a new environment."


@dataclass(frozen=True)
class Checkup:
    """Whether one thing that grading needs works here."""

    subject: str
    works: bool
    summary: str
    details: list[str]
    """What was proved, and each fault with its cure."""


def doctor() -> list[Checkup]:
    """Try the sandbox as `grade` does, and then a small program on each engine."""
    sandbox = _sandbox()
    engines: list[Engine] = ["warm", "kernel"] if CAN_FORK else ["kernel"]
    return [sandbox, *(_engine(engine, sandbox.works) for engine in engines)]


def _sandbox() -> Checkup:
    started = time.perf_counter()
    with tempfile.TemporaryDirectory(prefix="grader-") as folder:
        proof = run_canary(Path(folder).resolve(), hidden_paths())
    if proof.back_end is None:
        summary = "none works here, so `grade` refuses without --no-sandbox. One cure is enough."
        return Checkup("sandbox", False, summary, proof.faults)
    summary = f"{proof.back_end}, proved in {time.perf_counter() - started:.2f} s by a trial run."
    passed_over = [f"This does no harm: {fault}" for fault in proof.faults]
    return Checkup("sandbox", True, summary, [*proof.promises, *passed_over])


def _engine(engine: Engine, sandbox: bool) -> Checkup:
    subject = f"{engine} engine"
    plan = Plan({"answer": "value"}, {}, {}, Limits().model_dump())
    job = Job(plan, "sample.ipynb", {}, {0: _SAMPLE}, seed=0)
    try:
        with LocalWorkers(engine, sandbox, jobs=1) as workers:
            workers.preload([])
            seen = workers.submit(job).result()
        faults = [failure.message for run in seen.cells.values() for failure in run.failures]
    except (EngineError, GraderError) as error:
        faults = [str(error)]
    if faults:
        return Checkup(subject, False, "it could not run a small program.", [*faults, _REINSTALL])
    where = "in the sandbox" if sandbox else "without a sandbox"
    return Checkup(subject, True, f"it ran a small program {where}.", [])
