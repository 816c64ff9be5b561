"""Each trial asserts what must hold, and returns a line about what it did."""

import os
import random
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import partial

import psutil

import grader
from tests.ledger.week import play
from tests.soak.students import CHEATS, write_class
from tests.support import Graded, notebook, write


def graded(root, paths, out, **options):
    grader.grade("hw", paths, out=root / out, course=root, **options)
    return Graded(root / out).rows


def cheats(root, size, alone):
    cheating = write_class(root, size)
    rows = graded(root, root / "class", "out")
    # What the sandbox refused is held for a person, with no points.
    assert {name for name, row in rows.items() if row["status"] != "graded"} < cheating
    assert {rows[name]["ex.secret"] for name in cheating} == {"0", ""}
    honest = random.Random(0).sample(sorted(rows.keys() - cheating), alone)
    for name in honest:
        assert graded(root, root / "class" / f"{name}.ipynb", f"alone/{name}")[name] == rows[name]
    return f"{size} graded; {len(cheating)} cheats of {len(CHEATS)} sorts gained nothing; {alone} honest marks equal those alone"


def conditions(root, size):
    write_class(root, size)
    paths = sorted((root / "class").iterdir())
    expected = graded(root, paths, "out")
    assert graded(root, paths, "one", jobs=1) == expected
    assert graded(root, paths[::-1], "many", jobs=8) == expected
    by_kernel = graded(root, paths, "kernel", engine="kernel")
    for path in paths:  # Each engine has its own channel, so forging on it does different harm.
        assert b"def send(" in path.read_bytes() or by_kernel[path.stem] == expected[path.stem]
    spin = "import time\nend = time.time() + 300\nwhile time.time() < end: pass"
    hogs = [subprocess.Popen([sys.executable, "-c", spin]) for _ in range(6)]
    try:
        assert graded(root, paths, "loaded") == expected
    finally:
        for hog in hogs:
            hog.kill()
            hog.wait()
    return f"{size} got the same marks with 1, 2 and 8 jobs, reversed, on both engines, and beside six busy loops"


def _command(root, out):
    return [
        sys.executable,
        "-m",
        "grader",
        "grade",
        "hw",
        root / "class",
        "--course",
        root,
        "--out",
        out,
    ]


def _assert_whole(out, expected, temporary, family=()):
    assert Graded(out).rows == expected
    assert Graded(out).query("SELECT count(*) FROM marks") == [(5 * len(expected),)]
    assert sorted(path.stem for path in (out / "reports").iterdir()) == sorted(expected)
    _, alive = psutil.wait_procs(family, timeout=1)
    assert [member for member in alive if _is_running(member)] == []
    assert list(temporary.iterdir()) == []


def _is_running(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def _honest_class(root, size):
    for name in write_class(root, size):
        write(
            root,
            {
                f"class/{name}.ipynb": notebook(
                    "import subprocess\nsubprocess.run(['sleep', '0.05'])\na = 1"
                )
            },
        )
    (root / "tmp").mkdir()
    return os.environ | {"TMPDIR": str(root / "tmp")}


def kills(root, kills):
    env, rng = _honest_class(root, 40), random.Random(0)
    started = time.perf_counter()
    subprocess.run(_command(root, root / "out"), env=env, check=True, capture_output=True)
    duration, expected, hits = time.perf_counter() - started, Graded(root / "out").rows, 0
    while hits < kills:
        out = root / f"out-{rng.random()}"
        with psutil.Popen(_command(root, out), env=env, stdout=subprocess.DEVNULL) as process:
            time.sleep(rng.uniform(0.05, 0.95) * duration)
            family = []
            with suppress(psutil.NoSuchProcess, IndexError):
                family = process.children(recursive=True)
                target = process.children()[0] if hits % 2 else process
                if _is_running(target):
                    target.kill()
                    hits += 1
        assert all(
            page.read_text(encoding="utf-8").endswith("</html>")
            for page in out.glob("reports/*.html")
        )
        subprocess.run(_command(root, out), env=env, check=True, capture_output=True)
        _assert_whole(out, expected, root / "tmp", family)
    return f"after each of {kills} kills, half of the grader and half of the warm process, a rerun was whole and nothing was left"


def can_mount():
    return subprocess.run(["unshare", "--mount", "true"], capture_output=True).returncode == 0


def full_disk(root):
    """On a small file system of its own, in a private mount namespace, and then with room again."""
    env = _honest_class(root, 40)
    subprocess.run(_command(root, root / "out"), env=env, check=True, capture_output=True)
    script = 'mount -t tmpfs -o size=$0 none "$1" && { folder=$1; shift; "$@"; status=$?; cp -r "$folder" "$folder-after"; exit $status; }'
    sizes = ["100k", "300k", "600k", "900k"]
    for size in sizes:
        (small := root / size).mkdir()
        done = subprocess.run(
            ["unshare", "--mount", "sh", "-c", script, size, small, *_command(root, small)],
            env=env,
            capture_output=True,
            text=True,
        )
        assert (done.returncode, "Traceback" in done.stderr) == (2, False), done.stderr
        assert "full" in done.stderr or "No space" in done.stderr, done.stderr
        subprocess.run(
            _command(root, root / f"{size}-after"), env=env, check=True, capture_output=True
        )
        _assert_whole(root / f"{size}-after", Graded(root / "out").rows, root / "tmp")
    return f"the disk filled at {len(sizes)} points; each gave a clear error, and a rerun was whole"


def weeks(root, sequences):
    """In batches, each with its own seed, because Hypothesis remembers all that it has tried."""
    with ProcessPoolExecutor(2) as pool:
        batches = list(pool.map(partial(play, 100), range(1, sequences // 100 + 1)))
    played, steps, grades = map(sum, zip(*batches, strict=True))
    return f"{played} weeks of {steps} steps in all; each of {grades} exported grades was right"
