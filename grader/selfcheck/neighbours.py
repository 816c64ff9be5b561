"""The files that a student's work may use: whatever is in its folder."""

import os
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

_MAX_LISTED = 10_000
_MAX_FILES = 2_000
_MAX_BYTES = 200_000_000
_MAX_UNNAMED_BYTES = 30_000_000
_NEVER_USED = ("__pycache__", "node_modules", ".report.html")


def files_beside(file: Path, code: str) -> dict[str, bytes]:
    """Code can build a path in any way, so everything is taken that there is room for.

    The folder may be a whole home. Then the files that the code names come first, then the nearest.
    """

    def is_unnamed(name: str) -> bool:
        return Path(name).stem not in code

    sizes = dict(islice(_listing(file.parent), _MAX_LISTED))
    files: dict[str, bytes] = {}
    total = 0
    for name in sorted(sizes, key=lambda name: (is_unnamed(name), name.count("/"), sizes[name])):
        room = _MAX_UNNAMED_BYTES if is_unnamed(name) else _MAX_BYTES
        if len(files) < _MAX_FILES and total + sizes[name] <= room:
            with suppress(OSError):
                files[name] = (file.parent / name).read_bytes()
                total += sizes[name]
    return files


def _listing(root: Path) -> Iterator[tuple[str, int]]:
    """Names and sizes, the top folder's first."""
    folders = deque([root])
    for _ in range(_MAX_LISTED):
        if not folders:
            return
        with suppress(OSError), os.scandir(folders.popleft()) as entries:
            for entry in entries:
                path = Path(entry)
                if entry.name.startswith(".") or entry.name.endswith(_NEVER_USED):
                    continue
                if entry.is_file():
                    yield path.relative_to(root).as_posix(), entry.stat().st_size
                elif entry.is_dir(follow_symlinks=False) and not _is_environment(path):
                    folders.append(path)


def _is_environment(folder: Path) -> bool:
    return any(os.path.exists(folder / name) for name in ("pyvenv.cfg", "conda-meta"))
