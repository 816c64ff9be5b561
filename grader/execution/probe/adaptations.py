"""Lets honest code, and parallel code above all, work in the sandbox and alike on every machine.

Every Python process of a run calls this, the workers too: see `startup/sitecustomize.py`.
"""

import os
import sys
from functools import wraps
from typing import Any

from grader.execution.probe import internals
from grader.execution.probe.after_import import after_import
from grader.execution.probe.shared_files import replace_in_os, share_new_files

CORES = 4
"""What a run is told. A worker for each core of a large machine would pass the run's limits."""


def adapt_process() -> None:
    os.cpu_count = lambda: CORES
    if sys.platform != "linux":
        return
    from grader.execution.probe.private_memory import keep_memory_private

    vars(os)["sched_getaffinity"] = lambda _pid: set(range(CORES))
    keep_memory_private()
    _let_touch_create_files()
    share_new_files()
    after_import("multiprocessing.context", internals.start_without_a_server)
    after_import("multiprocessing.heap", internals.keep_arrays_in_temporary_files)
    after_import("multiprocessing.managers", _manage_without_sockets)
    after_import("joblib.externals.loky.process_executor", internals.leave_memory_unmeasured)
    after_import("torch", internals.send_tensors_as_copies)


def _let_touch_create_files() -> None:
    """In the sandbox `utime` does nothing, and succeeds. `Path.touch` needs it to miss a file."""
    real = os.utime

    @wraps(real)
    def utime(path: Any, *times: Any, **options: Any) -> None:
        os.stat(path, **{key: options[key] for key in options.keys() - {"times", "ns"}})
        real(path, *times, **options)

    replace_in_os(utime)


def _manage_without_sockets(managers: Any) -> None:
    from grader.execution.probe.manager_pipes import use_pipes

    use_pipes(managers)
