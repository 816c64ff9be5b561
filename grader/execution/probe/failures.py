"""Describes an exception in words for a student, with only the frames of their own code."""

import linecache
import os
import subprocess
import traceback
from collections.abc import Mapping
from typing import Any, NamedTuple

from IPython.core.error import StdinNotImplementedError, UsageError

from grader.execution.probe.machine_faults import machine_fault

_MAX_MESSAGE = 600
_MAX_FRAMES = 4
_MAX_BASES = 12

# These fail because of the machine, so they probably worked where the student wrote them.
MACHINE_ERRORS = (
    ImportError,
    OSError,
    StdinNotImplementedError,
    UsageError,
    subprocess.CalledProcessError,
)


class Origin(NamedTuple):
    """Where compiled code came from: its cell, and the lines that IPython dropped above it."""

    cell: int
    offset: int


def failure(kind: str, message: str) -> dict[str, Any]:
    return {"kind": kind, "message": message[:_MAX_MESSAGE]}


def timed_out(seconds: float) -> dict[str, Any]:
    return failure(
        "timeout", f"Stopped after {seconds:g} s of computing. Is there an endless loop?"
    )


def describe(
    error: BaseException, origins: Mapping[str, Origin], here: Origin, folder: str
) -> dict[str, Any]:
    places = dict.fromkeys(
        (frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)
    )
    own = [(file, line) for file, line in places if file in origins or file.startswith(folder)]
    del own[1 : 1 - _MAX_FRAMES]
    frames = [_frame(file, line or 0, origins.get(file)) for file, line in own]
    if isinstance(error, SyntaxError) and not frames and error.lineno:
        code = (error.text or "").strip()[:200]
        frames.append({"cell": here.cell, "line": error.lineno + here.offset, "code": code})
    described = _explain(error)
    if described["kind"] == "error":
        described |= machine_fault(error, described["message"])
    return described | {
        "name": type(error).__name__[:80],
        "bases": [base.__name__[:80] for base in type(error).__mro__[1:-2]][:_MAX_BASES],
        "frames": frames,
        "goes_on": isinstance(error, MACHINE_ERRORS),
    }


def _frame(file: str, line: int, origin: Origin | None) -> dict[str, Any]:
    code = linecache.getline(file, line).strip()[:200]
    if origin is None:
        return {"file": os.path.basename(file), "line": line, "code": code}
    return {"cell": origin.cell, "line": line + origin.offset, "code": code}


def _explain(error: BaseException) -> dict[str, Any]:
    match error:
        case StdinNotImplementedError():
            return failure("input", "input() asks for typing, and nobody types during grading.")
        case SystemExit():
            return failure("exit", "exit() was called, which ends the cell there.")
        case RecursionError():
            return failure("error", "RecursionError: a function calls itself without end.")
        case MemoryError():
            return failure("memory", "MemoryError: this asks for more than the memory limit.")
        case ModuleNotFoundError(name=str(name)):
            message = f"ModuleNotFoundError: the package `{name}` is not installed for grading."
            return failure("package", message) | {"subject": name[:80]}
        case NameError(name=str(name)):
            return failure("error", f"NameError: {error}") | {"subject": name[:80]}
        case SyntaxError():
            return failure("error", f"{type(error).__name__}: {error.msg}")
    try:
        detail = str(error)
    except Exception:
        detail = ""
    return failure("error", f"{type(error).__name__}: {detail}".removesuffix(": "))
