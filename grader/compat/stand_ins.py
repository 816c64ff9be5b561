"""Takes the place of the old tool in a student's process, so that its lines do no harm."""

import os
import random
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

PACKAGES = {
    "nbgrader": ("nose",),
    "otter": ("nose", "otter"),
    "okpy": ("nose", "otter", "client", "gofer", "okgrade", "gradememaybe"),
}
"""What the notebooks of each tool import from it."""


def before_cell(tool: str, seed: int | None = None) -> None:
    """Otter's `seed` starts the random numbers again in every cell."""
    if not any(isinstance(finder, _StandIns) for finder in sys.meta_path):
        sys.meta_path.insert(0, _StandIns(PACKAGES[tool]))
        if tool == "nbgrader":
            os.environ["NBGRADER_EXECUTION"] = "autograde"
    if seed is not None:
        random.seed(seed)
        import_module("numpy.random").seed(seed)


class _Inert(ModuleType):
    """Any attribute of it, and any call, gives itself. A notebook shows nothing for it."""

    def __getattr__(self, name: str) -> "_Inert":
        if name.startswith("_"):
            raise AttributeError(name)
        return self

    def __call__(self, *_arguments: object, **_options: object) -> "_Inert":
        return self

    def _ipython_display_(self) -> None:
        pass

    def __repr__(self) -> str:
        return ""


class _StandIns:
    """Finds and makes the modules, whether or not the real ones are installed."""

    def __init__(self, packages: Sequence[str]) -> None:
        self._packages = packages

    def find_spec(self, name: str, *_where: Any) -> ModuleSpec | None:
        package = name.partition(".")[0]
        if package not in self._packages or os.path.isfile(f"{package}.py"):
            return None
        if package == "nose" and name not in ("nose", "nose.tools"):
            return None
        return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> ModuleType | None:
        return None if spec.name.startswith("nose") else _Inert(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        if module.__name__ == "nose":
            import_module("nose.tools")
        elif module.__name__ == "nose.tools":
            tools = import_module("grader.compat.nose_tools")
            vars(module).update({name: getattr(tools, name) for name in tools.__all__})
