"""The main job, the trouble cases and the promises, in a container of a real engine.

python -m tests.matrix.container [podman|podman-remote|docker] [CHECK...]

Docker runs only if it is named. See `container_rig` for what it needs.
"""

import io
import os
import subprocess
import sys
import tempfile
import time
import traceback
import zipfile
from dataclasses import replace
from pathlib import Path
from unittest import mock

import psutil

from grader.course.specs import Limits
from grader.execution.container import installer
from grader.execution.container.choice import show_build_step
from grader.execution.container.image import obtain_image
from grader.execution.container.recipe import recipe_for
from grader.execution.container.workers import ContainerWorkers
from grader.execution.plan import Job, Plan
from tests import installs
from tests.execution import test_sandbox
from tests.matrix import container_rig, promises
from tests.matrix.main_job import (
    Installation,
    grade_a_handout,
    grade_the_sample_class,
    grade_trouble_on_both_engines,
    hand_out,
)
from tests.support import ENGINES, ROOT, Graded, course, grade, notebook, write

PODMANS = ["podman", "podman-remote"]
ONE = "x: {kind: number, answer: 1}"
PASSED_ON = ("PATH", "GRADER_", "PIP_")
# What the container's own walls allow, and so only the back end inside can refuse.
INSIDE = {
    "read the jobs": "open('/proc/1/fd/0', 'rb').close()",
    "forge an outcome": "open('/proc/1/fd/3', 'wb').close()",
    "read the first process": "open('/proc/1/environ').read()",
    "signal the first process": "os.kill(1, signal.SIGCONT)",
    "leave a file for the next run": f"open('{installer.HOME}/left', 'w').close()",
    "read what the warm process made": f"os.listdir('{installer.HOME}/.cache')",
    "listen on loopback": "socket.create_server(('127.0.0.1', 0)).close()",
}


def ask(*words, **options):
    command = [os.environ["GRADER_CONTAINER"], *words]
    return subprocess.run(command, capture_output=True, text=True, **options).stdout


def until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.2)
    return found


def running(command):
    return [one for one in psutil.process_iter(["cmdline"]) if one.info["cmdline"] == command]


def main_job(folder, _lacks):
    python = Installation([sys.executable], hand_out(folder).parent)
    print(python.grader("doctor").splitlines()[0])
    grade_the_sample_class(python)
    grade_a_handout(python)


def image(folder, _lacks):
    """It has the assignment's packages and this Python's versions, and none of pip's settings."""
    code = "import cowsay, numpy; x = 1; print(numpy.__version__)"
    secret = f"hunter{os.getpid()}"
    tag, libraries_tag = (recipe := recipe_for(["cowsay"])).tag, recipe.libraries_tag
    ask("rmi", tag, libraries_tag)
    with mock.patch.dict(os.environ, PIP_TRUSTED_HOST=f"{secret}.invalid", ftp_proxy=secret):
        graded = grade(course(folder, ONE, settings="packages: [cowsay]"), {"ann": [code]})
    assert graded.lost("ann") == set()
    [printed] = graded.observation("ann").cells[0].outputs
    assert printed.content.strip() == recipe_for([]).versions["numpy"]
    described = ask("image", "inspect", tag) + ask("history", "--no-trunc", tag)
    assert "exercise-grader" in described
    assert secret not in described
    places = ["/etc", "/home", "/opt", "/root", "/tmp", "/var"]
    search = ["--entrypoint=grep", tag, "-rl", "-e", secret, "-e", "^class ImageRecipe", *places]
    assert [Path(path).name for path in ask("run", "--rm", *search).split()] == ["recipe.py"]
    ask("rmi", tag, libraries_tag)


def rebuild(_folder, _lacks):
    """After a change to the grader's code, the image has that code, and nothing is fetched."""
    program, recipe, steps = os.environ["GRADER_CONTAINER"], recipe_for([]), []
    obtain_image(program, recipe, show_build_step)
    with zipfile.ZipFile(wheel := io.BytesIO(recipe.wheel), "a") as archive:
        archive.writestr("grader/added.py", "print('added')")
    changed = replace(recipe, wheel=wheel.getvalue())
    obtain_image(program, changed, steps.append)
    python = ["run", "--rm", f"--entrypoint={installer.PYTHON}", changed.tag]
    said = ask(*python, "-c", "import numpy, grader.added")
    ask("rmi", changed.tag)
    assert said == "added\n"
    assert not [step for step in steps if "Fetching" in step]


def trouble(folder, _lacks):
    grade_trouble_on_both_engines(Installation([sys.executable], folder))


def instructors_tests(_folder, _lacks):
    tests = ["-m", "pytest", "-q", "-n0", "tests/instructor_tests"]
    chosen = ["-k", "(verdict_and_its_words and warm) or cannot_read_the_tests"]
    print(Installation([sys.executable], ROOT).run(*tests, *chosen).splitlines()[-1])


