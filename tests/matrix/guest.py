"""A small Debian 12 with this package installed, for gVisor and QEMU to start.

Making it needs root and debootstrap. Inside, `python -m tests.matrix.inside` does the checks.
"""

import shutil
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from tests import installs
from tests.matrix.cache import cached, project_digest
from tests.matrix.libraries import REQUIRED
from tests.matrix.verdicts import PASSED
from tests.support import ROOT, write

PYTHON, PROJECT = "/opt/venv/bin/python", "/opt/project"
ENVIRONMENT = ["PATH=/usr/sbin:/usr/bin", "HOME=/root", "LANG=C.UTF-8"]
_BOOTSTRAP = ["debootstrap", "--variant=minbase", "--include=python3-venv"]
_FOR_TESTS = ["hypothesis", "pytest-xdist", "uv"]
_PACKAGES = "opt/venv/lib/python3.11/site-packages"
_COMMAND = f"#!{PYTHON}\nfrom grader.cli import main\nmain()\n"


def run(*command, **options):
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, **options)


def guest():
    """Its root folder. A guest must not write there."""
    debian = cached("debian", lambda folder: run(*_BOOTSTRAP, "bookworm", folder), _BOOTSTRAP)
    wanted = [*map(str, REQUIRED), *_FOR_TESTS]
    libraries = cached("debian-libraries", partial(_add_libraries, debian, wanted), wanted)
    return cached("guest", partial(_add_project, libraries), wanted, project_digest())


def passes(command):
    """Shows what a guest prints. Its own word is taken, since QEMU has no exit code from it."""
    passed = False
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, **pipes) as started:
        for line in started.stdout:
            print(text := line.decode(errors="replace").rstrip(), flush=True)
            passed |= text == PASSED
    return passed


def _install(root, *what):
    target = ["--python", sys.executable, "--python-version", "3.11", "--target", root / _PACKAGES]
    installs.uv("pip", "install", *target, *what)


def _add_libraries(debian, wanted, root):
    run("cp", "--archive", "--link", f"{debian}/.", root)
    shutil.rmtree(root / "var/cache/apt/archives")
    run("chroot", root, "python3", "-m", "venv", "--without-pip", "/opt/venv")
    _install(root, *wanted)
    # Runs cannot write bytecode, and a guest would take minutes to compile it.
    run("chroot", root, PYTHON, "-m", "compileall", "-qq", "-x", "/tests/", f"/{_PACKAGES}")


def _add_project(libraries, root):
    run("cp", "--archive", "--link", f"{libraries}/.", root)
    project = installs.copy_project(root / PROJECT[1:])
    with tempfile.TemporaryDirectory() as folder:
        installs.uv("build", "--wheel", project, "--out-dir", folder)
        _install(root, "--no-deps", *Path(folder).glob("*.whl"))
    shutil.rmtree(project / "grader")
    for name in ("tests", "submissions"):
        shutil.copytree(ROOT / name, project / name, ignore=shutil.ignore_patterns("__pycache__"))
    (write(root, {"opt/venv/bin/grader": _COMMAND}) / "opt/venv/bin/grader").chmod(0o755)
    run("chroot", root, PYTHON, "-m", "compileall", "-qq", f"/{_PACKAGES}/grader")
