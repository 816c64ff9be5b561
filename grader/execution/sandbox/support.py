"""Whether this system keeps the sandbox's promises, as the canary finds by trying them."""

import json
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from grader.errors import GraderError
from grader.execution.environment import clean_environment, python_command

_CANARY_SECONDS = 1800  # It may first have to copy the libraries.
_NEEDS_LINUX = (
    "The sandbox needs Linux, or a container. Use Docker or Podman with `--container auto`, "
    "or grade on a Linux machine or in WSL2."
)


class NoSandboxError(GraderError):
    """No back end that was tried keeps the promises here."""

    def __init__(self, faults: list[str]) -> None:
        super().__init__(faults)
        self.faults = faults
        """Why each did not, with the cure."""

    def __str__(self) -> str:
        return (
            "Student code cannot be sandboxed here.\n"
            + "".join(f"- {fault}\n" for fault in self.faults)
            + "If you trust the submissions, --no-sandbox runs them with your own rights."
        )


@dataclass(frozen=True)
class SandboxProof:
    """What the canary found."""

    back_end: str | None
    """The first that kept every promise."""
    promises: list[str]
    """What it was seen to keep."""
    faults: list[str]
    """Why each one before it did not, with the cure."""

    def require(self) -> str:
        if self.back_end is None:
            raise NoSandboxError(self.faults)
        return self.back_end


def require_linux() -> None:
    if sys.platform != "linux":
        raise NoSandboxError([_NEEDS_LINUX])


def run_canary(folder: Path, secrets: list[str], disposable: bool = False) -> SandboxProof:
    """`folder` is where the runs' scratch folders go, and `secrets` are the paths to hide.

    It has a process of its own, which loads no libraries, and so runs beside the warm-up.
    """
    if sys.platform != "linux":
        return SandboxProof(None, [], [_NEEDS_LINUX])
    try:
        done = subprocess.run(
            python_command("grader.execution.sandbox.canary"),
            input=json.dumps({"folder": str(folder), "secrets": secrets, "disposable": disposable}),
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            cwd=folder,
            env=clean_environment(folder),
            timeout=_CANARY_SECONDS,
        )
    except subprocess.TimeoutExpired:
        reason = f"it took over {_CANARY_SECONDS} s"
    else:
        if done.returncode == 0:
            return SandboxProof(**json.loads(done.stdout))
        reason = done.stderr.strip().rpartition("\n")[2] or f"exit code {done.returncode}"
    cure = "It needs Linux on x86-64 or Arm64, and room in the temporary folder."
    return SandboxProof(None, [], [f"The test of the sandbox did not finish ({reason}). {cure}"])
