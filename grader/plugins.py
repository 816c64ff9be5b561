"""Finds what other packages add through entry points."""

import os
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from grader.errors import GraderError

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

Item = TypeVar("Item")


class PluginError(GraderError):
    """A plug-in cannot be used. The message names its package, and the cure."""


class Registry(Mapping[str, Item]):
    """Plug-ins by name, and then what is built in. A plug-in is loaded when it is first used."""

    def __init__(
        self, group: str, built_in: Mapping[str, Item], adopt: Callable[[str, Any], Item]
    ) -> None:
        """`adopt` takes an entry point's name and object. It raises if that will not do."""
        self._group, self.built_in, self._adopt = group, built_in, adopt
        self._loaded: dict[str, Item] = {}

    def __getitem__(self, name: str) -> Item:
        if name not in self._entry_points:
            return self.built_in[name]
        if name not in self._loaded:
            self._loaded[name] = self._load(name)
        return self._loaded[name]

    def __contains__(self, name: object) -> bool:
        return name in self.built_in or name in self._entry_points

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys([*sorted(self._entry_points), *self.built_in]))

    def __len__(self) -> int:
        return len({*self._entry_points, *self.built_in})

    def package_of(self, name: str) -> str:
        """Empty for what is built in."""
        return _package(self._entry_points[name][0]) if name in self._entry_points else ""

    @cached_property
    def _entry_points(self) -> dict[str, list["EntryPoint"]]:
        if not _may_have_entries(self._group):
            return {}
        from importlib.metadata import entry_points

        found: dict[str, list[EntryPoint]] = {}
        for entry in entry_points(group=self._group):
            found.setdefault(entry.name.lower(), []).append(entry)
        return found

    def _load(self, name: str) -> Item:
        entry, *rivals = self._entry_points[name]
        lead = f"The package `{_package(entry)}` adds '{name}' to {self._group}"
        if name in self.built_in:
            raise PluginError(f"{lead}, but that name is built in. Uninstall it, or rename that.")
        if rivals:
            raise PluginError(f"{lead}, and so does `{_package(rivals[0])}`. Uninstall one.")
        try:
            return self._adopt(name, entry.load())
        except (Exception, SystemExit) as error:
            raise PluginError(
                f"{lead}, but {entry.value} cannot be used: {type(error).__name__}: {error}. "
                "Mend the package, or uninstall it."
            ) from None


def _package(entry: "EntryPoint") -> str:
    return entry.dist.name if entry.dist else entry.module


def _may_have_entries(group: str) -> bool:
    """A glance at the files, which is much quicker than `importlib.metadata`."""
    heading = f"[{group}]".encode()
    for folder in sys.path:
        with suppress(OSError):
            for name in os.listdir(folder or "."):
                if name.endswith((".dist-info", ".egg-info")):
                    path = os.path.join(folder, name, "entry_points.txt")
                    with suppress(OSError), open(path, "rb") as file:
                        if heading in file.read():
                            return True
    return False
