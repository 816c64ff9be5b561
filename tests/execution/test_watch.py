"""A sleeping run is stopped on every system, and one that waits for a core is not."""

import subprocess
import sys
from types import SimpleNamespace

import psutil
import pytest

from grader.execution import watch
from grader.execution.scratch import Scratch

LIMITS = {"memory_mb": 2048, "disk_mb": 8}
BUSY_THREAD = """
import hashlib, threading
threading.Thread(target=hashlib.pbkdf2_hmac, args=("sha256", b"", b"", 10**8), daemon=True).start()
"""
FORKED_RUN = """
import os, sys
preloaded, own, forks, each = (int(number) for number in sys.argv[1:])
take, tell = lambda mb: b"x" * (mb << 20), lambda: os.write(1, b"%d\\n" % os.getpid())
libraries = take(preloaded)
if os.fork() == 0:
    tell()
    os.read(0, 1)
    kept = take(own)
    if any(os.fork() == 0 for _ in range(forks)):
        more = take(each)
    tell()
    os.read(0, 1)
    os._exit(0)
os.wait()
"""


@pytest.fixture
def verdict(monkeypatch, tmp_path):
    """Looks at a sleeping process many times, on a clock that the test moves."""
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr(watch, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr(psutil.Process, "status", lambda _: psutil.STATUS_RUNNING)

    def after(seconds, share_of_a_core, beside=""):
        command = [
            sys.executable,
            "-c",
            f"{beside}\nimport sys; print(flush=True); sys.stdin.read()",
        ]
        monkeypatch.setattr(psutil.Process, "cpu_times", lambda _: (clock.now * share_of_a_core, 0))
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as sleeper:
            sleeper.stdout.readline()
            process = SimpleNamespace(members=lambda: [sleeper.pid])
            watching = watch.Watch(process, Scratch(tmp_path, {}), LIMITS)
            watching.begin(2)
            while clock.now < seconds:
                clock.now += watch.INTERVAL
                if failure := watching.look():
                    break
            sleeper.kill()
        return failure and failure.message

    return after


@pytest.mark.parametrize(
    ("seconds", "share", "message"),
    [
        (6, 0, "Stopped after 2 s of waiting."),
        (6, 0.01, "Stopped after 2 s of waiting."),  # A loop of short sleeps.
        (2, 0, None),
        (20, 0.1, None),  # Ten runs share one core.
        (6, 1, "Stopped after 2 s of computing. Is there an endless loop?"),
    ],
)
def test_where_every_process_is_called_running(verdict, monkeypatch, seconds, share, message):
    monkeypatch.setattr(watch, "_TELLS_SLEEP", False)
    assert verdict(seconds, share) == message


@pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")
def test_on_linux_a_thread_that_gets_no_core_at_all_is_not_asleep(verdict):
    assert verdict(20, 0, beside=BUSY_THREAD) is None
    assert verdict(200, 0) == "Stopped after 2 s of waiting."


@pytest.mark.skipif(sys.platform != "linux", reason="needs fork")
@pytest.mark.parametrize("preloaded", [0, 200])
@pytest.mark.parametrize(
    ("own", "forks", "each", "kind"),
    [(60, 0, 0, None), (120, 0, 0, "memory"), (60, 3, 0, None), (0, 3, 40, "memory")],
)
def test_what_was_loaded_for_classmates_takes_none_of_the_allowance(
    monkeypatch, tmp_path, preloaded, own, forks, each, kind
):
    monkeypatch.setattr(watch, "_LIBRARIES_MB", 0)
    monkeypatch.setattr(watch, "INTERVAL", 0)
    command = [sys.executable, "-c", FORKED_RUN, *map(str, (preloaded, own, forks, each))]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as warm:
        members = [int(warm.stdout.readline())]
        process = SimpleNamespace(members=lambda: members)
        watching = watch.Watch(process, Scratch(tmp_path, {}), LIMITS | {"memory_mb": 90})
        watching.begin(10**6)
        warm.stdin.write(b"\n")
        warm.stdin.flush()
        members = [int(warm.stdout.readline()) for _ in range(forks + 1)]
        assert getattr(watching.look(), "kind", None) == kind
