"""Imports a course's `reference/` folder, as the package `reference`."""

import importlib
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from types import ModuleType

from grader.kinds.source import Reference
from grader.text import suggestion

_PACKAGE = "reference"


class MissingReferenceError(Exception):
    pass


class References:
    def __init__(self, course: Path) -> None:
        self.folder = course / _PACKAGE
        # Another course, or this one before an edit, may have been loaded in this process.
        for name in [name for name in sys.modules if name.partition(".")[0] == _PACKAGE]:
            del sys.modules[name]
        package = sys.modules[_PACKAGE] = ModuleType(_PACKAGE)
        package.__path__ = [str(self.folder)]
        importlib.invalidate_caches()

    def find(self, name: str) -> Reference:
        module_name, _, function_name = name.rpartition(".")
        if not module_name or not all(word.isidentifier() for word in name.split(".")):
            raise MissingReferenceError(f"write the reference '{name}' as module.function")
        module = self._import(module_name)
        function: Reference | None = getattr(module, function_name, None)
        if function is None or not callable(function):
            own = [
                k
                for k, v in vars(module).items()
                if getattr(v, "__module__", "") == module.__name__
            ]
            raise MissingReferenceError(
                f"{_file(module_name)} has no function '{function_name}'; "
                + suggestion(function_name, own)
            )
        return function

    def _import(self, name: str) -> ModuleType:
        try:
            with _without_bytecode(), redirect_stdout(sys.stderr):
                return importlib.import_module(f"{_PACKAGE}.{name}")
        except (Exception, SystemExit) as error:
            modules = sorted(path.stem for path in self.folder.glob("[!_]*.py"))
            missing = error.name or "" if isinstance(error, ModuleNotFoundError) else "?"
            if f"{_PACKAGE}.{name}.".startswith(f"{missing}."):
                message = f"there is no {_file(name)}; {suggestion(name, modules)}"
            else:
                cure = f"import it as reference.{missing}" if missing in modules else "mend it"
                message = (
                    f"{_file(name)} cannot be loaded: {explain(error, self.folder.parent)}; {cure}"
                )
            raise MissingReferenceError(message) from None


def explain(error: BaseException, course: Path) -> str:
    """An exception, with the last line of reference code that it passed through."""
    places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno))
    summary = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
    for file, line in reversed(places):
        if Path(file).is_relative_to(course / _PACKAGE):
            return f"{summary} at {Path(file).relative_to(course).as_posix()}:{line}"
    return summary


def _file(module: str) -> str:
    return f"{_PACKAGE}/{module.replace('.', '/')}.py"


@contextmanager
def _without_bytecode() -> Iterator[None]:
    """Bytecode is trusted by size and second, so a quick edit could leave a stale key."""
    before, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        yield
    finally:
        sys.dont_write_bytecode = before
