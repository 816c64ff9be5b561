"""The student's commands and `grade --no-sandbox`, under CPython for Windows in Wine.

It needs micromamba, and Debian's wine, wine64 and gcc-mingw-w64-x86-64-win32.
"""

import subprocess
import tempfile
from pathlib import Path

from tests.execution import test_trouble as trouble
from tests.installs import uv
from tests.matrix.main_job import Installation, be_a_student, grade_the_sample_class, hand_out
from tests.matrix.pythons import conda
from tests.support import Graded, course, notebook, write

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
"""
_WINE = {"WINEDEBUG": "-all", "WINEDLLOVERRIDES": "ucrtbase=n,b;winedbg.exe=d"}

_SAME_AS_ON_LINUX = ("syntax", "loop", "loop-in-c", "input", "os-exit", "memory", "recursion")
COSTLY = {name: trouble.COSTLY[name] for name in _SAME_AS_ON_LINUX} | {
    "crash": ("import faulthandler\nfaulthandler._read_null()\ntroubled = 2", "0xC0000005"),
}
HARMLESS = ("plot", "pip", "shell", "closed-stdout", "await")
_ENDS_IN_A_LOOP = [*trouble.around("troubled = 2"), f"{trouble.ENDLESS} pass"]


def install(folder):
    prefix, wheel = folder / "python", hand_out(folder)
    packages = prefix / "Lib/site-packages"
    conda(prefix, "--platform", "win-64", "python=3.12")
    target = ["--python-platform", "x86_64-pc-windows-msvc", "--python-version", "3.12"]
    uv("pip", "install", *target, "--target", packages, wheel)
    write(packages, {"sitecustomize.py": _SITE_CUSTOMIZE})
    write(prefix, {"prng.c": _PROCESS_PRNG})
    build = ["x86_64-w64-mingw32-gcc", "-shared", "-o", "bcryptprimitives.dll", "prng.c"]
    subprocess.run([*build, "-ladvapi32"], cwd=prefix, check=True)
    environment = _WINE | {"WINEPREFIX": str(folder / "wine")}
    Installation(["wine"], folder, environment).run("winecfg", "-v", "win10")
    return Installation(["wine", prefix / "python.exe"], wheel.parent, environment)


def grade_the_trouble(python):
    root = python.folder.parent / "trouble"
    course(root, trouble.QUESTIONS, trouble.REFERENCE, trouble.SETTINGS)
    costly = {name: trouble.around(code) for name, (code, _) in COSTLY.items()}
    harmless = {name: trouble.CLASS[name] for name in HARMLESS}
    harmless["last-cell-loops"] = ["\n".join(_ENDS_IN_A_LOOP)]
    files = {f"{name}.ipynb": notebook(*cells) for name, cells in (costly | harmless).items()}
    write(root / "class", files | {"Zoë 李.py": "\n".join(_ENDS_IN_A_LOOP).encode()})
    python.run("-m", "grader", "grade", "hw", "class", "--out", "out", "--no-sandbox", cwd=root)
    graded = Graded(root / "out")
    lost = {name: graded.lost(name) for name in (*costly, *harmless, "Zoë 李")}
    assert lost == {
        name: {"troubled", "dependent"} if name in costly else set() for name in lost
    }, lost
    for name, (_, words) in COSTLY.items():
        assert words in graded.text(name).partition("Your work, as it ran")[0], name


def main():
    with tempfile.TemporaryDirectory(prefix="matrix-") as folder:
        python = install(Path(folder))
        try:
            be_a_student(python)
            print("The student's commands work.", flush=True)
            grade_the_trouble(python)
            print("Trouble costs only what depends on it.", flush=True)
            grade_the_sample_class(python, "--no-sandbox")
            print("The sample class has its marks.")
        finally:
            Installation(["wineserver"], Path(folder), python.environment).run("--wait")


if __name__ == "__main__":
    main()
