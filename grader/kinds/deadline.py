"""Limits the time of course code that is given a student's values, and may never end on them."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from io import StringIO
from types import FrameType
from typing import Any
from warnings import catch_warnings

MAX_SECONDS = 10


class _OverdueError(BaseException):
    """Passes through `except Exception` in the code that it stops."""


@contextmanager
def deadline(seconds: float | None = None) -> Iterator[None]:
    """Raises `TimeoutError`. A tracer, unlike a signal, works on every system and thread."""
    seconds = seconds or MAX_SECONDS
    end, events = time.thread_time() + seconds, 0

    def trace(_frame: FrameType, _event: str, _argument: object) -> Any:
        nonlocal events
        events += 1
        if events % 1000 == 0 and time.thread_time() > end:
            raise _OverdueError
        return trace

    before = sys.gettrace()
    with redirect_stdout(StringIO()), catch_warnings(action="ignore"):
        sys.settrace(trace)
        try:
            yield
        except _OverdueError:
            raise TimeoutError(f"it ran for more than {seconds:g} s") from None
        finally:
            sys.settrace(before)
