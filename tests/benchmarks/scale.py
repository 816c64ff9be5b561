"""Small and large classes, grading again, and a cluster."""

import resource
import shutil
import time

from playwright.sync_api import sync_playwright

from tests.benchmarks import homework, timing
from tests.dask_cluster import local_cluster
from tests.support import write

VARIED = {
    f"exercises/{homework.ASSIGNMENT}/varied.yaml": """
        given: {tosses: 10, p: 0.5}
        vary: {tosses: {from: 20, to: 200}, p: {from: 0.1, to: 0.9, step: 0.01}}
        prompt: A coin with chance {{ p }} is tossed {{ tosses }} times.
        questions:
          heads: {kind: number, prompt: "How many heads do you expect?", reference: varied.heads}
        """,
    "reference/varied.py": "def heads(tosses, p): return tosses * p",
    f"exercises/{homework.ASSIGNMENT}/released-with-variants.txt": "",
}


def sizes(root):
    for size in (1, 20, 200, 2000):
        folder, out = root / str(size), root / f"{size} graded"
        taken = timing.first_run(root, folder, homework.write_class(folder, size, plot=False))
        peak = timing.peak_megabytes(*timing.grade_command(root, folder, out))
        stored = sum(path.stat().st_size for path in out.rglob("*") if path.is_file()) / size / 1000
        yield f"{size}: {taken:.2f} s, {1000 * taken / size:.1f} ms each, peak {peak:.0f} MB, {stored:.0f} kB each on disk"
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        started = time.perf_counter()
        page.goto((out / "index.html").as_uri())
        loaded = time.perf_counter()
        page.click("#students >> text=Score")
        yield f"class page of {size}: opens in {loaded - started:.2f} s, sorts in {time.perf_counter() - loaded:.2f} s"


def regrade(root):
    spec = root / "exercises" / homework.ASSIGNMENT / "part-2.yaml"
    original = spec.read_text()
    for label, plot in (("one plot", True), ("no plot", False)):
        spec.write_text(original)
        homework.write_class(root / label, 500, plot=plot)
        command = timing.grade_command(root, root / label, root / f"{label} graded")
        first, again = timing.seconds(*command), timing.seconds(*command)
        spec.write_text(original.replace("12/29", "12/29, tolerance: {abs: 0.5}"))
        changed = timing.seconds(*command)
        yield f"500, {label}: first {first:.1f} s, unchanged {again:.2f} s, new tolerance {changed:.2f} s ({first / changed:.1f}x)"


def newcomer(root):
    """Each has their own numbers, and one answer that is wrong for them, to compare with all."""
    write(root, VARIED)
    for label, plot in (("one plot", True), ("no plot", False)):
        folder, roster = root / label, root / "roster.csv"
        names = list(homework.write_class(folder, 1001, plot=plot, extra="heads = 7"))
        last = (folder / f"{names[-1]}.ipynb").rename(root / f"{names[-1]}.ipynb")
        command = timing.grade_command(root, folder, root / f"{label} graded", "--roster", roster)
        roster.write_text("\n".join(["id", *names[:-1]]))
        first = timing.seconds(*command)
        last.rename(folder / last.name)
        roster.write_text("\n".join(["id", *names]))
        added = timing.seconds(*command)
        yield f"1,000, {label}: first {first:.1f} s, one more {added:.2f} s (1/{first / added:.0f})"


def cluster(root):
    scores = homework.write_class(root / "class", 500, plot=False)
    local = timing.first_run(root, root / "class", scores)
    with local_cluster(root) as (address, _):
        remote = timing.first_run(root, root / "class", scores, "--cluster", address)
        own = _own_seconds(root, address)
    yield f"500 on two loopback workers: {remote:.1f} s, against {local:.1f} s locally"
    yield f"the coordinating process spends {1000 * own / 500:.1f} ms of CPU on each"


def _own_seconds(root, address):
    start = resource.getrusage(resource.RUSAGE_CHILDREN)
    timing.seconds(
        *timing.grade_command(root, root / "class", root / "again", "--cluster", address)
    )
    end = resource.getrusage(resource.RUSAGE_CHILDREN)
    return end.ru_utime + end.ru_stime - start.ru_utime - start.ru_stime
