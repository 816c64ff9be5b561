"""Builds a Gradescope autograder: two scripts, a wheel of this package, and one assignment."""

import csv
import io
import math
from pathlib import Path

from grader.course.key import Key
from grader.course.model import Assignment
from grader.execution.observe import longest_seconds
from grader.files import write_whole, zipped
from grader.identity.people import RosterRow
from grader.wheel import wheel

_PACKAGE = Path(__file__).parents[1]
_SCRIPTS = ("setup.sh", "run_autograder")
# What Gradescope gives by default, what the grader itself needs, and the most that can be set.
_CPU_SHARE, _OWN_SECONDS, _MAX_MINUTES = 0.5, 120, 40


def timeout_minutes(assignment: Assignment) -> int:
    """What Gradescope must allow, so that only the assignment's own limits stop a submission."""
    runs = 2 if assignment.varies else 1  # It may be run again on other numbers.
    if any(part.question.collects == "tests" for part in assignment.parts):
        runs *= 2  # Hidden tests between the cells have a run of their own.
    seconds = runs * longest_seconds(assignment.limits.total_seconds) / _CPU_SHARE + _OWN_SECONDS
    return min(10 * math.ceil(seconds / 600), _MAX_MINUTES)


def write_autograder(key: Key, out: Path, people: list[RosterRow]) -> Path:
    """It goes beside the handout's folder, never in it: it holds the answers."""
    root, assignment = key.assignment.course, key.assignment
    files = {name: (_PACKAGE / "authoring" / "templates" / name).read_bytes() for name in _SCRIPTS}
    minutes = b"%d" % timeout_minutes(assignment)
    files["run_autograder"] = files["run_autograder"].replace(b"@MINUTES@", minutes)
    files |= {
        f"course/{path.relative_to(root).as_posix()}": path.read_bytes()
        for path in assignment.sources()
    }
    files |= wheel()
    if people:
        text = io.StringIO()
        emails = (
            (person.id, next((id.value for id in person.ids if "@" in id.value), ""))
            for person in people
        )
        csv.writer(text).writerows([("id", "email"), *emails])
        files["roster.csv"] = text.getvalue().encode()
    if assignment.packages:
        files["requirements.txt"] = "\n".join(assignment.packages).encode()
    path = out.resolve().with_name(f"{assignment.id}-autograder.zip")
    write_whole(path, zipped(files, executable=_SCRIPTS))
    return path
