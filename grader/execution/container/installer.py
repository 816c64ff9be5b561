"""Fills a container of the base image, which then becomes the grader's image.

Its source is sent into that container with an order, so it uses only the standard library.
"""

import base64
import os
import re
import subprocess
import sys
import sysconfig
import tempfile
import threading
import time
from pathlib import Path
from typing import Any

PREFIX, HOME, USER = "/opt/grader", "/home/grader", 65534
PYTHON = f"{PREFIX}/bin/python"
STEP, DONE = "step: ", "done"

_WAIT_SECONDS = 3600
_NOT_FOUND = re.compile(r"No matching distribution found for ([\w.-]+)==")
_FONTS = """
import os, pathlib
from grader.execution.environment import clean_environment
os.environ["MPLCONFIGDIR"] = clean_environment(pathlib.Path.home())["MPLCONFIGDIR"]
import matplotlib.pyplot
"""


def install(order: dict[str, Any]) -> None:
    """Says when it is done, and then waits, since a container that has ended is removed."""
    threading.Thread(target=_end_with_the_grader, daemon=True).start()
    if (found := "{}.{}".format(*sys.version_info)) != order["python"]:
        sys.exit(f"The base image has Python {found}, and this grader runs on {order['python']}.")
    os.umask(0o022)
    if order["has_libraries"]:
        _replace_grader(order)
    else:
        _install_all(order)
    _run([PYTHON, "-c", _FONTS], user=USER, group=USER, env=os.environ | {"HOME": HOME})
    print(DONE, flush=True)
    time.sleep(_WAIT_SECONDS)


def _replace_grader(order: dict[str, Any]) -> None:
    _step("Replacing the grader, and keeping the libraries")
    options = ["--force-reinstall", "--no-deps", "--no-index", "--no-cache-dir"]
    with tempfile.TemporaryDirectory() as folder:
        _run([PYTHON, "-m", "pip", "install", *options, _write_wheel(folder, order)])


def _install_all(order: dict[str, Any]) -> None:
    _step("Making an environment")
    _run([sys.executable, "-m", "venv", PREFIX])
    install_libraries(PYTHON, order)
    # Runs cannot store bytecode or the list of fonts, and would each make them again.
    _step("Compiling")
    skipped = r"-packages|/tests?/|/lib2to3/"
    subprocess.run([PYTHON, "-m", "compileall", "-qq", "-x", skipped, sysconfig.get_path("stdlib")])
    os.makedirs(HOME, exist_ok=True)
    os.chown(HOME, USER, USER)


def install_libraries(python: str, order: dict[str, Any]) -> None:
    """The wheel, and the packages. pip's settings are in no file when this returns."""
    versions, names = dict(order["versions"]), list(order["versions"])
    with tempfile.TemporaryDirectory() as folder:
        environment = os.environ | order["variables"]
        for name, content in order["files"].items():
            Path(folder, name).write_bytes(base64.b64decode(content))
            environment[name] = str(Path(folder, name))
        wheel = _write_wheel(folder, order)
        options = ["--no-cache-dir", "--no-input", "--disable-pip-version-check", "--prefer-binary"]
        while True:
            # The base image may have no compiler, so a version counts only if it has a wheel.
            wanted = [f"--only-binary={name}" for name in versions]
            wanted += [f"{name}=={versions[name]}" if name in versions else name for name in names]
            command = [python, "-m", "pip", "install", *options, *wanted, wheel]
            if (said := _pip([*command, *order["packages"]], environment)) is None:
                return
            absent = _NOT_FOUND.search(said)
            if not absent or absent[1] not in versions or "Retrying (" in said:
                sys.exit(1)
            version = versions.pop(absent[1])
            _step(f"{absent[1]} {version} has no wheel for this Linux, so another version is taken")


def _write_wheel(folder: str, order: dict[str, Any]) -> str:
    wheel = Path(folder, order["wheel_name"])
    wheel.write_bytes(base64.b64decode(order["wheel"]))
    return str(wheel)


def _pip(command: list[str], environment: dict[str, str]) -> str | None:
    """What it said, if it failed."""
    lines = []
    with subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
        env=environment | {"PYTHONUNBUFFERED": "1"}, encoding="utf-8", errors="replace",
    ) as pip:  # fmt: skip
        for line in pip.stdout or ():
            lines.append(line)
            print(line, end="", flush=True)
            if line.startswith("Collecting "):
                _step(f"Fetching {line.split()[1]}")
            elif line.startswith("Installing collected"):
                _step(f"Installing {line.count(',') + 1} packages")
    return "".join(lines) if pip.returncode else None


def _run(command: list[str], **options: Any) -> None:
    if subprocess.run(command, stdin=subprocess.DEVNULL, **options).returncode:
        sys.exit(1)


def _step(words: str) -> None:
    print(STEP + words, flush=True)


def _end_with_the_grader() -> None:
    os.read(0, 1)
    os._exit(0)
