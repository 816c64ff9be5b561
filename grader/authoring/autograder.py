"""Builds a Gradescope autograder: two scripts, a wheel of this package, and one assignment."""

import csv
import io
from pathlib import Path

from grader.course.key import Key
from grader.files import write_whole, zipped
from grader.identity.people import RosterRow
from grader.wheel import wheel

_PACKAGE = Path(__file__).parents[1]
_SCRIPTS = ("setup.sh", "run_autograder")


def write_autograder(key: Key, out: Path, people: list[RosterRow]) -> Path:
    """It goes beside the handout's folder, never in it: it holds the answers."""
    root, assignment = key.assignment.course, key.assignment
    files = {name: (_PACKAGE / "authoring" / "templates" / name).read_bytes() for name in _SCRIPTS}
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
    path = out.resolve().with_name(f"{assignment.id}-autograder.zip")
    write_whole(path, zipped(files, executable=_SCRIPTS))
    return path
