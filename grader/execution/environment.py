"""The surroundings of student code: nothing of the grader's, and the same every time."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

_PACKAGE_PARENT = str(Path(__file__).parents[2])
_STARTUP = str(Path(__file__).parent / "probe" / "startup")
# What an interpreter may need in order to start at all.
_INHERITED = ("LD_LIBRARY_PATH", "SYSTEMROOT", "OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE")
_FIXED = {
    "GRADER_IS_GRADING": "1",
    "LANG": "C.UTF-8",
    "PYTHONUTF8": "1",
    "PYTHONHASHSEED": "0",
    "MPLBACKEND": "module://matplotlib_inline.backend_inline",
    "MALLOC_ARENA_MAX": "1",
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "NUMEXPR_NUM_THREADS": "1",
    "OMP_WAIT_POLICY": "PASSIVE",  # A thread that spins while it waits would use up the time.
    "LOKY_MAX_CPU_COUNT": "2",  # Each worker of `n_jobs=-1` loads the libraries anew.
    "POLARS_MAX_THREADS": "2",
    **dict.fromkeys(("USER", "LOGNAME", "USERNAME"), "student"),
}


def clean_environment(home: Path) -> dict[str, str]:
    from platformdirs import user_cache_path

    inherited = {name: os.environ[name] for name in _INHERITED if name in os.environ}
    return (
        inherited
        | _FIXED
        | _home_variables(str(home))
        | {
            "PATH": os.pathsep.join([os.path.dirname(sys.executable), os.defpath]),
            # Matplotlib's list of fonts takes seconds to make. The user's own settings stay out.
            "MPLCONFIGDIR": str(user_cache_path("exercise-grader") / "matplotlib"),
        }
    )


def package_folders() -> list[str]:
    return [path for path in sys.path if path.endswith("-packages")]


def python_command(module: str) -> list[str]:
    """Starts one of our modules with this process's libraries, however they were installed."""
    folders = [*package_folders(), _PACKAGE_PARENT]
    start = (
        f"import runpy, sys; sys.path += [p for p in {folders!r} if p not in sys.path]; "
        f"runpy.run_module({module!r}, run_name='__main__')"
    )
    return [sys.executable, "-P", "-c", start]


def inheriting(wire: int | None) -> dict[str, Any]:
    """What `Popen` needs in order to pass a socket on, under the same number."""
    if wire is None:
        return {}
    if sys.platform == "win32":
        os.set_handle_inheritable(wire, True)
        return {"startupinfo": subprocess.STARTUPINFO(lpAttributeList={"handle_list": [wire]})}
    return {"pass_fds": [wire]}


def move_in(home: str) -> None:
    """Make a run's own folder the home, and take a checkout's course off the import path."""
    os.environ.update(_home_variables(home), MPLCONFIGDIR=home, JOBLIB_TEMP_FOLDER=home)
    # For each Python that student code starts.
    os.environ.update(
        PYTHONPATH=_STARTUP,
        GRADER_PYTHON=sys.version,
        GRADER_LIBRARIES=os.pathsep.join(package_folders()),
        GRADER_HOME=home,
    )
    tempfile.tempdir = home
    if not _PACKAGE_PARENT.endswith("-packages"):
        sys.path[:] = [path for path in sys.path if path != _PACKAGE_PARENT]


def silence() -> None:
    """Until now, a fault of ours could be written to the grader's log. Student code may not."""
    null = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(null, descriptor)
    os.close(null)


def _home_variables(home: str) -> dict[str, str]:
    return dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP", "IPYTHONDIR"), home)
