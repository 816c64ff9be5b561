"""Makes a wheel of this package from its installed files, with no network and no build tools.

It holds no course, not even the bundled one: an instructor may have added answers to that.
"""

import base64
import hashlib
from importlib.metadata import distribution
from pathlib import Path

from grader.files import zipped

_DISTRIBUTION = "exercise-grader"
_PACKAGE = Path(__file__).parent
_LEFT_OUT = ("__pycache__", "bundled", ".")
_WHEEL = b"Wheel-Version: 1.0\nGenerator: grader\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def wheel_name() -> str:
    return f"{_stem()}-py3-none-any.whl"


def requirements() -> list[str]:
    """What installing the wheel brings with it, as for pip."""
    return distribution(_DISTRIBUTION).requires or []


def wheel() -> dict[str, bytes]:
    """The one file, by its name. The same package always gives the same bytes."""
    names = (path.relative_to(_PACKAGE) for path in _PACKAGE.rglob("*") if path.is_file())
    kept = (name for name in names if not any(part.startswith(_LEFT_OUT) for part in name.parts))
    files = {
        f"grader/{name}": (_PACKAGE / name).read_bytes()
        for name in sorted(name.as_posix() for name in kept)
    }
    info, installed = f"{_stem()}.dist-info", distribution(_DISTRIBUTION)
    for name in ("METADATA", "entry_points.txt"):
        files[f"{info}/{name}"] = (installed.read_text(name) or "").encode()
    files[f"{info}/WHEEL"] = _WHEEL
    record = [f"{file},sha256={_hash(content)},{len(content)}\n" for file, content in files.items()]
    files[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()
    return {wheel_name(): zipped(files)}


def _stem() -> str:
    return f"exercise_grader-{distribution(_DISTRIBUTION).version}"


def _hash(content: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
