"""Fills a test's parameters: from the givens, and then from the student's variables."""

import os
import tempfile
from collections.abc import Callable, Iterable
from functools import cache, partial
from pathlib import Path
from types import ModuleType
from typing import Any

import pytest

from grader.execution.testing.tests_end import InstructorEnd
from grader.values.plain.exact import ExactCodec


class Fixtures:
    """A pytest plugin. A fixture in the tests' own files comes before any of these."""

    TOOLS = ("student", "student_module", "credit")

    end: InstructorEnd
    givens: dict[str, Any]
    """Still encoded, so that each test gets a copy of its own."""
    share: float
    """What the present case earns if it passes."""

    def __init__(self, data_folder: Path) -> None:
        self._data_folder = data_folder

    def for_parameters(self, parameters: Iterable[str]) -> ModuleType:
        """Another plugin, with a fixture for each."""
        plugin = ModuleType("parameters")
        for name in (*parameters, *self.TOOLS):
            setattr(plugin, f"fill_{name}", pytest.fixture(name=name)(self._filler(name)))
        return plugin

    def filling(self) -> Callable[[str], Any]:
        """Gives the parameters and `TOOLS` by name, for one case that runs without pytest's."""
        return cache(self._value)

    def _filler(self, name: str) -> Callable[..., Any]:
        return lambda: self._value(name)

    def _value(self, name: str) -> Any:
        if name == "student":
            return self.end.ask("globals")
        if name == "student_module":
            return partial(self.end.ask, "import")
        if name == "credit":
            return self._grant
        if name == "data_folder":
            return self._data_folder
        if name in self.givens:
            return ExactCodec().decode(self.givens[name])
        return self.end.ask("variable", name)

    def _grant(self, share: float) -> None:
        if not 0 <= (share := float(share)) <= 1:
            raise ValueError(f"credit takes a share from 0 to 1, and not {share}")
        self.share = share

    @pytest.fixture
    def tmp_path(self) -> Path:
        """Where the student's code can read and write too."""
        folder = Path(tempfile.mktemp(dir=os.environ["HOME"]))
        folder.mkdir()
        return folder
