"""An automated exercise grader."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from grader.course.key import answer_key as answer_key
    from grader.course.loader import load_assignment as load_assignment
    from grader.course.loader import load_course as load_course
    from grader.errors import GraderError as GraderError
    from grader.grading.batch import grade as grade

# Loaded on first use: the command line and the processes that run student code need none of them.
_HOMES = {
    "GraderError": "grader.errors",
    "answer_key": "grader.course.key",
    "grade": "grader.grading.batch",
    "load_assignment": "grader.course.loader",
    "load_course": "grader.course.loader",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'grader' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
