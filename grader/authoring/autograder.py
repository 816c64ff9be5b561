"""Builds a Gradescope autograder: two scripts, a wheel of this package, and one assignment."""

import base64
import csv
import hashlib
import io
import math
import zipfile
from importlib.metadata import distribution
from pathlib import Path

from grader.course.key import Key
from grader.course.model import Assignment
from grader.execution.observe import longest_seconds
from grader.files import write_whole
from grader.identity.people import RosterRow

_PACKAGE = Path(__file__).parents[1]
_SCRIPTS = ("setup.sh", "run_autograder")
# What Gradescope gives by default, what the grader itself needs, and the most that can be set.
_CPU_SHARE, _OWN_SECONDS, _MAX_MINUTES = 0.5, 120, 40
_WHEEL = b"Wheel-Version: 1.0\nGenerator: grader\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def timeout_minutes(assignment: Assignment) -> int:
    """What Gradescope must allow, so that only the assignment's own limits stop a submission."""
    runs = 2 if assignment.varies else 1  # It may be run again on other numbers.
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
    files |= _wheel()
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
    write_whole(path, _zipped(files))
    return path


def _wheel() -> dict[str, bytes]:
    """From the installed package, which needs no build tools, and without the bundled course."""
    installed = distribution("exercise-grader")
    name = f"exercise_grader-{installed.version}"
    files = {
        path.relative_to(_PACKAGE.parent).as_posix(): path.read_bytes()
        for path in sorted(_PACKAGE.rglob("*"))
        if path.is_file() and not {"__pycache__", "bundled"} & {*path.relative_to(_PACKAGE).parts}
    }
    files[f"{name}.dist-info/METADATA"] = (installed.read_text("METADATA") or "").encode()
    files[f"{name}.dist-info/WHEEL"] = _WHEEL
    record = [f"{file},sha256={_hash(content)},{len(content)}\n" for file, content in files.items()]
    files[f"{name}.dist-info/RECORD"] = "".join([*record, f"{name}.dist-info/RECORD,,\n"]).encode()
    return {f"{name}-py3-none-any.whl": _zipped(files)}


def _hash(content: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()


def _zipped(files: dict[str, bytes]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (0o100755 if name in _SCRIPTS else 0o100644) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return content.getvalue()
