"""Limits the time of course code that is given a student's values, and may never end on them."""

from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from io import StringIO
from warnings import catch_warnings

from grader.time_limit import TimeIsUp, TimeLimit

MAX_SECONDS = 10


@contextmanager
def deadline(seconds: float | None = None) -> Iterator[None]:
    """Raises `TimeoutError`."""
    limit = TimeLimit(seconds or MAX_SECONDS)
    try:
        with redirect_stdout(StringIO()), catch_warnings(action="ignore"), limit:
            yield
    except TimeIsUp:
        limit.stop()  # In case it was the `with` itself that was interrupted.
        raise TimeoutError(f"it ran for more than {limit.seconds:g} s") from None
