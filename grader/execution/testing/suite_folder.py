"""Lays a suite out as files, in a folder that no student's process can read."""

import json
from collections.abc import Mapping
from pathlib import Path

from grader.execution.plan import Suite
from grader.files import on_disk

SETTINGS = "suite.json"
DATA = "given"


def write_suite(folder: Path, suite: Suite, data: Mapping[str, bytes]) -> None:
    """`data` holds the assignment's files, which tests read in place of the student's copy."""
    names = {part for test in suite.tests for part in test.split(".")}
    options = {
        "python_functions": " ".join(sorted({test.rpartition(".")[2] for test in suite.tests})),
        "python_classes": " ".join(sorted(names)),
        "filterwarnings": "ignore::pytest.PytestUnknownMarkWarning",
    }
    settings = {"modules": suite.modules, "parameters": suite.parameters}
    files = {
        "reference/__init__.py": b"",
        **suite.files,
        **{f"{DATA}/{name}": content for name, content in data.items()},
        SETTINGS: json.dumps(settings).encode(),
        "pytest.ini": "\n".join(["[pytest]", *(f"{k} = {v}" for k, v in options.items())]).encode(),
    }
    (folder / DATA).mkdir(parents=True)
    for name, content in files.items():
        path = folder / on_disk(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
