"""Runs a module's checks one after another, with a line for each."""

import tempfile
import time
import traceback
from pathlib import Path

PASSED = "Every check passed."


def all_pass(make_checks, names):
    """Each name is a method of `make_checks(folder)`. Arguments follow it, as in `trouble:warm`."""
    verdicts = [_passes(make_checks, name) for name in names]
    print(PASSED if all(verdicts) else "Some checks failed.", flush=True)
    return all(verdicts)


def _passes(make_checks, check):
    started, (name, *arguments) = time.monotonic(), check.split(":")
    with tempfile.TemporaryDirectory(prefix="matrix-") as folder:
        try:
            getattr(make_checks(Path(folder)), name)(*arguments)
            verdict = "ok"
        except Exception:
            traceback.print_exc()
            verdict = "FAILED"
    print(f"{verdict}\t{time.monotonic() - started:.0f} s\t{check}", flush=True)
    return verdict == "ok"
