"""Acts on a library as soon as it is loaded, without making anyone load it."""

import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

Action = Callable[[Any], object]


class _Finder:
    """Lets Python's own finders do the work, and adds a step to what they find."""

    def __init__(self) -> None:
        self.actions: dict[str, dict[Action, None]] = {}

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in self.actions:
            return None
        others = sys.meta_path[sys.meta_path.index(self) + 1 :]
        spec = next(filter(None, (other.find_spec(name, path, target) for other in others)), None)
        if spec and spec.loader:
            execute = spec.loader.exec_module

            def execute_and_act(module: ModuleType) -> None:
                execute(module)
                for action in self.actions.get(module.__name__, ()):
                    action(module)

            vars(spec.loader)["exec_module"] = execute_and_act
        return spec


_finder = _Finder()


def after_import(name: str, action: Action) -> None:
    """Call `action` with the module: now if it is loaded, and otherwise once it is."""
    if module := sys.modules.get(name):
        action(module)
        return
    if _finder not in sys.meta_path:
        sys.meta_path.insert(0, _finder)
    _finder.actions.setdefault(name, {})[action] = None
