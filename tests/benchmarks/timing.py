"""Times whole commands, on two cores."""

import csv
import os
import subprocess
import sys
import time
from pathlib import Path

from tests.benchmarks.homework import ASSIGNMENT

CORES = 2


def use_two_cores():
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:CORES])


def seconds(*command, **options):
    started = time.perf_counter()
    subprocess.run([*map(str, command)], check=True, capture_output=True, **options)
    return time.perf_counter() - started


def grade_seconds(course, submissions, out, *options):
    command = ["grade", ASSIGNMENT, submissions, "--course", course, "--out", out, *options]
    return seconds(sys.executable, "-m", "grader", *command)


def nbclient_seconds(notebooks):
    return seconds(sys.executable, Path(__file__).with_name("nbclient_loop.py"), *notebooks)


def scores_in(out):
    with (out / "grades.csv").open(encoding="utf-8") as file:
        return {row["student"]: float(row["score"]) for row in csv.DictReader(file)}
