"""One time limit serves with a signal, and without one, as on Windows or in a second thread."""

import signal
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from grader.time_limit import TimeIsUp, TimeLimit


def stubborn(clock):
    """Swallows the first interruption. Each loop ends by itself if the limit fails."""
    limit = TimeLimit(0.05, clock)
    try:
        with limit:
            try:
                for _ in range(10**9):
                    pass
            except BaseException:
                for _ in range(10**9):
                    pass
    except TimeIsUp:
        return limit.expired
    return False


@pytest.mark.parametrize("clock", [time.process_time, time.monotonic])
def test_a_loop_is_stopped_in_every_way(clock, monkeypatch):
    assert stubborn(clock)
    with ThreadPoolExecutor() as pool:
        assert pool.submit(stubborn, clock).result()
    monkeypatch.delattr(signal, "setitimer")
    assert stubborn(clock)


def test_nothing_is_interrupted_after_the_end(monkeypatch):
    for _ in ("by signal", "by thread"):
        with TimeLimit(0.05, time.monotonic) as limit:
            pass
        time.sleep(0.2)
        assert not limit.expired
        monkeypatch.delattr(signal, "setitimer", raising=False)
