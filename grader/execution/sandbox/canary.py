"""Tries each promise in each back end, on this very machine, until one keeps them all.

A version number proves nothing: kernels claim what they lack, and containers forbid what they have.
"""

import json
import os
import select
import signal
import socket
import sys
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

from seccompy.notify import Listener

from grader.execution.sandbox import child_processes
from grader.execution.sandbox.back_ends import BackEnd, back_ends
from grader.execution.sandbox.confine import GuardError, Sandbox
from grader.execution.sandbox.files import Rule, library_rules
from grader.execution.sandbox.privileges import adopt_orphans, die_with_parent
from grader.execution.sandbox.promises import DISK_MB, ENDING, PROMISES, Targets, crowd
from grader.execution.scratch import remove, remove_twins

_TRIAL_SECONDS = 60
_MAX_MESSAGE = 4096


class _UnfinishedError(Exception):
    pass


def choose(candidates: Iterable[BackEnd], folder: Path, rules: list[Rule]) -> dict[str, Any]:
    """The fields of a `SandboxProof`."""
    faults: list[str] = []
    absent: set[str] = set()
    for back_end in candidates:
        if {back_end.files.name, back_end.processes.name} & absent:
            continue
        try:
            broken = broken_promises(back_end, folder, rules)
        except GuardError as error:
            absent.add(error.guard)
            faults.append(str(error))
            continue
        except _UnfinishedError as error:
            faults.append(f"Under {back_end.name}, a trial run failed: {error}. {back_end.cure}")
            continue
        if not broken:
            return {"back_end": back_end.name, "promises": PROMISES, "faults": faults}
        untrue = " ".join(f'"{promise}"' for promise in broken)
        faults.append(f"Under {back_end.name}, this was not true: {untrue} {back_end.cure}")
    return {"back_end": None, "promises": [], "faults": faults}


def broken_promises(back_end: BackEnd, folder: Path, rules: list[Rule]) -> list[str]:
    """Confines a fork just as a run is confined, and lets it try."""
    with Targets(folder) as targets:
        scratch = tempfile.mkdtemp(dir=folder)
        targets.callback(remove_twins, folder)
        targets.callback(remove, Path(scratch))
        sandbox = Sandbox(back_end, [*rules, targets.rule])
        line, their_line = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with line:
            with their_line:
                if (pid := os.fork()) == 0:
                    line.close()
                    _be_the_run(sandbox, targets, scratch, their_line)
            try:
                report = _report_from(line, pid)
            finally:
                _end(pid)
            if "guard" in report:
                raise GuardError(**report)
            broken = {*report["broken"], *targets.harm_done()}
            if _has_survivor(line):
                broken.add(ENDING)
    return [promise for promise in PROMISES if promise in broken]


def _be_the_run(sandbox: Sandbox, targets: Targets, scratch: str, line: socket.socket) -> NoReturn:
    try:
        os.setpgid(0, 0)
        die_with_parent()
        if listener := sandbox.separate(scratch):
            with listener:
                socket.send_fds(line, [b"listener"], [listener.fileno()])
        sandbox.enter(scratch, DISK_MB)
        broken = targets.attempt_all(scratch)
        _leave_a_survivor(line)
        line.send(json.dumps({"broken": list(broken | crowd())}).encode())
    except GuardError as error:
        line.send(json.dumps({"guard": error.guard, "message": str(error)}).encode())
    except Exception as error:
        line.send(json.dumps({"fault": repr(error)}).encode())
    finally:
        os._exit(0)


def _leave_a_survivor(line: socket.socket) -> None:
    """A process that tries to leave the group. It answers once if it lives, and then ends."""
    has_tried, trying = os.pipe()
    if os.fork() == 0:
        try:
            for leave in (os.setsid, lambda: os.setpgid(0, 0)):
                with suppress(OSError):
                    leave()
            os.close(trying)
            line.send(line.recv(_MAX_MESSAGE))
        finally:
            os._exit(0)
    os.close(trying)
    os.read(has_tried, 1)


def _report_from(line: socket.socket, group: int) -> dict[str, Any]:
    """Answers the run's listener meanwhile, as the grader does."""
    listeners: list[Listener] = []
    message = b""
    try:
        while ready := _readable([line.fileno(), *(one.fileno() for one in listeners)]):
            if line.fileno() not in ready:
                child_processes.answer(listeners[0], group)
                continue
            message, descriptors, _, _ = socket.recv_fds(line, _MAX_MESSAGE, 1)
            if not descriptors:
                break
            listeners.append(Listener(descriptors[0]))
    finally:
        for listener in listeners:
            listener.close()
    report: dict[str, Any] = json.loads(message) if message.startswith(b"{") else {}
    if not report or "fault" in report:
        raise _UnfinishedError(report.get("fault", "it gave no report"))
    return report


def _readable(descriptors: list[int]) -> list[int]:
    return select.select(descriptors, [], [], _TRIAL_SECONDS)[0]


def _end(group: int) -> None:
    """As the warm process ends a run."""
    with suppress(ProcessLookupError):
        os.killpg(group, signal.SIGKILL)
    with suppress(ChildProcessError):
        while True:
            os.waitpid(-group, 0)


def _has_survivor(line: socket.socket) -> bool:
    try:
        line.send(b"alive?")
        return bool(line.recv(_MAX_MESSAGE))
    except ConnectionError:
        return False


def main() -> None:
    setup = json.load(sys.stdin)
    die_with_parent()
    adopt_orphans()
    folder = Path(setup["folder"])
    rules = library_rules([*setup["secrets"], setup["folder"]])
    print(json.dumps(choose(back_ends().values(), folder, rules)), flush=True)
    os._exit(0)


if __name__ == "__main__":
    main()
