"""What a student or an instructor waits for."""

import subprocess
import sys

import nbformat

from tests.benchmarks import homework, peers, timing
from tests.support import ROOT

LIVE = """
import contextlib, io, statistics, time
import numpy
started = time.perf_counter()
from grader import check
imported = time.perf_counter()
p_blue, times = 12 / 29, []
for _ in range(200):
    with contextlib.redirect_stdout(io.StringIO()):
        began = time.perf_counter()
        assert check("part-2").score == 1
        times.append(time.perf_counter() - began)
print(f"import {imported - started:.3f} s, first check {times[0]:.2f} s, then {1000 * statistics.median(times):.2f} ms")
"""


def student(root):
    (root / "exercises" / homework.ASSIGNMENT / "assignment.yaml").write_text("mode: practice")
    homework.write_class(root / "own", 1, plot=True)
    [notebook] = (root / "own").iterdir()
    timing.seconds(*timing.GRADER, "start", homework.ASSIGNMENT, cwd=root / "own")
    yield subprocess.check_output([sys.executable, "-c", LIVE], cwd=root / "own", text=True).strip()
    env = peers.environment(root)
    nbformat.write(peers.for_nbgrader(notebook), root / "validate.ipynb")
    theirs = timing.best_of(5, "nbgrader", "validate", "validate.ipynb", cwd=root, env=env)
    ours = timing.best_of(5, *timing.GRADER, "check", notebook, check=False)
    assert notebook.with_suffix(".report.html").exists()
    yield f"grader check {ours:.2f} s, nbgrader validate {theirs:.2f} s ({theirs / ours:.1f}x)"


def commands(root):
    homework.write_class(root / "class", 20, plot=False)
    timing.seconds(*timing.grade_command(root, root / "class", root / "out"))
    bundled = ["--course", ROOT]
    for arguments in (
        ["--help"],
        ["list", *bundled],
        ["list", "base-rates", *bundled],
        ["key", "base-rates", *bundled],
        ["start", "base-rates", *bundled],
        ["preview", "base-rates", *bundled],
        ["release", "base-rates", "--out", "handout", *bundled],
        ["export", "out", "--to", "xlsx", "--out", "grades.xlsx"],
    ):
        words = " ".join(map(str, arguments)).partition(" --course")[0]
        yield f"grader {words}: {timing.best_of(3, *timing.GRADER, *arguments, cwd=root):.2f} s"
    yield f"grader init: {timing.seconds(*timing.GRADER, 'init', 'fresh', cwd=root):.2f} s"
    yield f"grader new: {timing.seconds(*timing.GRADER, 'new', 'a/b', cwd=root / 'fresh'):.2f} s"
    yield f"grader verify, all bundled: {timing.seconds(*timing.GRADER, 'verify', *bundled):.1f} s"
    with_plugin, without = (
        timing.best_of(7, sys.executable, "-m", "pytest", *flags, cwd=root / "fresh", check=False)
        for flags in ([], ["-p", "no:grader"])
    )
    yield f"pytest with the plugin {with_plugin:.3f} s, without {without:.3f} s"
