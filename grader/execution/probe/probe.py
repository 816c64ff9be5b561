"""Watches cells run in an IPython shell, reads answers and calls functions."""

import builtins
import os
import sys
from collections.abc import Callable
from types import CodeType
from typing import Any

from grader.execution.probe.answers import Answers, result_of
from grader.execution.probe.failures import MACHINE_ERRORS, Origin, describe, timed_out
from grader.execution.probe.figures import FigureKeeper
from grader.execution.probe.limits import Timer, limit_memory, require_free_memory
from grader.execution.probe.randomness import seed_everything
from grader.execution.probe.setup_lines import adapt_shell, behave_like_a_script
from grader.execution.probe.streams import Streams, Writer

Result = dict[str, Any]

_MAX_FAILURES = 10
_MAX_PRINTED = 200
_SPARE_MEGABYTES = 8
_COLAB_NOTE = "Lines for Google Colab were skipped: Colab and its Drive are not here."
# IPython needs the builtins whole. A student may have good reason to replace these.
_REPLACEABLE_BUILTINS = {"input", "print", "open", "get_ipython", "display"}


class Probe:
    """An engine calls `start`, then the other public methods, each with plain data in and out."""

    def __init__(self, shell: Any, writer: Writer) -> None:
        self._shell = shell
        self._streams = Streams(writer)
        self._answers = Answers(shell.user_ns)
        self._figures = FigureKeeper(lambda: self._here.cell)
        self._timer = Timer()
        self._origins: dict[str, Origin] = {}
        self._here = Origin(0, 0)
        self._source = self._folder = ""
        self._pid = os.getpid()
        self._failures: list[Result] = []
        self._notes: list[str] = []
        self._error: BaseException | None = None
        self._lost_names: set[str] = set()
        self._builtins = {
            name: value
            for name, value in vars(builtins).items()
            if name not in _REPLACEABLE_BUILTINS and name != "_"
        }
        self._run_code = shell.run_code
        shell.run_code = self._run_statement
        shell.showtraceback = shell.showsyntaxerror = shell.showindentationerror = self._record
        shell.events.register("post_execute", self._streams.flush)
        adapt_shell(shell, self._note)

    def start(
        self,
        folder: str,
        file: str,
        seed: int,
        memory_mb: int,
        last_statement: int | None,
        keep_figures: bool,
    ) -> Result:
        os.chdir(folder)
        self._pid = os.getpid()
        self._folder, self._seed, self._memory_mb = folder, seed, memory_mb
        # Where Jupyter puts it: after the standard library, before installed packages.
        installed = [i for i, path in enumerate(sys.path) if path.endswith("-packages")]
        sys.path.insert(min(installed, default=len(sys.path)), folder)
        sys.argv = [file]
        self._shell.user_ns.update(exit=sys.exit, quit=sys.exit)
        if file.lower().endswith(".py"):
            self._shell.user_ns["__file__"] = os.path.join(folder, file)
        if last_statement is not None:
            behave_like_a_script(self._shell, lambda: self._here.cell == last_statement)
        if keep_figures:
            self._figures.start_keeping()
        self._streams.install()
        seed_everything(seed)
        limit_memory(memory_mb)
        return {}

    def before_cell(self, cell: int, source: str, seconds: float) -> Result:
        blank_lines = source[: len(source) - len(source.lstrip())].count("\n")
        self._here, self._source = Origin(cell, blank_lines), source
        self._failures, self._notes = [], []
        self._timer.start(seconds)
        return {}

    def after_cell(self) -> Result:
        seconds = self._timer.stop()
        if self._timer.expired and all(seen["kind"] != "timeout" for seen in self._failures):
            self._failures.append(timed_out(self._timer.seconds))
        self._check_memory(self._failures)
        changed = self._guarded(lambda: self._answers.changed_by(self._source), self._timer.seconds)
        return {
            "failures": self._failures,
            "notes": self._notes,
            "changed": changed.get("value", []),
            "seconds": seconds,
        }

    def read(self, variable: str, is_figure: bool, since: int | None, seconds: float) -> Result:
        def reading() -> Result:
            if is_figure:
                return self._figures.read(self._shell.user_ns.get(variable), since)
            return self._answers.read(variable)

        outcome = self._guarded(reading, seconds)
        return dict(outcome.get("value") or {"state": "failed", "failure": outcome["failure"]})

    def names(self) -> Result:
        return {"names": self._answers.names()}

    def call(
        self, variable: str, arguments: list[Any], number: int, is_simulation: bool, seconds: float
    ) -> Result:
        function = self._answers.function(variable)
        seed_everything(self._seed + 2 * number + 2)
        return self._guarded(lambda: result_of(function, arguments, is_simulation), seconds)

    def _guarded(self, action: Callable[[], object], seconds: float) -> Result:
        """Run something that may enter student code, keeping what it prints out of the cells."""
        printed: list[str] = []

        def keep(stream: str, text: str) -> None:
            if stream == "stdout" and not printed:
                printed.append(text[:_MAX_PRINTED])

        writer, self._streams.writer = self._streams.writer, keep
        outcome: Result
        self._timer.start(seconds)
        try:
            try:
                self._timer.in_student_code = True
                outcome = {"value": action()}
            finally:
                self._timer.in_student_code = False
                self._after_student_code()
        except BaseException as error:
            outcome = {"failure": describe(error, self._origins, self._here, self._folder)}
        self._timer.stop()
        if self._timer.expired:
            outcome = {"failure": timed_out(seconds)}
        self._streams.flush()
        self._streams.writer = writer
        if "failure" in outcome:
            self._check_memory([outcome["failure"]])
        return outcome | {"printed": "".join(printed)}

    async def _run_statement(
        self, code: CodeType, result: Any = None, *, async_: bool = False
    ) -> bool:
        """Run one top-level statement, and tell IPython whether to give up the cell."""
        self._origins.setdefault(code.co_filename, self._here)
        self._error = None
        nested, self._timer.in_student_code = self._timer.in_student_code, True
        try:
            failed = await self._run_code(code, result, async_=async_)
        finally:
            self._timer.in_student_code = nested
            self._after_student_code()
        error, self._error = self._error, None
        if failed and self._is_machines_fault(error):
            self._lost_names.update(set(code.co_names) - self._shell.user_ns.keys())
            return False
        return bool(failed)

    def _is_machines_fault(self, error: BaseException | None) -> bool:
        if isinstance(error, NameError):
            return error.name in self._lost_names
        return isinstance(error, MACHINE_ERRORS)

    def _after_student_code(self) -> None:
        builtins.__dict__.update(self._builtins)
        if os.getpid() != self._pid:  # The child of a bare `os.fork()` must not carry on as us.
            os._exit(0)

    def _record(self, *_arguments: object, **_options: object) -> None:
        """Stands in for IPython's traceback printers."""
        self._timer.in_student_code = False
        builtins.__dict__.update(self._builtins)
        error = self._error = sys.exception()
        if error is None and _arguments and isinstance(_arguments[0], tuple):
            error = _arguments[0][1]
        if isinstance(error, ModuleNotFoundError) and "google.colab" in self._source:
            if error.name in ("google", "google.colab"):
                return self._note(_COLAB_NOTE)
        elif isinstance(error, NameError) and error.name == "drive" and "drive" in self._lost_names:
            return self._note(_COLAB_NOTE)
        if error is not None and len(self._failures) < _MAX_FAILURES:
            self._failures.append(describe(error, self._origins, self._here, self._folder))
        return None

    def _note(self, note: str) -> None:
        if note not in self._notes:
            self._notes.append(note)

    def _check_memory(self, failures: list[Result]) -> None:
        ran_away = any(seen["kind"] in ("memory", "timeout") for seen in failures)
        require_free_memory(self._memory_mb // 2 if ran_away else _SPARE_MEGABYTES)
