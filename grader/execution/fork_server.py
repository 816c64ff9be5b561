"""The warm process: loads libraries once, then forks for each run and cleans up after it.

It never sees a key or a submission. For each run the grader hands it two sockets: a channel, which
only the fork reads, and a line, on which the fork's id and later its exit code go back. Closing the
line ends the run, and closing the control socket ends everything, so a dead grader leaves nothing.
"""

import gc
import json
import os
import selectors
import signal
import socket
import sys
import traceback
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NoReturn

from grader.execution.environment import move_in, silence
from grader.execution.preload import preload
from grader.execution.probe.exits import OUT_OF_MEMORY_EXIT
from grader.execution.runner import Interpreter, Message, Runner
from grader.execution.sandbox.confine import Sandbox
from grader.execution.sandbox.files import library_rules
from grader.execution.sandbox.privileges import adopt_orphans, die_with_parent
from grader.execution.scratch import remove

_MAX_REQUEST = 8192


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
    def __init__(self, control: socket.socket, engine: str, secrets: list[str] | None) -> None:
        self._control = control
        self._runs: set[_Run] = set()
        self._events = selectors.PollSelector()
        self._events.register(control, selectors.EVENT_READ)
        self._rules = None if secrets is None else library_rules(secrets)
        self._sandbox: Sandbox | None = None
        self._warm = None
        if engine == "warm":
            from grader.execution.warm import WarmInterpreter

            self._warm = WarmInterpreter()

    def serve(self, libraries: list[str]) -> None:
        if self._warm:
            self._warm.warm_up(libraries)
        else:
            # Sandboxed kernels cannot write bytecode or the list of fonts, so both are made here.
            preload([*libraries, "ipykernel.kernelapp", "grader.execution.kernel"])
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
                request, descriptors, _, _ = socket.recv_fds(self._control, _MAX_REQUEST, 2)
                if not request:
                    return False
                self._fork(json.loads(request), *(socket.socket(fileno=d) for d in descriptors))
        return True

    def _fork(self, request: Message, channel: socket.socket, line: socket.socket) -> None:
        if self._rules is not None and self._sandbox is None:
            self._sandbox = Sandbox.from_recipe(request["back_end"], self._rules)
        pid = os.fork()
        if pid == 0:
            self._become_run(request, channel, line)
        with suppress(OSError):  # The fork does the same, so that it holds whichever runs first.
            os.setpgid(pid, pid)
        channel.close()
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
            listener = self._sandbox.separate(request["scratch"]) if self._sandbox else None
            socket.send_fds(line, [greeting], [listener.fileno()] if listener else [])
            if listener:
                listener.close()
            for inherited in (line, self._control, *(run.line for run in self._runs)):
                inherited.close()
            self._exits.close()
            if self._warm and self._sandbox:
                self._sandbox.enter(request["scratch"], request["disk_mb"])
            Runner(channel.makefile("rb"), channel.makefile("wb")).run(self._open_interpreter)
            code = 0
        except MemoryError:
            code = OUT_OF_MEMORY_EXIT
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(code)

    def _open_interpreter(self, job: Message) -> Interpreter:
        if self._warm is None:
            from grader.execution.kernel import KernelInterpreter

            return KernelInterpreter(job, self._sandbox.recipe if self._sandbox else None)
        move_in(job["home"])
        self._warm.prepare(job)
        silence()
        return self._warm


def main() -> None:
    """Reads two lines: how to run, and then, once the grader knows, which libraries to load."""
    gc.disable()
    receive = partial(next, map(json.loads, sys.stdin))
    setup = receive()
    try:
        server = _Server(socket.socket(fileno=setup["control"]), setup["engine"], setup["secrets"])
        if (libraries := receive(None)) is not None:
            server.serve(libraries)
    finally:
        remove(Path(setup["folder"]))
    os._exit(0)


if __name__ == "__main__":
    main()
