"""Starts each run as a new process: the way for macOS and Windows, which have no sandbox."""

import queue
import socket
import subprocess
import threading
from contextlib import suppress

import psutil

from grader.execution.environment import clean_environment, inheriting, python_command
from grader.execution.launcher import SUITE_FOLDER, Launcher, Process, SuiteWithData
from grader.execution.scratch import Scratch

_CHUNK = 1 << 18


class SpawnLauncher(Launcher):
    """Starts a new Python process for each run."""

    def preload(self, libraries: list[str]) -> None:
        """Nothing is shared between runs."""

    def _new_for_tests(self, suite: SuiteWithData) -> Launcher:
        return SpawnLauncher(suite)

    def start(self, scratch: Scratch, disk_mb: int, wire: socket.socket | None = None) -> Process:
        descriptor, suite = wire.fileno() if wire else None, self.folder / SUITE_FOLDER
        arguments = [str(descriptor or ""), str(suite) if suite.exists() else ""]
        with self._log.open("ab") as log:
            return _Spawned(
                subprocess.Popen(
                    [*python_command("grader.execution.spawn_main"), *arguments],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=log,
                    bufsize=0,
                    cwd=scratch.home,
                    env=clean_environment(scratch.home),
                    start_new_session=True,  # Ctrl-C is for the grader, not for student code.
                    **inheriting(descriptor),
                )
            )


class _Spawned(Process):
    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        self._process = process
        self._tree = psutil.Process(process.pid)
        self._chunks: queue.Queue[bytes] = queue.Queue()
        # A thread, because Windows cannot wait on a pipe with a time limit.
        threading.Thread(target=self._pump, daemon=True).start()

    def send(self, data: bytes) -> None:
        assert self._process.stdin is not None
        unsent = memoryview(data)
        with suppress(OSError):
            while unsent:
                unsent = unsent[self._process.stdin.write(unsent) :]

    def receive(self, timeout: float) -> bytes | None:
        try:
            return self._chunks.get(timeout=timeout) or None
        except queue.Empty:
            return b""

    def members(self) -> list[int]:
        try:
            return [self._tree.pid, *(child.pid for child in self._tree.children(recursive=True))]
        except psutil.Error:
            return []

    def end(self) -> int:
        for pid in self.members():
            with suppress(psutil.Error):
                psutil.Process(pid).kill()
        assert self._process.stdin is not None
        self._process.stdin.close()
        return self._process.wait()

    def _pump(self) -> None:
        assert self._process.stdout is not None
        with self._process.stdout as output:
            while chunk := output.read(_CHUNK):
                self._chunks.put(chunk)
        self._chunks.put(b"")
