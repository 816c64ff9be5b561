"""`python -m tests.serve [NAME...]`: the server's slow trials, or those named.

`nginx` needs nginx and openssl, and `hub` needs jupyterhub and configurable-http-proxy, on the PATH.
"""

import sys
import tempfile
import time
from pathlib import Path

from tests.serve import fronts, trials

TRIALS = {
    one.__name__: one
    for one in (
        *(fronts.nginx, fronts.hub, trials.kills, trials.full_disk),
        *(trials.loops, trials.cluster, trials.container, trials.notebook_kernel),
    )
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - TRIALS.keys():
        sys.exit(f"Unknown: {', '.join(unknown)}. Choose from {', '.join(TRIALS)}.")
    for name in sys.argv[1:] or TRIALS:
        with tempfile.TemporaryDirectory() as folder:
            started = time.perf_counter()
            outcome = TRIALS[name](Path(folder))
            print(f"{name}: {outcome} ({time.perf_counter() - started:.0f} s)", flush=True)
