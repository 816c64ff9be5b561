"""Which software a run happens under."""

import hashlib
import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from grader.execution.environment import package_folders

PACKAGE = Path(__file__).parents[1]


def installed_libraries() -> dict[str, str]:
    """From the folders' names, which is a hundred times quicker than reading their metadata."""
    folders = filter(os.path.isdir, package_folders())
    names = sorted(
        name for folder in folders for name in os.listdir(folder) if name.endswith(".dist-info")
    )
    return {
        name.lower(): version
        for name, _, version in (n.removesuffix(".dist-info").partition("-") for n in names)
    }


@cache
def own_code(folder: str = "") -> str:
    paths = (PACKAGE / folder).rglob("*.*")
    return files_digest(
        p for p in paths if p.suffix != ".pyc" and "bundled" not in p.relative_to(PACKAGE).parts
    )


def files_digest(paths: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in sorted(path for path in paths if path.is_file()):
        digest.update(os.fsencode(path.name) + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()
