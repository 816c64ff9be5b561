"""The server: one verdict when it is idle, a class's rush at the deadline, and its memory.

GRADER_SERVING_STUDENTS sets the size, by default 500. They come at the rate of 500 a minute, and
then each hands in nine more times.
"""

import math
import os
import random
import statistics
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import psutil

from tests.benchmarks.homework import ASSIGNMENT, write_class
from tests.serve.rig import Server, until
from tests.support import write

STUDENTS = int(os.environ.get("GRADER_SERVING_STUDENTS", "500"))
ROUNDS = 10 if STUDENTS >= 100 else 2
IDLE = min(STUDENTS, 10)
RUSH_SECONDS = 60 * STUDENTS / 500


def rush(root):
    scores = write_class(root / "class", STUDENTS + IDLE, plot=True)
    files = {id: (root / "class" / f"{id}.ipynb").read_bytes() for id in scores}
    settings = "due: 2037-03-04 23:59 UTC\nhand_in: {attempts: unlimited}"
    roster = "\n".join(["id", *scores])
    write(root, {f"exercises/{ASSIGNMENT}/assignment.yaml": settings, "roster.csv": roster})
    with Server(root) as server:
        guests, (early, others) = server.everybody(), ([*scores][:IDLE], [*scores][IDLE:])

        def hand_in(id, round=0):
            """The seconds until the receipt and until the verdict, and when that came."""
            content, started = files[id].replace(b"# try", b"# %d try" % round), time.perf_counter()
            number = guests[id].upload(content, ASSIGNMENT).json["receipt"]
            received = time.perf_counter()
            assert guests[id].verdict(number, ASSIGNMENT)["score"] == scores[id]
            return received - started, (now := time.perf_counter()) - started, now

        until(lambda: (server.grades / ASSIGNMENT / "index.html").exists())
        idle = [time.sleep(2) or hand_in(id)[1] for id in early]
        yield f"idle, one plot: the verdict in {_spread(idle)} (goal: under 0.5 s)"
        yield from _deadline(server, guests, early, others, hand_in)
        sizes = [_megabytes(server)]
        with ThreadPoolExecutor(4) as pool:
            for round in range(1, ROUNDS):
                list(pool.map(hand_in, others, [round] * STUDENTS))
                sizes.append(_megabytes(server))
        yield f"memory after each {STUDENTS} of {ROUNDS * STUDENTS} uploads, in MB: {sizes}"


def _deadline(server, guests, early, others, hand_in):
    rng, stop, in_csv = random.Random(0), threading.Event(), {}
    pages = {
        path: []
        for path in ("", f"a/{ASSIGNMENT}/", f"a/{ASSIGNMENT}/report", f"staff/{ASSIGNMENT}/")
    }
    staff = server.staff()

    def browse():
        while not stop.is_set():
            for path, times in pages.items():
                guest = staff if path.startswith("staff") else guests[rng.choice(early)]
                started = time.perf_counter()
                assert guest.ask(path).status == 200
                times.append(time.perf_counter() - started)
                stop.wait(0.2)

    def read_grades():
        while len(in_csv) < len(guests) and not stop.wait(0.1):
            lines = (server.grades / ASSIGNMENT / "grades.csv").read_text().splitlines()
            for id in (line.partition(",")[0] for line in lines if ",graded," in line):
                in_csv.setdefault(id, time.perf_counter())

    moments, before = sorted(rng.uniform(0, RUSH_SECONDS) for _ in others), _cpu_seconds(server)
    with ThreadPoolExecutor(STUDENTS + 2) as pool:
        watchers, start, sent = (
            [pool.submit(browse), pool.submit(read_grades)],
            time.perf_counter(),
            {},
        )
        try:
            for id, moment in zip(others, moments, strict=True):
                time.sleep(max(start + moment - time.perf_counter(), 0))
                sent[id] = pool.submit(hand_in, id)
            receipts, verdicts, ended = zip(*(one.result() for one in sent.values()), strict=True)
            until(lambda: len(in_csv) == len(guests))
        finally:
            stop.set()
        for watcher in watchers:
            watcher.result()
    yield f"{STUDENTS} in {RUSH_SECONDS:.0f} s: receipts in {_spread(receipts)} (goal: all under 0.3 s)"
    yield f"verdicts in {_spread(verdicts)} (goal: 95% under 3 s)"
    for path, times in pages.items():
        yield f"the page /{path} in {_spread(times)} (goal: under 0.1 s)"
    behind = max(in_csv[id] - time for id, time in zip(sent, ended, strict=True))
    yield f"grades.csv was at most {behind:.2f} s behind (goal: 2 s)"
    used = {part: (s - before.get(part, 0)) / STUDENTS for part, s in _cpu_seconds(server).items()}
    yield "CPU for each upload: " + ", ".join(
        f"{part} {1000 * s:.0f} ms" for part, s in used.items()
    )


def _spread(times):
    slow = sorted(times)[math.ceil(0.95 * len(times)) - 1]
    return f"{statistics.median(times):.3f} s, 95% in {slow:.3f} s, all in {max(times):.3f} s"


def _cpu_seconds(server):
    pages, used = server.family()[0], dict.fromkeys(["grading", "runs", "reports"], 0.0)
    for child in pages.children():
        if warm := child.children():
            used["grading"] += sum(child.cpu_times()[:2])
            used["runs"] += sum(sum(one.cpu_times()[:4]) for one in warm)
        else:
            used["reports"] += sum(child.cpu_times()[:2])
    return {"pages": sum(pages.cpu_times()[:2]), **used}


def _megabytes(server):
    """Of all its processes together, with shared pages counted once."""
    total = 0
    for member in server.family():
        with suppress(psutil.Error):
            total += member.memory_full_info().pss
    return round(total / 2**20)
