"""Runs ordinary programs alone on both engines, and in a crowd, and compares with a plain kernel.

    python -m tests.matrix.ordinary [NAME ...]

Install joblib, scikit-learn, statsmodels, numba and torch first, or their programs are left out.
In `programs/`, `=== NAME [needs MODULE]` starts a program and `---` a further cell. `--- file PATH`
starts a file beside it, `--- raises ERROR` follows a cell that fails, and `--- script` makes it a
plain script, which is compared with plain Python.
"""

import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient

from grader.course.specs import Limits
from grader.execution.plan import Job, Plan
from grader.execution.preload import libraries_in
from grader.execution.workers import LocalWorkers
from tests.support import ENGINES, write

CROWD = libraries_in(
    [b"import seaborn, sympy, sklearn, statsmodels, networkx", b"import scipy, joblib"]
)
"""What a class might have had preloaded."""


@dataclass
class Program:
    name: str
    needs: str | None
    cells: list[str] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict)
    errors: list[str] = field(default_factory=list)
    is_script: bool = False

    @property
    def can_run(self):
        return not self.needs or find_spec(self.needs) is not None


@dataclass
class Shown:
    printed: str
    errors: list[str]
    displays: int


def programs():
    found = {}
    for path in sorted(Path(__file__).with_name("programs").glob("*.txt")):
        text = path.read_text(encoding="utf-8")
        for block in re.split(r"^=== ", text, flags=re.MULTILINE)[1:]:
            title, _, body = block.partition("\n")
            name, _, needs = title.partition(" needs ")
            program = found[name] = Program(name, needs or None)
            parts = ["", *re.split(r"^--- ?(.*)\n", body, flags=re.MULTILINE)]
            for heading, content in zip(parts[::2], parts[1::2], strict=True):
                kind, _, subject = heading.partition(" ")
                program.is_script |= kind == "script"
                if kind == "file":
                    program.files[subject] = content.encode()
                elif kind == "raises":
                    program.errors.append(subject)
                elif content:
                    program.cells.append(content)
    return found


def without_grader(program):
    with tempfile.TemporaryDirectory() as temporary:
        folder = write(Path(temporary, "work"), program.files | {"hw.ipynb": b""})
        env = os.environ | {"IPYTHONDIR": temporary, "OMP_WAIT_POLICY": "PASSIVE"}
        if program.is_script:
            write(folder, {"hw.py": program.cells[0].encode()})
            command = [sys.executable, "hw.py"]
            return Shown(subprocess.check_output(command, cwd=folder, env=env, text=True), [], 0)
        book = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, program.cells)))
        # With no folder of kernels, "python3" is this very Python.
        specs = KernelSpecManager(kernel_dirs=[])
        manager = AsyncKernelManager(
            kernel_spec_manager=specs, transport="ipc", ip=f"{temporary}/kernel"
        )
        client = NotebookClient(book, manager, timeout=300, allow_errors=True)
        client.execute(cwd=folder, env=env, stderr=subprocess.DEVNULL, cleanup_kc=True)
    outputs = [output for cell in book.cells for output in cell.outputs]
    return Shown(
        "".join(output.text for output in outputs if output.get("name") == "stdout"),
        [output.ename for output in outputs if output.output_type == "error"],
        sum("data" in output for output in outputs),
    )


def job_for(program):
    file = "hw.py" if program.is_script else "hw.ipynb"
    files = program.files | {file: program.cells[0].encode() if program.is_script else b""}
    plan = Plan({}, {}, {}, Limits().model_dump())
    return Job(plan, file, files, dict(enumerate(program.cells)), 1, is_script=program.is_script)


def shown_by(workers, program):
    cells = workers.submit(job_for(program)).result().cells.values()
    outputs = [output for cell in cells for output in cell.outputs]
    failures = [failure for cell in cells for failure in cell.failures]
    return Shown(
        "".join(output.content for output in outputs if output.form == "stdout"),
        [one.name if one.name in program.errors else one.message for one in failures],
        sum(output.form not in ("stdout", "stderr") for output in outputs),
    )


def alone(engine, program):
    with LocalWorkers(engine, sandbox=True, jobs=1) as workers:
        workers.preload(libraries_in(cell.encode() for cell in program.cells))
        return shown_by(workers, program)


def differences(program, crowd):
    expected = without_grader(program)
    if expected.errors != program.errors:
        return [f"the program itself is broken: {expected}"]
    seen = {engine: alone(engine, program) for engine in ENGINES}
    seen["in a crowd"] = shown_by(crowd, program)
    return [f"{how}: {shown}, not {expected}" for how, shown in seen.items() if shown != expected]


def main():
    chosen = [one for name, one in programs().items() if name in (sys.argv[1:] or [name])]
    runnable = [program for program in chosen if program.can_run]
    failed = 0
    with LocalWorkers("warm", sandbox=True, jobs=2) as crowd, ThreadPoolExecutor(2) as pool:
        crowd.preload(CROWD)
        results = pool.map(lambda program: differences(program, crowd), runnable)
        for program, faults in zip(runnable, results, strict=True):
            failed += bool(faults)
            print("DIFFERS" if faults else "same   ", program.name, flush=True)
            for fault in faults:
                print(f"    {fault}", flush=True)
    lacking = sorted({program.needs for program in chosen if not program.can_run})
    print(f"{len(runnable) - failed} of {len(runnable)} programs ran as in a plain kernel.")
    if lacking:
        print(f"{len(chosen) - len(runnable)} were left out, for want of {', '.join(lacking)}.")
    return 1 if failed or not runnable else 0


if __name__ == "__main__":
    sys.exit(main())
