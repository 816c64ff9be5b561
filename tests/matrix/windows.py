"""The student's commands and `grade --no-sandbox`, under CPython for Windows in Wine.

    python -m tests.matrix.windows [CHECK...]

It needs micromamba, and Debian's wine, wine64 and gcc-mingw-w64-x86-64-win32.
"""

import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from tests.execution import test_trouble as trouble
from tests.installs import uv
from tests.matrix import main_job
from tests.matrix.cache import cached
from tests.matrix.libraries import REQUIRED
from tests.matrix.pythons import conda
from tests.matrix.verdicts import all_pass
from tests.support import Graded, course, write

# What Wine 8 lacks and Windows has. The package itself knows nothing of these.
_PROCESS_PRNG = """
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) {
    return SystemFunction036(data, size);
}
"""
_SITE_CUSTOMIZE = """
import os, sys
sys.modules["_wmi"] = None
os.getppid = lambda: __import__("psutil").Process().ppid()

import ctypes, socket
start = socket.socket.__init__

def start_also_if_inherited(self, family=-1, type=-1, proto=-1, fileno=None):
    try:
        start(self, family, type, proto, fileno)
    except OSError as error:  # Wine knows only the sockets that this process has made or copied.
        if error.winerror != 10038:
            raise
        shared = ctypes.create_string_buffer(628)
        if ctypes.windll.ws2_32.WSADuplicateSocketW(fileno, os.getpid(), shared):
            raise
        start(self, 0, 0, 0, shared.raw)

socket.socket.__init__ = start_also_if_inherited

import psutil

def cpu_times(process):  # Asked about any process, Wine tells the caller's own.
    return sum(thread.user_time + thread.system_time for thread in process.threads()), 0

cpu_times.cache_activate = cpu_times.cache_deactivate = lambda process: None
psutil.Process.cpu_times = cpu_times
"""
_WINE = {"WINEDEBUG": "-all", "WINEDLLOVERRIDES": "ucrtbase=n,b;winedbg.exe=d"}

# Windows has no signals, and `ctypes` turns a crash inside its own call into an exception.
COSTLY = {
    **{
        name: case for name, case in trouble.COSTLY.items() if name not in ("segfault", "self-kill")
    },
    "crash": ("import faulthandler\nfaulthandler._read_null()\ntroubled = 2", "0xC0000005"),
}
# Each has a kernel of its own, which takes Wine some seconds to start.
TROUBLE = [
    *("syntax", "loop", "loop-in-c", "sleep", "input", "os-exit", "crash", "memory", "recursion"),
    *("plot", "pip", "shell", "closed-stdout", "await", "loops"),
]
# `sample` runs only if it is named: Wine takes a minute for each of its students.
CHECKS = ["handout", "student", "trouble", "script_that_ends_in_a_loop"]
_ENDS_IN_A_LOOP = "\n".join([*trouble.around("troubled = 2"), f"{trouble.ENDLESS} pass"])


def install(prefix, *what):
    target = ["--python-platform", "x86_64-pc-windows-msvc", "--python-version", "3.12"]
    uv("pip", "install", *target, "--target", prefix / "Lib/site-packages", *what)


def in_wine(made, folder, *command):
    return main_job.Installation([*command], folder, _WINE | {"WINEPREFIX": str(made / "wine")})


def make(made):
    conda(prefix := made / "python", "--platform", "win-64", "python=3.12")
    install(prefix, *map(str, REQUIRED))
    write(prefix, {"prng.c": _PROCESS_PRNG})
    build = ["x86_64-w64-mingw32-gcc", "-shared", "-o", "bcryptprimitives.dll", "prng.c"]
    subprocess.run([*build, "-ladvapi32"], cwd=prefix, check=True)
    in_wine(made, made, "wine").run("winecfg", "-v", "win10")


class Checks:
    def __init__(self, made, folder):
        wheel = main_job.hand_out(folder)
        self._python = in_wine(made, wheel.parent, "wine", made / "python/python.exe")

    def student(self):
        main_job.be_a_student(self._python)

    def handout(self):
        main_job.grade_a_handout(self._python, "--no-sandbox")

    def sample(self):
        main_job.grade_the_sample_class(self._python, "--no-sandbox")

    def trouble(self, *names):
        main_job.grade_the_trouble(self._python, names or TROUBLE, "--no-sandbox", costly=COSTLY)

    def script_that_ends_in_a_loop(self):
        root = self._python.folder.parent / "loop"
        course(root, trouble.QUESTIONS, trouble.REFERENCE, trouble.SETTINGS)
        write(root / "class", {"Zoë 李.py": _ENDS_IN_A_LOOP})
        grade = ["-m", "grader", "grade", "hw", "class", "--out", "out", "--no-sandbox"]
        self._python.run(*grade, cwd=root)
        assert Graded(root / "out").lost("Zoë 李") == set()


def main():
    made = cached("windows", make, REQUIRED, _PROCESS_PRNG)
    write(made, {"python/Lib/site-packages/sitecustomize.py": _SITE_CUSTOMIZE})
    with tempfile.TemporaryDirectory(prefix="matrix-") as folder:
        install(made / "python", "--no-deps", "--reinstall", main_job.hand_out(Path(folder)))
    try:
        sys.exit(not all_pass(partial(Checks, made), sys.argv[1:] or CHECKS))
    finally:
        in_wine(made, made, "wineserver").run("--wait")


if __name__ == "__main__":
    main()
