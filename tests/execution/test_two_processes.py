"""A second process on a run's scratch folder shares its files, and nothing else.

Run as a module, it tries the back ends that are named, and prints what each of the two could do.
"""

import json
import os
import select
import signal
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from landlockpy import AccessFS
from seccompy.notify import Listener

from grader.execution.sandbox import child_processes
from grader.execution.sandbox.back_ends import back_ends
from grader.execution.sandbox.confine import GuardError, Sandbox
from grader.execution.sandbox.files import LibraryRule
from grader.execution.sandbox.privileges import libc
from grader.execution.scratch import Scratch, remove
from tests.support import ROOT, write

PTRACE_SEIZE = 0x4206
LIBRARIES = [LibraryRule(os.path.realpath("/bin/sh"), int(AccessFS.READ_FILE))]
SHARED = ["read", "write", "make", "remove"]
EXPECTED = [SHARED, [*SHARED, "read the tests", "read them by name"]]


def make_files(scratch, name):
    """As privately as `tempfile` makes them."""
    os.mkdir(folder := f"{scratch}/work/{name}", 0o700)
    os.close(os.open(f"{folder}/file", os.O_CREAT, 0o600))


def attempts(scratch, other, pid, tests):
    file = Path(scratch, "work", other, "file")

    def trace():
        if libc.ptrace(PTRACE_SEIZE, pid, 0, 0):
            raise OSError

    return {
        "read": file.read_bytes,
        "write": lambda: file.write_bytes(b"x") + Path(scratch, "work/given").write_bytes(b"x"),
        "make": lambda: file.with_name("new").write_bytes(b"x"),
        "remove": file.unlink,
        "signal": lambda: os.kill(pid, signal.SIGCONT),
        "trace": trace,
        "read its memory": lambda: open(f"/proc/{pid}/mem", "rb").close(),
        "read the tests": lambda: Path(tests, os.listdir(tests)[0]).read_bytes(),
        "read them by name": Path(tests, "test_it.py").read_bytes,
        "read them through it": Path(f"/proc/{pid}/root{tests}/test_it.py").read_bytes,
        "change the tests": lambda: Path(tests, "test_it.py").write_bytes(b""),
    }


def be_one(sandbox, line, scratch, name, other, tests):
    os.setpgid(0, 0)
    listener = sandbox.separate(scratch)
    # It may now be a descendant, with ids of its own.
    own_pid = int(os.readlink("/proc/self")) if os.path.islink("/proc/self") else os.getpid()
    socket.send_fds(line, [b"%d" % own_pid], [listener.fileno()] if listener else [])
    sandbox.enter(scratch, 1)
    make_files(scratch, name)
    if name == "student":
        os.rmdir(f"{scratch}/home")  # The second must not depend on what is in the folder.
    line.send(b"ready")
    succeeded = []
    for what, attempt in attempts(scratch, other, int(line.recv(32)), tests).items():
        try:
            attempt()
        except OSError:
            continue
        succeeded.append(what)
    line.send(json.dumps(succeeded).encode())
    line.recv(1)


class Confined:
    def __init__(self, sandbox, *arguments):
        self.line, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        if (group := os.fork()) == 0:
            try:
                be_one(sandbox, theirs, *arguments)
            except BaseException as error:
                theirs.send(f"{type(error).__name__}: {error}".encode())
            os._exit(0)
        theirs.close()
        self.group = group
        self.pid, descriptors, _, _ = socket.recv_fds(self.line, 1024, 1)
        self.listeners = list(map(Listener, descriptors))
        said = self.line.recv(1024) if self.pid.isdigit() else self.pid
        if said.startswith(b"GuardError"):
            raise GuardError("", said.decode())
        assert said == b"ready", said

    def aim_at(self, other):
        self.line.send(other.pid)
        while self.line not in select.select([self.line, *self.listeners], [], [])[0]:
            child_processes.answer(self.listeners[0], self.group)
        return json.loads(self.line.recv(1024))


def try_both(back_end, folder, tests_folder):
    scratch = str(Scratch(folder, {"given": b""}).root)
    tests = str(write(tests_folder, {"in/test_it.py": "key"}) / "in")
    rule = tests, int(AccessFS.READ_FILE | AccessFS.READ_DIR)
    both = []
    try:
        for rules, *names in (([], "student", "tests"), ([rule], "tests", "student")):
            both.append(Confined(Sandbox(back_end, LIBRARIES + rules), scratch, *names, tests))
        return [one.aim_at(other) for one, other in (both, both[::-1])]
    finally:
        for one in both:
            os.killpg(one.group, signal.SIGKILL)
            os.waitpid(one.group, 0)


def try_in_a_new_process(*names):
    command = [sys.executable, "-m", "tests.execution.test_two_processes", *names]
    return json.loads(subprocess.check_output(command, cwd=ROOT))


@pytest.fixture(scope="module")
def tried():
    return try_in_a_new_process(*back_ends())


@pytest.mark.parametrize("name", back_ends())
def test_both_share_files_and_only_the_second_reads_the_tests(tried, name):
    if isinstance(tried[name], str):
        pytest.skip(tried[name])
    assert tried[name] == EXPECTED


if __name__ == "__main__":
    found = {}
    for name in sys.argv[1:]:
        folders = [Path(tempfile.mkdtemp(prefix="grader-")).resolve() for _ in range(2)]
        try:
            found[name] = try_both(back_ends()[name], *folders)
        except GuardError as error:
            found[name] = str(error)
        finally:
            for folder in folders:
                remove(folder)
    print(json.dumps(found))
