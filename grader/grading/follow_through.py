"""Works a later answer out again from a student's own earlier ones, so that one slip costs once."""

import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from fractions import Fraction
from io import StringIO
from types import FrameType
from typing import Any
from warnings import catch_warnings

from grader import plain
from grader.course.key import Key
from grader.course.model import Part
from grader.kinds.comparison import is_number

MAX_SECONDS = 5
# A count may set how long the reference works, so one far too large is not followed.
_MAX_GROWTH = 1000


class _TooSlowError(BaseException):
    pass


def rework(key: Key, part: Part, own: Mapping[str, Any]) -> Any:
    """The key that follows from a student's values, or None if the reference cannot use them."""
    try:
        inputs = {variable: _like(value, key[variable].value) for variable, value in own.items()}
        with _deadline(), redirect_stdout(StringIO()), catch_warnings(action="ignore"):
            return part.question.solve(key.source(part, part.recipe, inputs))[1]
    except (Exception, _TooSlowError):
        return None


def _like(value: Any, model: Any) -> Any:
    """A student's value in the type that the reference is used to."""
    if plain.is_from(model, "numpy", "ndarray"):
        return sys.modules["numpy"].array(value, dtype=float)
    if plain.is_from(model, "pandas", "DataFrame") or plain.is_from(model, "pandas", "Series"):
        rows = value.values() if isinstance(value, dict) else value
        filled = model.astype(float)
        filled.iloc[:] = _floats([list(r.values()) if isinstance(r, dict) else r for r in rows])
        return filled
    if isinstance(model, dict):
        return {name: _like(item, model[name]) for name, item in value.items()}
    if isinstance(model, list | tuple):
        return [_like(*pair) for pair in zip(value, model, strict=True)]
    if not is_number(value):
        return value
    if isinstance(plain.as_data(model), int) and value == int(value):
        if abs(value) > _MAX_GROWTH * max(abs(model), 1):
            raise OverflowError
        return int(value)
    return Fraction(value) if isinstance(model, Fraction) else float(value)


def _floats(value: Any) -> Any:
    return [_floats(item) for item in value] if isinstance(value, list) else float(value)


@contextmanager
def _deadline() -> Iterator[None]:
    """A reference was not written for wrong inputs, and may never end on one."""
    end, events = time.thread_time() + MAX_SECONDS, 0

    def trace(_frame: FrameType, _event: str, _argument: object) -> Any:
        nonlocal events
        events += 1
        if events % 1000 == 0 and time.thread_time() > end:
            raise _TooSlowError
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        yield
    finally:
        sys.settrace(before)
