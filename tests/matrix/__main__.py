"""Runs every module here that has a `main()`, or those that are named. See docs/systems.md."""

import re
import subprocess
import sys
from pathlib import Path


def runnable(folder=Path(__file__).parent):
    return [
        path.stem
        for path in sorted(folder.glob("[!_]*.py"))
        if re.search(r"^def main\(", path.read_text(encoding="utf-8"), re.MULTILINE)
    ]


def run_all(names):
    """Each in its own process, so that one that fails does not stop the others."""
    if unknown := set(names) - set(runnable()):
        sys.exit(f"There is no {', '.join(sorted(unknown))}. Choose from {', '.join(runnable())}.")
    codes = {}
    for name in names:
        print(f"== {name}", flush=True)
        command = [sys.executable, "-m", f"tests.matrix.{name}"]
        codes[name] = subprocess.run(command, cwd=Path(__file__).parents[2]).returncode
    for name, code in codes.items():
        print(f"{name}: {'FAILED' if code else 'passed'}")
    return int(any(codes.values()))


if __name__ == "__main__":
    sys.exit(run_all(sys.argv[1:] or runnable()))
