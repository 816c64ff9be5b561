"""Recognises the exceptions that may come from this machine, and not from the student's code."""

import errno
import re
import subprocess
import sys
from pathlib import PureWindowsPath
from types import ModuleType

from IPython.core.error import UsageError

from grader.execution.probe.misspellings import meant_attribute, meant_option

_MAX_CAUSES = 5
_MAX_SUBJECT = 80
_NETWORK_MODULES = ("socket", "ssl", "urllib", "urllib3", "requests")
_OPTION = re.compile(r"([\w.]+)\(\) got an unexpected keyword argument '(\w+)'")
_NO_ATTRIBUTE = re.compile(r"module '([\w.]+)' has no attribute '(\w+)'|`(\w+\.\w+)` was removed")
_NO_IMPORT = re.compile(r"cannot import name '(\w+)' from '([\w.]+)'")
_RETIRED = re.compile(r"\b(was|been|is) (removed|deprecated)|no longer (supported|available)")


def machine_fault(error: BaseException, message: str) -> dict[str, str]:
    """What is `lacking`, and its `subject`. For a mere misspelling, only a better `message`."""
    cause: BaseException | None = error
    for _ in range(_MAX_CAUSES):  # Libraries wrap a missing package in errors of their own.
        if isinstance(cause, ModuleNotFoundError) and cause.name:
            return _fault("package", cause.name)
        cause = cause.__cause__ if cause else None
    match error:
        case UsageError():
            return _fault("magic", "".join(re.findall(r"%+\w+", message)[:1]))
        case OSError():
            return _refusal(error, message)
        case subprocess.CalledProcessError() | RuntimeError(args=("can't start new thread",)):
            return _fault("system")
        case RuntimeError() if "unable to open shared memory object" in message:  # PyTorch.
            return _fault("system")
    fault = _lacking_in_library(error, message)
    if fault and not _RETIRED.search(message) and (meant := _meant(error, message)):
        return {"message": f"{message.rstrip('.')}. Did you mean `{meant}`?"}
    return fault


def _meant(error: BaseException, message: str) -> str | None:
    if found := _OPTION.search(message):
        return meant_option(error, found[1], found[2])
    if found := _NO_IMPORT.search(message):
        return meant_attribute(sys.modules.get(found[2]), found[1])
    if isinstance(error, AttributeError) and error.name:
        return meant_attribute(error.obj, error.name)
    return None


def _fault(lacking: str, subject: object = "") -> dict[str, str]:
    return {"lacking": lacking, "subject": str(subject)[:_MAX_SUBJECT]}


def _refusal(error: OSError, message: str) -> dict[str, str]:
    if (
        _package_of(type(error)) in _NETWORK_MODULES
        or isinstance(error, ConnectionError)
        or error.errno in (errno.EOPNOTSUPP, errno.ENETUNREACH)
    ):
        return _fault("network")
    if isinstance(error, FileNotFoundError):
        # NumPy gives the name only in its message.
        path = error.filename or message.partition(": ")[2].removesuffix(" not found.")
        return _fault("file", PureWindowsPath(str(path)).name)
    return _fault("system")


def _lacking_in_library(error: BaseException, message: str) -> dict[str, str]:
    """A name or option that another version may have."""
    if isinstance(error, ImportError):
        found = _NO_IMPORT.search(message)
        return _fault("library", f"{found[2]}.{found[1]}" if found else "")
    if isinstance(error, AttributeError | TypeError) and (found := _OPTION.search(message)):
        return _fault("library", f"{found[1]}({found[2]}=)")
    if isinstance(error, AttributeError):
        if found := _NO_ATTRIBUTE.search(message):
            return _fault("library", found[3] or f"{found[1]}.{found[2]}")
        owner = error.obj if isinstance(error.obj, type) else type(error.obj)
        if error.name and _is_installed(sys.modules.get(_package_of(owner))):
            return _fault("library", f"{owner.__name__}.{error.name}")
    return _fault("library") if _RETIRED.search(message) else {}


def _package_of(kind: type) -> str:
    return str(kind.__module__).partition(".")[0]


def _is_installed(module: ModuleType | None) -> bool:
    return "-packages" in str(getattr(module, "__file__", ""))
