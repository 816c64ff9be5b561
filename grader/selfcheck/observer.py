"""Observes live variables, and leaves them, and every source of chance, as they were."""

import ctypes
import io
import math
import random
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from typing import Any
from warnings import catch_warnings

from grader.course.key import Key
from grader.course.model import Part
from grader.execution.observation import Call, Failure, Observation, Reading
from grader.execution.probe.answers import Answers, result_of
from grader.execution.probe.figures import FigureKeeper
from grader.execution.probe.snapshots import snapshot

_MAX_PRINTED = 200


class _OutOfTime(BaseException):
    pass


class _Head(io.StringIO):
    """Keeps only the start of what is printed."""

    def write(self, text: str) -> int:
        super().write(text[: max(_MAX_PRINTED - self.tell(), 0)])
        return len(text)


def observe_live(
    namespace: dict[str, Any], key: Key, parts: list[Part], figures: FigureKeeper
) -> Observation:
    answers, seen = Answers(namespace, remember=False), Observation()
    limits = key.assignment.limits
    for part in parts:
        variable, collects = part.variable, part.question.collects
        if collects == "figure":
            reading = figures.read(namespace.get(variable), None, only_latest=True)
        else:
            reading = answers.read(variable)
        seen.readings[variable] = Reading.model_validate(reading)
        if seen.readings[variable].state != "answered":
            seen.names = answers.names()
        elif seen.readings[variable].callable:
            with undisturbed(namespace):
                calls = part.question.calls(key[variable].key)
                seconds = min(limits.call_seconds, limits.cell_seconds)
                results = _calls(namespace[variable], calls, collects == "simulation", seconds)
                seen.calls[variable] = dict(enumerate(results))
    return seen


@contextmanager
def undisturbed(namespace: dict[str, Any]) -> Iterator[None]:
    """Code inside works on copies, and its draws and figures are forgotten."""
    import numpy as np

    before = dict(namespace)
    with ExitStack() as stack:
        stack.callback(random.setstate, random.getstate())
        stack.callback(np.random.set_state, np.random.get_state())
        if pyplot := sys.modules.get("matplotlib.pyplot"):
            stack.callback(_close_new_figures, pyplot, pyplot.get_fignums())
        namespace.update(snapshot(namespace, math.inf))
        try:
            yield
        finally:
            for name in namespace.keys() - before.keys():
                del namespace[name]
            namespace.update(before)


def _close_new_figures(pyplot: Any, kept: list[int]) -> None:
    for number in set(pyplot.get_fignums()).difference(kept):
        pyplot.close(number)


def _calls(
    function: Any, calls: list[list[Any]], is_simulation: bool, seconds: float
) -> Iterator[Call]:
    for arguments in calls:
        printed = _Head()
        try:
            with (
                redirect_stdout(printed),
                redirect_stderr(_Head()),
                catch_warnings(action="ignore"),
                _time_limit(seconds),
            ):
                value = result_of(function, arguments, is_simulation)
        except _OutOfTime:
            message = f"Stopped after {seconds:g} s. Is there an endless loop?"
            yield Call(failure=Failure(kind="timeout", message=message))
            return  # Nobody wants to wait for the rest.
        except (Exception, SystemExit) as error:
            yield Call(
                failure=Failure(kind="error", message=f"{type(error).__name__}: {error}"[:600])
            )
        else:
            yield Call(value=value, printed=printed.getvalue())


@contextmanager
def _time_limit(seconds: float) -> Iterator[None]:
    """A timer thread, because Windows has no alarm signal and a kernel has its own use for them."""
    thread, started = ctypes.c_ulong(threading.get_ident()), time.monotonic()
    interrupt = ctypes.pythonapi.PyThreadState_SetAsyncExc
    timer = threading.Timer(seconds, interrupt, [thread, ctypes.py_object(_OutOfTime)])
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        timer.join()
    if time.monotonic() - started > seconds:  # The student's code swallowed the interruption.
        raise _OutOfTime
