"""Reads answer variables, and remembers the moment at which each was read."""

import copy
import dis
import sys
from contextlib import suppress
from types import CodeType, FunctionType, ModuleType
from typing import Any

from grader import plain

_MAX_COPIED_BYTES = 1_000_000
_MAX_NAMES = 500
_IDLE_INSTRUCTIONS = {"RESUME", "NOP", "LOAD_CONST", "RETURN_VALUE", "RETURN_CONST", "POP_TOP"}


class Answers:
    def __init__(self, namespace: dict[str, Any]) -> None:
        self._namespace = namespace
        self._ipythons_names = set(namespace)
        self._unchanged: dict[str, tuple[object, str]] = {}
        self._moments: dict[str, dict[str, Any]] = {}
        self._used_in_functions: set[str] = set()

    def notice(self, statement: CodeType) -> None:
        """Learn which globals the functions in a statement use."""
        for constant in statement.co_consts:
            if isinstance(constant, CodeType):
                self._used_in_functions.update(constant.co_names)
                self.notice(constant)

    def read(self, variable: str) -> dict[str, Any]:
        if variable not in self._namespace:
            return {"state": "undefined"}
        value = self._namespace[variable]
        if _is_placeholder(value):
            return {"state": "placeholder"}
        data = plain.encode(value)
        self._unchanged[variable] = (value, repr(data))
        if callable(value):
            self._moments[variable] = self._snapshot()
        return {"state": "answered", "value": data, "callable": callable(value)}

    def changed_by(self, source: str) -> list[str]:
        """The answers, already read, that a cell has just changed."""
        changed = []
        for variable, (value, spelling) in list(self._unchanged.items()):
            now = self._namespace.get(variable)
            if now is value and variable not in source:
                continue
            if now is not value if callable(value) else repr(plain.encode(now)) != spelling:
                changed.append(variable)
                del self._unchanged[variable]
        return changed

    def function(self, variable: str) -> Any:
        """Put the globals back as they were when a function was read, and return it."""
        self._namespace.update(self._moments[variable])
        return self._namespace[variable]

    def names(self) -> list[str]:
        """The student's own variables, among which a misspelt answer may be."""
        return [
            name[:80]
            for name, value in self._namespace.items()
            if isinstance(name, str)
            and not name.startswith("_")
            and name not in self._ipythons_names
            and not isinstance(value, ModuleType)
            and not _is_placeholder(value)
        ][-_MAX_NAMES:]

    def _snapshot(self) -> dict[str, Any]:
        snapshot = dict(self._namespace)
        copies: dict[int, Any] = {}
        for name in sorted(self._used_in_functions & snapshot.keys()):
            # A later cell may change it in place. What cannot be copied is shared.
            with suppress(Exception):
                if _is_container(snapshot[name]):
                    snapshot[name] = copy.deepcopy(snapshot[name], copies)
        return snapshot


def _is_container(value: object) -> bool:
    is_data = isinstance(value, list | dict | set) or hasattr(type(value), "__array__")
    is_own_object = type(value).__module__ == "__main__" and hasattr(value, "__dict__")
    return (is_data or is_own_object) and sys.getsizeof(value) <= _MAX_COPIED_BYTES


def _is_placeholder(value: object) -> bool:
    """`...`, `None`, or a function with nothing in it yet."""
    if not isinstance(value, FunctionType):
        return value is None or value is Ellipsis
    code = value.__code__
    if code.co_names:
        return code.co_names == ("NotImplementedError",) and not any(
            "FAST" in step.opname for step in dis.get_instructions(code)
        )
    return all(
        step.opname in _IDLE_INSTRUCTIONS and step.argval in (None, Ellipsis)
        for step in dis.get_instructions(code)
        if step.opname != "RESUME"
    )
