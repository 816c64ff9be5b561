"""Prepares each Python that student code starts, such as a worker of joblib or of a pool.

A run has this folder on its `PYTHONPATH`, so Python imports this module by itself.
"""

import os
import sys
from contextlib import suppress
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location

_HERE = os.path.dirname(__file__)


def _import_grader() -> None:
    """By its file, because the folder around a checkout's package cannot be read."""
    package = os.path.normpath(os.path.join(_HERE, "..", "..", ".."))
    spec = spec_from_file_location("grader", os.path.join(package, "__init__.py"))
    if spec and spec.loader:
        sys.modules["grader"] = module_from_spec(spec)
        spec.loader.exec_module(sys.modules["grader"])


sys.path[:] = [path for path in sys.path if path != _HERE]
if os.environ.get("GRADER_PYTHON") == sys.version:  # The system's Python may be another.
    _libraries = os.environ["GRADER_LIBRARIES"].split(os.pathsep)
    sys.path += [path for path in _libraries if path and path not in sys.path]
    _import_grader()
    import_module("grader.execution.probe.adaptations").adapt_process()

# This Python may have a module of the same name, which ours has hidden.
_ours = sys.modules.pop(__name__)
with suppress(ModuleNotFoundError):
    import_module(__name__)
sys.modules.setdefault(__name__, _ours)