def endings(folder, _lacks):
    """First the container is killed, which costs no mark. Then the grader is."""
    pause = ["sleep", f"8.{os.getpid()}"]
    work = notebook(f"import subprocess; subprocess.run({pause}); x = 1")
    write(course(folder, ONE), {"ann.ipynb": work})
    command = [sys.executable, "-m", "grader", "grade", "hw", "ann.ipynb", "--force"]
    for victim in ("container", "grader"):
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as process:
            [sleeper] = until(lambda: running(pause), 600)
            if victim == "container":
                [container] = ask("ps", "--quiet").split()
                ask("kill", container)
            else:
                process.kill()
                sleeper.wait(6)
        until(lambda: not ask("ps", "--all", "--quiet"))
        if victim == "container":
            assert Graded(folder / "grades/hw").rows["ann"]["score"] == "1"


def large_files(folder, _lacks):
    """Every byte value, both ways, and far more than a pipe holds."""
    data = bytes(range(256)) * 80_000
    write(course(folder, ONE, settings="files: [data.bin]"), {"exercises/data/data.bin": data})
    check = "x = int(open('data.bin', 'rb').read() == bytes(range(256)) * 80_000)"
    work = {
        name: [check, *["print(bytes(range(256)).decode('latin-1') * 30)"] * 99] for name in "abc"
    }
    graded = grade(folder, work)
    assert [graded.lost(name) for name in work] == [set()] * 3
    assert graded.observation("c").cells[99].outputs[0].content.count("\x10\x11") == 30


def keeps_promises(_folder, lacks):
    """The tests of every back end. Their targets are on the host, so `inside` adds others."""
    own = {name: value for name, value in os.environ.items() if name.startswith(PASSED_ON)}
    plain = installs.environment
    expected = f"assert sys.prefix == '{installer.PREFIX}'"
    expected += f" and os.path.exists('/etc/passwd') == {'no Landlock' not in lacks}"
    with (
        mock.patch.object(installs, "environment", lambda *given: plain(*given) | own),
        mock.patch.dict(test_sandbox.HONEST, {"have the expected back end": expected}),
        test_sandbox.installations() as installed,
    ):
        for engine in ENGINES:
            promises.require_promises(installed, "root", engine)


def inside(_folder, _lacks):
    pause = ["sleep", f"20.{os.getpid()}"]
    cells = [test_sandbox.HELPERS, *INSIDE.values(), f"subprocess.Popen({pause})"]
    job = Job(Plan({}, {}, {}, Limits().model_dump()), "a.ipynb", {}, dict(enumerate(cells)), 0)
    for engine in ENGINES:
        with ContainerWorkers(
            engine, os.environ["GRADER_CONTAINER"], 1, show_build_step
        ) as workers:
            workers.use_image_with([])
            workers.preload([])
            seen = workers.submit(job).result()
            failed = [cells[number] for number, run in seen.cells.items() if run.failures]
            assert failed == list(INSIDE.values()), failed
            assert not running(pause)
            [container] = ask("ps", "--quiet").split()
            # So that this check can fail.
            unconfined = "\n".join([*cells[:-1], "print('allowed')"])
            assert ask("exec", container, installer.PYTHON, "-c", unconfined) == "allowed\n"
    print(workers.proof.sandbox.back_end)


# By what the engine's kernel lacks: Docker Desktop's may have no Landlock, and WSL2's no listener.
CHECKS = {
    ("podman", ""): [
        *(main_job, image, rebuild, trouble, instructors_tests),
        *(large_files, endings, keeps_promises, inside),
    ],
    ("podman", "no Landlock"): [main_job, keeps_promises, inside],
    ("podman", "no listener"): [keeps_promises, inside],
    ("podman-remote", ""): [main_job, large_files, endings, inside],
    ("docker", ""): [main_job, rebuild, endings, keeps_promises, inside],
    ("docker", "no Landlock"): [main_job, inside],
}


def passes(check, program, lacks):
    started = time.monotonic()
    with tempfile.TemporaryDirectory(prefix="matrix-") as folder:
        try:
            check(Path(folder), lacks)
            verdict = "ok"
        except Exception:
            traceback.print_exc()
            verdict = "FAILED"
    taken = f"{time.monotonic() - started:.0f} s"
    print(verdict, taken, program, lacks or "as it is", check.__name__, sep="\t", flush=True)
    return verdict == "ok"


def main():
    programs = [name for name in container_rig.ENGINES if name in sys.argv] or PODMANS
    named = set(sys.argv[1:]) - set(container_rig.ENGINES)
    if unknown := named - {check.__name__ for check in CHECKS["podman", ""]}:
        sys.exit(f"There is no {', '.join(sorted(unknown))}.")
    results = []
    for (program, lacks), checks in CHECKS.items():
        chosen = [check for check in checks if not named or check.__name__ in named]
        if chosen and program in programs:
            with container_rig.engine(program, lacks) as rig, mock.patch.dict(os.environ, rig):
                results += [passes(check, program, lacks) for check in chosen]
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
