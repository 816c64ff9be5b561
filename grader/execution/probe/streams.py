"""Standard output and error that survive being closed, and forward text in batches."""

import codecs
import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

Writer = Callable[[str, str], None]
"""Receives a stream's name and some text."""


class _Sink(io.RawIOBase):
    def __init__(self, name: str, streams: "Streams") -> None:
        self.name = name
        self._streams = streams
        self._decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
        self._pid = os.getpid()

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        if os.getpid() == self._pid:  # A forked child has no way to the report.
            self._streams.writer(self.name, self._decoder.decode(bytes(data)))
        return len(data)

    def fileno(self) -> int:
        return 1 if self.name == "stdout" else 2

    def close(self) -> None:
        pass


class _Buffer(io.BufferedWriter):
    def close(self) -> None:
        self.flush()  # A second real close would fail, and newer Pythons print that.


class Streams:
    """Replaces standard output and error while student code runs."""

    def __init__(self, writer: Writer) -> None:
        self.writer = writer
        self._ours: dict[str, io.TextIOWrapper] = {}

    def install(self) -> None:
        for name in ("stdout", "stderr"):
            buffer = _Buffer(_Sink(name, self), buffer_size=1 << 16)
            self._ours[name] = io.TextIOWrapper(buffer, "utf-8", errors="replace", newline="\n")
            setattr(sys, name, self._ours[name])
            setattr(sys, f"__{name}__", self._ours[name])

    @contextmanager
    def installed(self) -> Iterator[None]:
        """For a process that is the student's own, and gets its streams back."""
        before = {
            name: vars(sys)[name] for name in ("stdout", "stderr", "__stdout__", "__stderr__")
        }
        self.install()
        try:
            yield
        finally:
            vars(sys).update(before)

    def flush(self) -> None:
        """Pass on what was written. A stream that the student replaced stays while it works."""
        for name, ours in list(self._ours.items()):
            try:
                getattr(sys, name).flush()
                getattr(sys, name).write("")
                ours.flush()
            except Exception:
                self.install()
