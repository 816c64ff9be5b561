"""Runs a case that needs none of pytest's set-up. For a short test, that is most of the time."""

import inspect
import io
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any

import pytest

_OUR_MARKS = {"public", "hidden", "sample", "weight", "message"}


@dataclass(frozen=True)
class PlainCase:
    """A test function that takes only what the student or the spec gives."""

    function: Callable[..., Any]
    parameters: tuple[str, ...]

    def run(self, fill: Callable[[str], Any]) -> None:
        __tracebackhide__ = True
        request = SimpleNamespace(getfixturevalue=fill)  # All that `notebook_cell` asks of it.
        printed = io.TextIOWrapper(io.BytesIO(), "utf-8", errors="replace")
        with redirect_stdout(printed), redirect_stderr(printed):
            self.function(**{n: request if n == "request" else fill(n) for n in self.parameters})


def plain_case(item: pytest.Item, ours: set[str]) -> PlainCase | None:
    """`ours` are the fixtures that we fill. The suite must have no fixtures or hooks of its own."""
    if type(item) is not pytest.Function or item.cls:
        return None
    if {mark.name for mark in item.iter_markers()} - _OUR_MARKS:
        return None
    written = inspect.unwrap(item.obj)
    if inspect.iscoroutinefunction(written) or inspect.isasyncgenfunction(written):
        return None
    parameters = tuple(inspect.signature(item.obj).parameters)
    needed = {*inspect.signature(written).parameters, *({*item.fixturenames} - {"request"})}
    is_filled = needed <= ours and set(parameters) <= set(item.fixturenames)
    return PlainCase(item.obj, parameters) if is_filled else None
