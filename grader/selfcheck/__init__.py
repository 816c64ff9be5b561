"""`check()`, for a student's notebook. This module loads in no time, and the rest on first use."""

import os
import sys
from typing import TYPE_CHECKING

from grader.execution.probe.figures import FigureKeeper

if TYPE_CHECKING:
    from grader.selfcheck.checked import Checked

_IS_GRADING = "GRADER_IS_GRADING" in os.environ
_figures = FigureKeeper(lambda: 0)
if not _IS_GRADING:
    _figures.start_keeping()


def check(name: str | None = None, *, solution: bool = False) -> "Checked | None":
    """Check one exercise, or show your progress on the whole assignment.

    `name` is an exercise's id or the assignment's. `solution=True` shows the worked solution too,
    where there is one. Your variables and random state stay as they are.
    """
    if _IS_GRADING:
        return None
    try:
        from grader.selfcheck.live import check_live

        return check_live(sys._getframe(1).f_globals, name, solution, _figures)
    except KeyboardInterrupt:
        print("The check was interrupted.")
    except Exception as error:
        from grader.errors import GraderError

        is_expected = isinstance(error, GraderError)
        print(error if is_expected else f"The check itself failed, not your work: {error!r}")
    return None
