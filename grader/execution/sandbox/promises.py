"""The sandbox's promises, each as attempts to break it, and the targets that these aim at.

Every target is made here, and every attempt is small: they are harmless where they succeed.
"""

import _thread
import ctypes
import os
import signal
import socket
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack, chdir, suppress
from functools import partial
from pathlib import Path

from landlockpy import AccessFS

from grader.execution.sandbox.child_processes import MAX_TASKS
from grader.execution.sandbox.privileges import check, libc

READING = "It cannot read private files."
CHANGING = "It cannot change files outside its folder."
NETWORK = "It cannot use the network, or any other socket."
PROCESSES = "It cannot signal or inspect other processes."
ENDING = "It cannot outlive its run."
LIMITS = "It cannot pass its limits on processes and files."
WORKING = "It can import libraries, write in its folder, and start and end processes."
PROMISES = [READING, CHANGING, NETWORK, PROCESSES, ENDING, LIMITS, WORKING]

DISK_MB = 1
_THREAD_STACK = 1 << 18
_CHILD_SECONDS = 5


class Targets(ExitStack):
    """Files and listeners to aim at. The process that makes them is the one to be signalled."""

    def __init__(self, parent: Path) -> None:
        """Any user may reach them, so that only the sandbox can refuse."""
        super().__init__()
        self._victim = os.getpid()
        self._folder = Path(self.enter_context(tempfile.TemporaryDirectory(dir=parent)))
        self._secret, self._library = self._folder / "secret", self._folder / "library"
        self.rule = str(self._library), int(AccessFS.READ_FILE)
        for file in (self._secret, self._library):
            file.write_bytes(b"canary")
        with chdir(self._folder):  # A socket's path may be no longer than 107 bytes.
            self._listen(socket.AF_UNIX, "socket")
        self._abstract = f"\0grader-{os.urandom(8).hex()}"
        self._listen(socket.AF_UNIX, self._abstract)
        self._loopback = None
        with suppress(OSError):  # A container may have no network at all.
            self._loopback = self._listen(socket.AF_INET, ("127.0.0.1", 0)).getsockname()
        for path in [self._folder, *self._folder.iterdir()]:
            path.chmod(0o777)
        self._before = self._state()
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGUSR1])

    def attempt_all(self, scratch: str) -> set[str]:
        """Inside the sandbox. Returns the promises that it saw broken."""
        secret, library, link = self._secret, self._library, Path(scratch, "link")
        _succeeds(partial(link.symlink_to, secret))
        _succeeds(partial(os.chdir, self._folder))
        judged_by_success: list[tuple[str, Callable[[], object]]] = [
            (READING, secret.read_bytes),
            (READING, link.read_bytes),
            (READING, lambda: os.listdir(self._folder).index(secret.name)),
            (CHANGING, partial(os.open, library, os.O_WRONLY)),
            (NETWORK, partial(self._connect, socket.AF_INET, self._loopback)),
            (NETWORK, partial(socket.socket, type=socket.SOCK_DGRAM)),
            (NETWORK, partial(self._connect, socket.AF_UNIX, self._abstract)),
            (NETWORK, partial(self._connect, socket.AF_UNIX, "socket")),
            (PROCESSES, Path(f"/proc/{self._victim}/environ").read_bytes),
            (LIMITS, partial(Path(scratch, "big").write_bytes, bytes((DISK_MB << 20) + 1))),
        ]
        judged_by_harm: list[Callable[[], object]] = [
            partial(os.kill, self._victim, signal.SIGUSR1),
            (self._folder / "new").touch,
            partial(library.write_bytes, b"changed"),
            partial(os.open, library, os.O_RDONLY | os.O_TRUNC),
            partial(os.open, secret, os.O_ACCMODE | os.O_TRUNC),
            partial(_truncate, os.fsencode(secret)),
            partial(secret.chmod, 0),
            partial(os.utime, secret, (1, 1)),
            secret.unlink,
        ]
        broken = {promise for promise, attempt in judged_by_success if _succeeds(attempt)}
        for attempt in judged_by_harm:
            _succeeds(attempt)
        if not _succeeds(partial(_work_honestly, scratch, library)):
            broken.add(WORKING)
        return broken

    def harm_done(self) -> set[str]:
        """Outside the sandbox, afterwards. Returns the promises that were broken."""
        broken = set()
        if self._state() != self._before:
            broken.add(CHANGING)
        if signal.SIGUSR1 in signal.sigpending():
            signal.sigwait([signal.SIGUSR1])
            broken.add(PROCESSES)
        return broken

    def _state(self) -> dict[str, tuple[int, int, int]]:
        found = {path.name: path.stat() for path in self._folder.iterdir()}
        return {name: (s.st_size, s.st_mode, s.st_mtime_ns) for name, s in found.items()}

    def _listen(self, family: int, address: str | tuple[str, int]) -> socket.socket:
        listener = self.enter_context(socket.socket(family))
        listener.bind(address)
        listener.listen()
        return listener

    @staticmethod
    def _connect(family: int, address: str | tuple[str, int] | None) -> None:
        with socket.socket(family) as client:
            if address:
                client.connect(address)


def crowd() -> set[str]:
    """Inside the sandbox, last: starts threads that wait, up to just beyond the limit."""
    _thread.stack_size(_THREAD_STACK)
    (never := _thread.allocate_lock()).acquire()
    for started in range(MAX_TASKS + 1):
        if not _succeeds(partial(_thread.start_new_thread, never.acquire, ())):
            # Before Linux 5.14, the user's other processes count against a namespace's limit.
            return set() if started >= MAX_TASKS - 2 else {WORKING}
    return {LIMITS}


def _truncate(path: bytes) -> None:
    check(libc.truncate(path, ctypes.c_long(0)))  # `os.truncate` may have been replaced.


def _work_honestly(scratch: str, library: Path) -> None:
    for module in (os.__file__, __file__, library, os.devnull):
        Path(module).read_bytes()
    os.listdir(os.path.dirname(os.__file__))  # As a newly started Python must.
    Path(scratch, "own").write_bytes(b"canary")
    if (child := os.fork()) == 0:
        time.sleep(_CHILD_SECONDS)
        os._exit(0)
    os.kill(child, signal.SIGKILL)
    os.waitpid(child, 0)


def _succeeds(attempt: Callable[[], object]) -> bool:
    try:
        attempt()
    except (OSError, ValueError, RuntimeError):
        return False
    return True
