"""`python -m tests.soak [NAME...]`: the long version of the trials, or of those named."""

import sys
import tempfile
import time
from pathlib import Path

from tests.soak import trials
from tests.web import team

if __name__ == "__main__":
    for trial, options in (
        (trials.cheats, {"size": 1000, "alone": 800}),
        (trials.conditions, {"size": 100}),
        (trials.kills, {"kills": 50}),
        (trials.full_disk, {}),
        (team.markers, {"actions": 500}),
        (trials.weeks, {"sequences": 10_000}),
    ):
        if sys.argv[1:] and trial.__name__ not in sys.argv:
            continue
        with tempfile.TemporaryDirectory() as folder:
            started = time.perf_counter()
            outcome = trial(Path(folder), **options)
            print(
                f"{trial.__name__}: {outcome} ({time.perf_counter() - started:.0f} s)", flush=True
            )
