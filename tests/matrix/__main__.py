"""Runs every module here that has a `main()`, or those that are named. See docs/systems.md.

They run one at a time, since each keeps the cores busy, and some have limits on time.
"""

import re
import subprocess
import sys
import time
from pathlib import Path

from tests.matrix.cache import FOLDER


def runnable(folder=Path(__file__).parent):
    return [
        path.stem
        for path in sorted(folder.glob("[!_]*.py"))
        if re.search(r"^def main\(", path.read_text(encoding="utf-8"), re.MULTILINE)
    ]


def run(name, logs):
    """In its own process, so that one that fails does not stop the others. Returns its line."""
    started, log = time.monotonic(), logs / f"{name}.log"
    print(f"== {name} has started: {log}", flush=True)
    with log.open("wb") as file:
        command = [sys.executable, "-u", "-m", f"tests.matrix.{name}"]
        streams = {"stdin": subprocess.DEVNULL, "stdout": file, "stderr": file}
        code = subprocess.run(command, cwd=Path(__file__).parents[2], **streams).returncode
    print(f"== {name}\n{log.read_text(errors='replace')}", flush=True)
    return (
        f"{name}: {'FAILED' if code else 'passed'} in {(time.monotonic() - started) / 60:.1f} min"
    )


def run_all(names):
    if unknown := set(names) - set(runnable()):
        sys.exit(f"There is no {', '.join(sorted(unknown))}. Choose from {', '.join(runnable())}.")
    (logs := FOLDER / "logs").mkdir(parents=True, exist_ok=True)
    lines = [run(name, logs) for name in names]
    print(*lines, sep="\n")
    return int(any("FAILED" in line for line in lines))


if __name__ == "__main__":
    sys.exit(run_all(sys.argv[1:] or runnable()))
