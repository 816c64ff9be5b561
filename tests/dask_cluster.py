"""A real scheduler and two workers, on loopback."""

import json
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

DASK = Path(sys.executable).with_name("dask")


@contextmanager
def local_cluster(folder):
    """Gives the address and the workers' processes."""
    from distributed import Client

    file = folder / "scheduler.json"
    local = [
        "--host",
        "127.0.0.1",
        "--no-dashboard",
        "--dashboard-address",
        "127.0.0.1:0",
        "--scheduler-file",
        file,
    ]
    worker = [DASK, "worker", "--nthreads", "1", "--no-nanny", *local]
    with ExitStack() as stack:
        processes = []
        for command in ([DASK, "scheduler", "--port", "0", *local], worker, worker):
            quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
            processes.append(stack.enter_context(subprocess.Popen(command, cwd=folder, **quiet)))
            stack.callback(processes[-1].kill)
        with Client(scheduler_file=file, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=60)
        yield json.loads(file.read_text())["address"], processes[1:]
