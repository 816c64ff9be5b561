"""Carries the messages of `multiprocessing.Manager` over named pipes in the run's own folder.

A manager would use a socket, and the sandbox lets nothing connect to one.
"""

import os
import select
from contextlib import ExitStack
from multiprocessing.connection import (
    Client,
    Connection,
    Listener,
    answer_challenge,
    deliver_challenge,
)
from typing import Any

_NAME_BYTES = 16
_ENDING = ".manager"


class _Duplex:
    """Two pipes that act as one connection."""

    def __init__(self, reader: "Connection[Any, Any]", writer: "Connection[Any, Any]") -> None:
        self._ends = reader, writer
        self.recv, self.recv_bytes = reader.recv, reader.recv_bytes
        self.send, self.send_bytes = writer.send, writer.send_bytes

    def close(self) -> None:
        for end in self._ends:
            end.close()


class _PipeListener:
    """A client makes two pipes, and writes their name into this one."""

    def __init__(self) -> None:
        self.address = os.path.join(os.environ["GRADER_HOME"], _new_name() + _ENDING)
        os.mkfifo(self.address)
        self._names = _open(self.address, os.O_RDWR)

    def accept(self) -> _Duplex:
        name = os.read(self._names.fileno(), _NAME_BYTES).decode()
        up, down = _pipes(self.address, name)
        return _Duplex(_open(up, os.O_RDONLY), _open(down, os.O_WRONLY))

    def close(self) -> None:
        self._names.close()
        os.unlink(self.address)


def use_pipes(managers: Any) -> None:
    managers.listener_client["pickle"] = _listen, _connect


def _listen(address: Any = None, **options: Any) -> Any:
    return _PipeListener() if address is None else Listener(address, **options)


def _connect(address: Any, authkey: bytes) -> Any:
    if not str(address).endswith(_ENDING):
        return Client(address, authkey=authkey)
    name = _new_name()
    up, down = _pipes(address, name)
    with ExitStack() as tidy:
        listener = tidy.enter_context(_open(address, os.O_WRONLY))
        for pipe in (up, down):
            os.mkfifo(pipe)
            tidy.callback(os.unlink, pipe)
        reader = _open(down, os.O_RDONLY)
        with _open(up, os.O_RDWR):  # The writing end can be opened only while there is a reader.
            writer = _open(up, os.O_WRONLY)
        os.write(listener.fileno(), name.encode())
        # Until the manager speaks, or has gone.
        events = select.poll()
        events.register(reader, select.POLLIN)
        events.register(listener, select.POLLERR)
        events.poll()
    connection: Any = _Duplex(reader, writer)
    answer_challenge(connection, authkey)
    deliver_challenge(connection, authkey)
    return connection


def _open(path: str, flags: int) -> "Connection[Any, Any]":
    """Does not wait for the other end, whose process may have been ended meanwhile."""
    descriptor = os.open(path, flags | os.O_NONBLOCK)
    os.set_blocking(descriptor, True)
    return Connection(descriptor)


def _pipes(address: str, name: str) -> tuple[str, str]:
    return f"{address}.{name}.up", f"{address}.{name}.down"


def _new_name() -> str:
    return os.urandom(_NAME_BYTES // 2).hex()
