"""The warm process: loads libraries once, then forks for each run and cleans up after it.

It never sees a key or a submission. For each run the grader hands it two sockets: a channel, which
only the fork reads, and a line, on which the fork's id and later its exit code go back. Closing the
line ends the run, and closing the control socket ends everything, so a dead grader leaves nothing.

An instructor's tests have a warm process of their own. A third socket then joins the two forks.
"""

import gc
import json
import os
import selectors
import signal
import socket
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO, Any, NoReturn

from grader.execution.environment import move_in, silence
from grader.execution.launcher import SUITE_FOLDER
from grader.execution.preload import preload
from grader.execution.probe.exits import OUT_OF_MEMORY_EXIT
from grader.execution.runner import Interpreter, Message, Runner
from grader.execution.sandbox.confine import Sandbox
from grader.execution.sandbox.files import Rule, library_rules, reading_rule
from grader.execution.sandbox.privileges import adopt_orphans, die_with_parent
from grader.execution.scratch import remove

_MAX_REQUEST = 8192

_Work = Callable[[IO[bytes], IO[bytes], Any], None]
"""What a fork does, given its channel's two ends and its wire."""


@dataclass(eq=False)
class _Run:
    pid: int
    line: socket.socket


class _Exits:
    """Becomes readable when a child ends. Conda's Python and older kernels have no pidfd."""

    def __init__(self) -> None:
        self._reader, self._writer = os.pipe2(os.O_NONBLOCK | os.O_CLOEXEC)
        signal.set_wakeup_fd(self._writer, warn_on_full_buffer=False)
        signal.signal(signal.SIGCHLD, lambda *_: None)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGCHLD])

    def fileno(self) -> int:
        return self._reader

    def among(self, runs: set[_Run]) -> list[_Run]:
        """The runs that have ended. They are not reaped, so their ids stay theirs."""
        os.read(self._reader, _MAX_REQUEST)
        ended = os.WEXITED | os.WNOHANG | os.WNOWAIT
        return [run for run in runs if os.waitid(os.P_PID, run.pid, ended)]

    def close(self) -> None:
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        signal.set_wakeup_fd(-1)
        os.close(self._reader)
        os.close(self._writer)


class _Server:
    def __init__(self, control: socket.socket, rules: list[Rule] | None) -> None:
        self._control, self._rules = control, rules
        self._runs: set[_Run] = set()
        self._events = selectors.PollSelector()
        self._events.register(control, selectors.EVENT_READ)
        self.sandbox: Sandbox | None = None

    def serve(self, work: _Work, confines: bool = True) -> None:
        """If it `confines` nothing, the work must start a process that confines itself."""
        self._work, self._confines = work, confines
        adopt_orphans()
        self._exits = _Exits()
        self._events.register(self._exits, selectors.EVENT_READ)
        gc.freeze()  # Or each fork's collector would touch, and so copy, every page.
        gc.enable()
        try:
            while self._handle_events():
                pass
        finally:
            for run in list(self._runs):
                self._end(run)

    def _handle_events(self) -> bool:
        for event, _ in self._events.select():
            if event.data in self._runs:
                self._end(event.data)
            elif event.fileobj is self._exits:
                for run in self._exits.among(self._runs):
                    self._end(run)
            elif event.fileobj is self._control:
                request, descriptors, _, _ = socket.recv_fds(self._control, _MAX_REQUEST, 3)
                if not request:
                    return False
                channel, line = (socket.socket(fileno=d) for d in descriptors[:2])
                wire = next(iter(descriptors[2:]), None)
                self._fork(json.loads(request) | {"wire": wire}, channel, line)
        return True

    def _fork(self, request: Message, channel: socket.socket, line: socket.socket) -> None:
        if self._rules is not None and self.sandbox is None:
            self.sandbox = Sandbox.from_recipe(request["back_end"], self._rules)
        pid = os.fork()
        if pid == 0:
            self._become_run(request, channel, line)
        with suppress(OSError):  # The fork does the same, so that it holds whichever runs first.
            os.setpgid(pid, pid)
        channel.close()
        if request["wire"] is not None:
            os.close(request["wire"])
        run = _Run(pid, line)
        self._runs.add(run)
        self._events.register(line, selectors.EVENT_READ, run)

    def _end(self, run: _Run) -> None:
        self._runs.remove(run)
        self._events.unregister(run.line)
        with suppress(ProcessLookupError):
            os.killpg(run.pid, signal.SIGKILL)
        code = os.waitstatus_to_exitcode(os.waitpid(run.pid, 0)[1])
        with suppress(ChildProcessError):
            while True:
                os.waitpid(-run.pid, 0)
        with suppress(OSError):
            run.line.send(str(code).encode())
        run.line.close()

    def _become_run(
        self, request: Message, channel: socket.socket, line: socket.socket
    ) -> NoReturn:
        code = 1
        try:
            os.setpgid(0, 0)
            die_with_parent()
            greeting = b"pid %d" % os.getpid()
            listener = self.sandbox.separate(request["scratch"]) if self.sandbox else None
            socket.send_fds(line, [greeting], [listener.fileno()] if listener else [])
            if listener:
                listener.close()
            for inherited in (line, self._control, *(run.line for run in self._runs)):
                inherited.close()
            self._exits.close()
            if self._confines and self.sandbox:
                self.sandbox.enter(request["scratch"], request["disk_mb"])
            self._work(channel.makefile("rb"), channel.makefile("wb"), request["wire"])
            code = 0
        except MemoryError:
            code = OUT_OF_MEMORY_EXIT
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(code)


def _serve_students(server: _Server, engine: str, receive: Callable[[], Any]) -> None:
    if engine == "warm":
        from grader.execution.warm import WarmInterpreter

        warm = WarmInterpreter()

    def open_warm(job: Message) -> Interpreter:
        move_in(job["home"])
        warm.prepare(job)
        silence()
        return warm

    def open_kernel(job: Message) -> Interpreter:
        from grader.execution.kernel import KernelInterpreter

        return KernelInterpreter(job, server.sandbox.recipe if server.sandbox else None)

    if (libraries := receive()) is None:
        return
    if engine == "warm":
        warm.warm_up(libraries)
    else:
        # Sandboxed kernels cannot write bytecode or the list of fonts, so both are made here.
        preload([*libraries, "ipykernel.kernelapp", "grader.execution.kernel"])
    open_interpreter = open_warm if engine == "warm" else open_kernel
    server.serve(lambda *ends: Runner(*ends).run(open_interpreter), confines=engine == "warm")


def main() -> None:
    """Reads two lines: how to run, and then, once the grader knows, which libraries to load."""
    gc.disable()
    receive = partial(next, map(json.loads, sys.stdin), None)
    setup: Any = receive()
    folder = Path(setup["folder"])
    try:
        rules = None if setup["secrets"] is None else library_rules(setup["secrets"])
        if rules and setup["runs_tests"]:
            rules.append(reading_rule(folder / SUITE_FOLDER))
        server = _Server(socket.socket(fileno=setup["control"]), rules)
        if setup["runs_tests"]:
            from grader.execution.testing.session import collect

            collect(folder / SUITE_FOLDER, lambda runner: server.serve(runner.run))
        else:
            _serve_students(server, setup["engine"], receive)
    finally:
        remove(folder)
    os._exit(0)


if __name__ == "__main__":
    main()
