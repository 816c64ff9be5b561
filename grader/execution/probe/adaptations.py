"""Lets honest code, and parallel code above all, work in the sandbox and alike on every machine.

Every Python process of a run calls this, the workers too: see `startup/sitecustomize.py`.
"""

import os
import sys
from functools import wraps
from typing import Any

from grader.execution.probe.after_import import after_import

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
    after_import("multiprocessing.context", _start_without_a_server)
    after_import("multiprocessing.heap", _keep_arrays_in_temporary_files)
    after_import("multiprocessing.managers", _manage_without_sockets)
    after_import("joblib.externals.loky.process_executor", _leave_memory_unmeasured)
    after_import("torch", _send_tensors_as_copies)


def _let_touch_create_files() -> None:
    """In the sandbox `utime` does nothing, and succeeds. `Path.touch` needs it to miss a file."""
    real = os.utime

    @wraps(real)
    def utime(path: Any, *times: Any, **options: Any) -> None:
        os.stat(path, **{key: options[key] for key in options.keys() - {"times", "ns"}})
        real(path, *times, **options)

    for abilities in (os.supports_fd, os.supports_dir_fd, os.supports_follow_symlinks):
        if real in abilities:
            abilities.add(utime)
    os.utime = utime


def _start_without_a_server(context: Any) -> None:
    """Nothing may connect to a fork server. A spawned worker starts from the same blank state."""
    context.ForkServerProcess._Popen = staticmethod(context.SpawnProcess._Popen)
    # The default until Python 3.14, and the only method that finds a notebook's functions.
    context._default_context._default_context = context._concrete_contexts["fork"]


def _keep_arrays_in_temporary_files(heap: Any) -> None:
    heap.Arena._dir_candidates = []


def _manage_without_sockets(managers: Any) -> None:
    from grader.execution.probe.manager_pipes import use_pipes

    use_pipes(managers)


def _leave_memory_unmeasured(executor: Any) -> None:
    """A worker may not read its own entry in /proc. joblib then does as it does without psutil."""
    executor._USE_PSUTIL = False


def _send_tensors_as_copies(torch: Any) -> None:
    """A `DataLoader`'s workers would hand over their batches through /dev/shm and a socket."""
    from multiprocessing.reduction import ForkingPickler

    if not hasattr(torch, "UntypedStorage"):  # A student's own torch.py.
        return
    reducers = vars(ForkingPickler)["_extra_reducers"]
    for kind, reducer in list(reducers.items()):
        if reducer.__module__.startswith("torch."):
            del reducers[kind]
    torch.UntypedStorage._new_shared = classmethod(
        lambda storage, size, device="cpu": storage(size, device=device)
    )
