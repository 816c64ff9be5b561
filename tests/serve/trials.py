"""The server when things go wrong, and on other machines than its own."""

import os
import random
import shutil
import subprocess
import sys
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from tests.dask_cluster import local_cluster
from tests.execution.test_container import Docker
from tests.serve.rig import GRADER, SETTINGS, Server, sums_course, until, work
from tests.support import ROOT, write

STUDENTS = [f"s{number}" for number in range(6)]


def _unlimited(root):
    settings = SETTINGS.replace("{}", "{attempts: unlimited}")
    return write(sums_course(root, STUDENTS), {"exercises/hw/assignment.yaml": settings})


def _work(number):
    """Worth 2 if the number is even, and else 1."""
    return work(b=2 + number % 2, also=f"# {number}")


def _all_graded_once(server, guests, promised):
    """`promised` has the number of each work that got a receipt, by student and receipt."""
    for (id, receipt), number in promised.items():
        assert guests[id].verdict(receipt)["score"] == 2 - number % 2, (id, receipt)
    for id, guest in guests.items():
        if receipts := guest.ask("a/hw/").text.count(">Receipt "):
            score = guest.verdict(receipts)["score"]
            assert len(server.graded().record(id).attempts) == receipts
            until(lambda id=id, score=score: float(server.row(id)["score"] or -1) == score)
    assert server.graded().query("PRAGMA integrity_check") == [("ok",)]


def _grading_process(server):
    return next((one for one in server.family()[0].children() if one.children()), None)


def kills(root, rounds=None):
    """In turn: the pages' process, every process, and the grading process alone."""
    rounds = rounds or int(os.environ.get("GRADER_KILLS", "30"))
    server, rng = Server(_unlimited(root)).start(), random.Random(0)
    guests, promised, stop, caught = server.everybody(), {}, threading.Event(), 0

    def hand_in(id, first):
        for number in range(first, first + 3):
            with suppress(OSError, HTTPException, ValueError):
                if (reply := guests[id].upload(_work(number))).status == 200:
                    promised[id, reply.json["receipt"]] = number
            if stop.wait(0.1):
                return

    try:
        for round in range(rounds):
            stop.clear()
            with ThreadPoolExecutor(len(guests)) as pool:
                sending = [pool.submit(hand_in, id, 3 * round) for id in guests]
                time.sleep(rng.uniform(0.1, 0.8))
                caught += "Waiting to be graded" in server.staff().ask("").text
                if round % 3 == 2:
                    until(lambda: _grading_process(server)).kill()
                else:
                    server.kill(everything=round % 3 == 1)
                stop.set()
            assert not any(one.exception() for one in sending)
            if round % 3 != 2:
                server.start()
        _all_graded_once(server, guests, promised)
    finally:
        server.__exit__()
    server.graded().out.rename(root / "lost")
    with server:
        until(lambda: len(server.graded().query("SELECT * FROM inspections")) >= len(promised), 300)
        _all_graded_once(server, guests, promised)
    return (
        f"{rounds} kills, {caught} with work waiting: all {len(promised)} receipts were graded once, "
        "and again after the gradebook was removed"
    )


def full_disk(root):
    """On a small file system of its own, in a mount namespace of its own."""
    (root / "disk").mkdir()
    code = f"from tests.serve.trials import _on_small_disk; _on_small_disk({str(root)!r})"
    script = 'mount -t tmpfs -o size=8m tmpfs "$0/disk" && exec "$1" -c "$2"'
    command = [
        "unshare",
        "--map-root-user",
        "--mount",
        "sh",
        "-c",
        script,
        root,
        sys.executable,
        code,
    ]
    return subprocess.check_output(command, cwd=ROOT, text=True).strip()


