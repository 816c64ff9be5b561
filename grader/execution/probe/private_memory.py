"""Keeps a run's semaphores and shared memory in its own folder (Linux).

The C library puts them in /dev/shm, which all users share and the sandbox therefore withholds.
"""

import _multiprocessing
import ctypes
import mmap
import os
from importlib import import_module
from typing import Any, Self

_SEMAPHORE_BYTES = 64
_MAP_FIXED = 0x10

_libc = ctypes.CDLL(None, use_errno=True)
_libc.mmap.restype = ctypes.c_void_p
_libc.mmap.argtypes = [ctypes.c_void_p, ctypes.c_size_t, *3 * [ctypes.c_int], ctypes.c_long]
_libc.sem_init.argtypes = [ctypes.c_void_p, ctypes.c_int, ctypes.c_uint]
_SystemSemaphore: Any = _multiprocessing.SemLock


class _Semaphore(_SystemSemaphore):  # type: ignore[misc]
    """One with a name lies in a file, where a newly started Python can find it."""

    name: str | None = None
    page: mmap.mmap
    """Its memory, which is given back when the semaphore goes."""

    def __new__(cls, kind: int, value: int, maxvalue: int, name: str, unlink: bool) -> Self:
        semaphore = cls._mapped(kind, maxvalue, None if unlink else name, os.O_CREAT | os.O_EXCL)
        if not 0 <= value <= cls.SEM_VALUE_MAX or _libc.sem_init(semaphore.handle, 1, value):
            raise ValueError(f"a semaphore cannot start at {value}")
        return semaphore

    @classmethod
    def _rebuild(cls, _handle: int, kind: int, maxvalue: int, name: str) -> Self:
        return cls._mapped(kind, maxvalue, name, 0)

    @classmethod
    def _mapped(cls, kind: int, maxvalue: int, name: str | None, flags: int) -> Self:
        page = mmap.mmap(-1, _SEMAPHORE_BYTES)
        address = ctypes.addressof(ctypes.c_char.from_buffer(page))
        if name is not None:
            _map_file(address, _open(name, os.O_RDWR | flags))
        semaphore: Self = super()._rebuild(address, kind, maxvalue, None)
        semaphore.name, semaphore.page = name, page
        return semaphore


def keep_memory_private() -> None:
    vars(_multiprocessing).update(SemLock=_Semaphore, sem_unlink=_unlink)
    vars(import_module("_posixshmem")).update(shm_open=_open, shm_unlink=_unlink)


def _map_file(address: int, descriptor: int) -> None:
    """Python's `mmap` would keep the file open, and a run may have only so many."""
    try:
        os.ftruncate(descriptor, _SEMAPHORE_BYTES)
        how = mmap.PROT_READ | mmap.PROT_WRITE, mmap.MAP_SHARED | _MAP_FIXED
        if _libc.mmap(address, _SEMAPHORE_BYTES, *how, descriptor, 0) != address:
            raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    finally:
        os.close(descriptor)


def _open(path: str, flags: int, mode: int = 0o600) -> int:
    return os.open(_file(path), flags, mode)


def _unlink(path: str) -> None:
    os.unlink(_file(path))


def _file(name: str) -> str:
    return os.path.join(os.environ["GRADER_HOME"], f".shared-{name.lstrip('/')}")
