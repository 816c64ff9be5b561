"""Starts runs as forks of the warm process (Linux)."""

import json
import os
import select
import signal
import socket
import subprocess
import threading
from contextlib import suppress

from seccompy.notify import Listener

from grader.execution.environment import clean_environment, python_command
from grader.execution.launcher import EngineError, Launcher, Process, SuiteWithData
from grader.execution.plan import Engine
from grader.execution.sandbox import child_processes
from grader.execution.sandbox.support import SandboxProof, run_canary
from grader.execution.scratch import Scratch

_CHUNK = 1 << 18


class ForkLauncher(Launcher):
    """Starts the warm process, and asks it for a fork for each run."""

    def __init__(
        self,
        engine: Engine,
        secrets: list[str] | None,
        disposable: bool,
        suite: SuiteWithData | None = None,
    ) -> None:
        """`secrets` are the paths to hide from student code; None turns the sandbox off."""
        super().__init__(suite)
        self._engine, self._disposable, self._runs_tests = engine, disposable, bool(suite)
        self._prover = self
        self._proof: SandboxProof | None = None
        self._secrets = None if secrets is None else [*secrets, str(self.folder)]
        self._lock = threading.Lock()
        self._has_runs = False
        self._start_server()

    def preload(self, libraries: list[str]) -> None:
        self._libraries = libraries
        self._tell(libraries)

    def prove_sandbox(self) -> str | None:
        if self._secrets is None:
            return None
        if self._prover is not self:
            return self._prover.prove_sandbox()
        with self._lock:
            self._proof = self._proof or run_canary(self.folder, self._secrets, self._disposable)
        return self._proof.require()

    def start(self, scratch: Scratch, disk_mb: int, wire: socket.socket | None = None) -> Process:
        request = json.dumps(
            {"scratch": str(scratch.root), "disk_mb": disk_mb, "back_end": self.prove_sandbox()}
        ).encode()
        channel, their_channel = socket.socketpair()
        line, their_line = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with self._lock, their_channel, their_line, suppress(ConnectionError):
            self._has_runs = True
            if self._server.poll() is not None and not self.closed:
                self._control.close()
                self._start_server()
                self._tell(self._libraries)
            sockets = filter(None, (their_channel, their_line, wire))
            socket.send_fds(self._control, [request], [one.fileno() for one in sockets])
        return _Fork(channel, line)

    def _new_for_tests(self, suite: SuiteWithData) -> Launcher:
        launcher = ForkLauncher(self._engine, self._secrets, self._disposable, suite)
        launcher._prover = self
        launcher.preload([])
        return launcher

    def close(self) -> None:
        self.closed = True
        with self._lock:
            self._control.close()
            assert self._server.stdin is not None
            with suppress(OSError):
                self._server.stdin.close()
        try:
            self._server.wait(timeout=5 if self._has_runs else 0)
        except subprocess.TimeoutExpired:  # Still loading libraries that nobody needs.
            self._server.kill()
            self._server.wait()
        super().close()

    def _start_server(self) -> None:
        self._control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        home = self.folder / "home"
        home.mkdir(parents=True, exist_ok=True)
        with theirs, self._log.open("ab") as log:
            self._server = subprocess.Popen(
                python_command("grader.execution.fork_server"),
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=log,
                cwd=home,
                env=clean_environment(home),
                pass_fds=[theirs.fileno()],
                start_new_session=True,  # So that it outlives a killed grader, and cleans up.
            )
            setup = {"engine": self._engine, "secrets": self._secrets, "folder": str(self.folder)}
            self._tell(setup | {"control": theirs.fileno(), "runs_tests": self._runs_tests})

    def _tell(self, message: object) -> None:
        assert self._server.stdin is not None
        with suppress(BrokenPipeError):  # The next run finds that the server has gone.
            self._server.stdin.write(json.dumps(message).encode() + b"\n")
            self._server.stdin.flush()


class _Fork(Process):
    def __init__(self, channel: socket.socket, line: socket.socket) -> None:
        self._channel, self._line = channel, line
        self._unsent = memoryview(b"")
        greeting, descriptors, _, _ = socket.recv_fds(line, 32, 1, socket.MSG_CMSG_CLOEXEC)
        if not greeting.startswith(b"pid "):
            channel.close()
            line.close()
            raise EngineError("the warm process did not start a run")
        self._pid = int(greeting.removeprefix(b"pid "))
        self._listener = Listener(descriptors[0]) if descriptors else None
        self._events = select.poll()
        for descriptor in (channel.fileno(), line.fileno(), *descriptors):
            self._events.register(descriptor, select.POLLIN)
        channel.setblocking(False)

    def send(self, data: bytes) -> None:
        self._unsent = memoryview(bytes(self._unsent) + data)
        self._send_some()

    def receive(self, timeout: float) -> bytes | None:
        ready = dict(self._events.poll(timeout * 1000))
        if self._listener and ready.get(self._listener.fileno(), 0) & select.POLLIN:
            child_processes.answer(self._listener, self._pid)
        if self._unsent:
            self._send_some()
        try:
            return self._channel.recv(_CHUNK) or None
        except BlockingIOError:
            return None if self._line.fileno() in ready else b""
        except ConnectionError:
            return None

    def members(self) -> list[int]:
        return child_processes.members(self._pid)

    def end(self) -> int:
        with self._line, self._channel:
            try:
                self._line.shutdown(socket.SHUT_WR)
                return int(self._line.recv(32))
            except (OSError, ValueError):
                with suppress(ProcessLookupError):
                    os.killpg(self._pid, signal.SIGKILL)
                raise EngineError("the warm process was killed") from None
            finally:
                if self._listener:
                    self._listener.close()

    def _send_some(self) -> None:
        with suppress(BlockingIOError, ConnectionError):
            self._unsent = self._unsent[self._channel.send(self._unsent) :]
        self._events.modify(self._channel, select.POLLIN | (select.POLLOUT if self._unsent else 0))