def _on_small_disk(root):
    disk = Path(root, "disk")
    server, filler = Server(_unlimited(Path(root)), grades=disk / "grades"), disk / "filler"
    promised, statuses, number = {}, Counter(), 0
    with server:
        guests = server.everybody()
        for room in (150_000, 60_000, 20_000, 0):
            filler.write_bytes(bytes(max(shutil.disk_usage(disk).free - room, 0)))
            for id in STUDENTS * 2:
                reply = guests[id].upload(_work(number := number + 1))
                statuses[reply.status] += 1
                if reply.status == 200:
                    promised[id, reply.json["receipt"]] = number
                else:
                    assert (reply.status, "nothing was saved" in reply.text) == (503, True), (
                        reply.text
                    )
            time.sleep(1)
            if room == 20_000:
                server.kill()
                filler.unlink()
                server.start()
            filler.unlink(missing_ok=True)
            _all_graded_once(server, guests, promised)
        assert guests["s0"].hand_in(_work(1000))["score"] == 2
    assert statuses[503]
    print(
        f"{statuses[503]} uploads were refused in clear words; all {statuses[200]} receipts were graded once"
    )


def loops(root):
    """Four students' loops compute until their limit, and a fifth student does not wait for them."""
    write(_unlimited(root), {"exercises/hw/assignment.yaml": SETTINGS.replace("120", "6")})
    with Server(root) as server:
        guests = list(server.everybody().values())
        for number, guest in enumerate(guests[:4]):
            bounded = f"import time\nwhile time.process_time() < 60: pass  # {number}"
            guest.upload(work(also=bounded))
        started = time.perf_counter()
        assert guests[4].hand_in(work())["score"] == 2
        waited = time.perf_counter() - started
        assert {one.ask("api/a/hw/receipts/1").json["state"] for one in guests[:4]} == {"waiting"}
        assert {one.verdict(1)["state"] for one in guests[:4]} == {"graded"}
    return f"the verdict came after {waited:.1f} s, while all four still ran"


def cluster(root):
    with (
        local_cluster(_unlimited(root)) as (address, workers),
        Server(root, "--cluster", address) as server,
    ):
        guests = server.everybody()
        promised = {
            (id, guests[id].upload(_work(n)).json["receipt"]): n for n, id in enumerate(guests)
        }
        workers[0].kill()
        _all_graded_once(server, guests, promised)
        assert not [one for one in server.family() if "fork_server" in " ".join(one.cmdline())]
    return f"{len(promised)} were graded on Dask, though one of the two workers was killed"


def notebook_kernel(root):
    """The handout hands itself in from a real kernel, and does not do so again when it is graded."""
    with Server(_unlimited(root)) as server:
        guest = server.student("s0")
        text = guest.ask("a/hw/handout").text.replace("a = ...", "a = 7351.5")
        handout = nbformat.reads(text, 4)
        handout.cells.append(
            nbformat.v4.new_code_cell(f"import grader; grader.submit({guest.link!r})")
        )
        (folder := root / "home").mkdir()
        nbformat.write(handout, folder / "mine.ipynb")
        NotebookClient(handout, resources={"metadata": {"path": folder}}).execute()
        said = "".join(output.get("text", "") for output in handout.cells[-1].outputs)
        assert "Score: 1 / 2" in said, said
        assert "Error" not in guest.ask("a/hw/report").text.partition("</style>")[2]
        assert guest.ask("a/hw/receipts/2").status == 404
    return "one call handed the notebook in, once"


def container(root):
    """With the stand-in for Docker. Where that keeps no promise either, the server does not start."""
    docker = Docker(root / "engine")
    environment = {"PATH": str(docker.folder), "GRADER_CONTAINER": "docker"}
    with Server(_unlimited(root), environment=environment) as server:
        assert server.student("s0").hand_in(_work(2))["score"] == 2
    assert (len(docker.containers), "# 2" in docker.read("input")) == (1, True)
    assert "7351.5" not in docker.read("input").replace("a = 7351.5", "")
    docker.be("no Landlock, no namespaces")
    command = [*GRADER, "serve", "--roster", "roster.csv", "--port", "0"]
    refused = subprocess.run(
        command, cwd=root, env=os.environ | environment, capture_output=True, timeout=300
    )
    assert (refused.returncode, b"never runs without a sandbox" in refused.stderr) == (2, True), (
        refused
    )
    return "the run went to the container, and without a sandbox the server refused to start"
