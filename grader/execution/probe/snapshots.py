"""Copies of a student's globals, so that what runs later cannot change what a function sees."""

import copy
import sys
from collections.abc import Iterator
from contextlib import suppress
from types import CodeType, FunctionType
from typing import Any

_WRAPPED = ("__wrapped__", "pyfunc", "func", "__func__")


def snapshot(namespace: dict[str, Any], max_bytes: float) -> dict[str, Any]:
    """All the globals, with copies of the data that functions use. The rest is shared."""
    copied = dict(namespace)
    used = {name for value in copied.values() for name in _globals_of(value, namespace)}
    copies: dict[int, Any] = {}
    for name in sorted(used & copied.keys()):
        with suppress(Exception):
            if _is_changeable(copied[name], namespace) and sys.getsizeof(copied[name]) <= max_bytes:
                copied[name] = copy.deepcopy(copied[name], copies)
    return copied


def _globals_of(value: Any, namespace: dict[str, Any], depth: int = 0) -> Iterator[str]:
    if isinstance(value, FunctionType) and value.__globals__ is namespace:
        yield from _names_in(value.__code__)
    if depth > 3 or not (callable(value) or isinstance(value, classmethod)):
        return
    inner = []
    with suppress(Exception):
        if not isinstance(value, type):
            inner = [getattr(value, name, None) for name in _WRAPPED]
        elif value.__module__ == namespace.get("__name__"):
            inner = list(vars(value).values())
    for function in inner:
        yield from _globals_of(function, namespace, depth + 1)


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)


def _is_changeable(value: object, namespace: dict[str, Any]) -> bool:
    module = type(value).__module__
    is_data = isinstance(value, list | dict | set) or hasattr(type(value), "__array__")
    is_own_object = module == namespace.get("__name__") and hasattr(value, "__dict__")
    return is_data or is_own_object or module.startswith(("random", "numpy.random", "collections"))
