"""Runs a real server, and visits it as a script or a browser's form would."""

import csv
import json
import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import closing, suppress
from http.client import HTTPConnection
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

import psutil

from grader.selfcheck.handing_in import _as_form
from grader.serve.links import make_links
from tests.support import Graded, Markdown, notebook, write

GRADER = [sys.executable, "-m", "grader"]
SETTINGS = """
title: Sums
mode: graded
due: {at: 2037-03-04 23:59 Europe/Oslo, penalty_per_day: 0.1}
limits: {cell_seconds: 120}
hand_in: {}
"""
SPEC = """
title: Sums
questions:
  a: {kind: number, answer: 7351.5, prompt: Find $a$.}
  b: {kind: custom, reference: ref.check, answer: 2, asks_for: Two.}
solution: THE-WORKED-SOLUTION
"""
REFERENCE = """
def check(answer):
    if answer == 13:
        raise KeyError("a fault that quotes THE-KEY")
    return int(answer == 2)
"""


def sums_course(root, students):
    """The assignment `hw`, and a roster of invented students."""
    roster = "id,name\n" + "".join(f"{id},{id.title()} Sample\n" for id in students)
    files = {"exercises/hw/assignment.yaml": SETTINGS, "exercises/hw/ex.yaml": SPEC}
    return write(root, files | {"reference/ref.py": REFERENCE, "roster.csv": roster})


def work(a=7351.5, b=2, also=""):
    return notebook(Markdown("## Sums"), f"a = {a}\nb = {b}\n{also}")


def until(condition, seconds=120):
    end = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < end, "it never happened"
        time.sleep(0.05)
    return value


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Reply(NamedTuple):
    status: int
    headers: object
    content: bytes

    @property
    def text(self):
        return self.content.decode(errors="replace")

    @property
    def json(self):
        return json.loads(self.content)


class Guest:
    """Somebody with a link, or with only the address."""

    def __init__(self, link):
        self.link = link
        self.url, _, self.secret = link.partition("#")

    def ask(self, path, body=None, method=None, headers=None):
        sent = {"Authorization": f"Bearer {self.secret}"} if self.secret else {}
        if isinstance(body, dict):
            body, sent["Content-Type"] = urlencode(body), "application/x-www-form-urlencoded"
        sent = {name: value for name, value in (sent | (headers or {})).items() if value}
        parts = urlsplit(self.url)
        with closing(HTTPConnection(parts.netloc, timeout=120)) as connection:
            connection.request(
                method or ("GET" if body is None else "POST"), parts.path + path, body, sent
            )
            reply = connection.getresponse()
            return Reply(reply.status, reply.headers, reply.read())

    def upload(self, content, assignment="hw", name="work.ipynb"):
        body, kind = _as_form(content if isinstance(content, dict) else {name: content})
        return self.ask(f"api/a/{assignment}/receipts", body, headers={"Content-Type": kind})

    def verdict(self, number, assignment="hw"):
        def ended():
            reply = self.ask(f"api/a/{assignment}/receipts/{number}?wait").json
            return reply["state"] != "waiting" and reply

        return until(ended, 300)

    def hand_in(self, content, assignment="hw", **options):
        receipt = self.upload(content, assignment, **options)
        assert receipt.status == 200, receipt.text
        return receipt.json | self.verdict(receipt.json["receipt"], assignment)


class Server:
    """`grader serve` in a course folder. It keeps its port from one start to the next."""

    def __init__(self, root, *options, grades=None, environment=None):
        self.root, self.port, self.grades = root, free_port(), grades or root / "grades"
        self.options = [*options, *(["--grades", str(grades)] if grades else [])]
        self.local = f"http://127.0.0.1:{self.port}/"
        self._environment, self._log = os.environ | (environment or {}), None

    def start(self):
        descriptor, path = tempfile.mkstemp(dir=self.root, suffix=".log")
        self._log = Path(path)
        with open(descriptor, "wb") as log:
            self.process = subprocess.Popen(
                [
                    *GRADER,
                    "serve",
                    "--roster",
                    "roster.csv",
                    "--port",
                    str(self.port),
                    *self.options,
                ],
                cwd=self.root,
                env=self._environment,
                stdout=log,
                stderr=log,
            )
        until(lambda: "Serving at" in self.log or self.process.poll() is not None, 600)
        assert self.process.poll() is None, self.log
        return self

    __enter__ = start

    def __exit__(self, *_exception):
        family = self.family()
        self.process.terminate()
        self.process.wait(120)
        assert "Traceback" not in self.log, self.log
        _expect_end(family)

    def kill(self, everything=False):
        family = self.family()
        for member in family if everything else family[:1]:
            with suppress(psutil.NoSuchProcess):
                member.kill()
        self.process.wait()
        _expect_end(family)

    def family(self):
        with suppress(psutil.NoSuchProcess):
            return [own := psutil.Process(self.process.pid), *own.children(recursive=True)]
        return []

    @property
    def log(self):
        return self._log.read_text()

    def student(self, id):
        return Guest(make_links(self.grades, None, [id])[0][1])

    def staff(self, name="Tess Ito"):
        return Guest(make_links(self.grades, None, staff=[name])[0][1])

    def everybody(self):
        return {who.id: Guest(link) for who, link in make_links(self.grades, None)}

    def graded(self, assignment="hw"):
        return Graded(self.grades / assignment)

    def row(self, student, assignment="hw"):
        with suppress(FileNotFoundError, csv.Error):
            return self.graded(assignment).rows.get(student, {})
        return {}

    def edit(self, files, outcome="verified, and in force"):
        """Returns what the server said of it."""
        before = len(self.log)
        write(self.root, files)
        until(lambda: re.search("in force|withdrawn|until this|roster", self.log[before:]), 300)
        assert outcome in self.log[before:], self.log[before:]
        return self.log[before:]


def _expect_end(family):
    def has_ended(member):
        with suppress(psutil.NoSuchProcess):
            return not member.is_running() or member.status() == psutil.STATUS_ZOMBIE
        return True

    until(lambda: all(map(has_ended, family)), 60)
