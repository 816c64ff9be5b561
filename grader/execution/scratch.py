"""The folder in which one run may write."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

MAX_FILES = 10_000
ROOT_FOLDERS = Path("/var/cache/exercise-grader")
"""The sandbox may move a run's folder into one of the folders in here, and leave a link to it."""


class Scratch:
    """A run's own folder, which is removed when the run ends."""

    def __init__(self, parent: Path, files: Mapping[str, bytes]) -> None:
        self.root = Path(tempfile.mkdtemp(dir=parent))
        self.work, self.home = self.root / "work", self.root / "home"
        self.home.mkdir()
        self.work.mkdir()
        for name, content in files.items():
            path = self.work / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        self._given = sum(map(len, files.values()))

    def written(self) -> float:
        """Bytes added since the start; infinite if the folder is too crowded, deep or hidden."""
        total, entries, folders = 0, 0, [str(self.root)]
        while folders:
            try:
                with os.scandir(folders.pop()) as listing:
                    for entry in listing:
                        entries += 1
                        if entries > MAX_FILES:
                            return float("inf")
                        if entry.is_dir(follow_symlinks=False):
                            folders.append(entry.path)
                        else:
                            total += _size(entry)
            except (FileNotFoundError, NotADirectoryError):
                continue
            except OSError:
                return float("inf")
        return total - self._given


def _size(entry: os.DirEntry[str]) -> int:
    try:
        return entry.stat(follow_symlinks=False).st_size
    except FileNotFoundError:
        return 0


def remove(folder: Path) -> None:
    remove_twins(folder)
    if folder.is_symlink():
        folder.unlink(missing_ok=True)
    else:
        _remove(folder)


def remove_twins(folder: Path) -> None:
    """What the sandbox has made under the same path in its own root folders."""
    with suppress(OSError):
        for root in ROOT_FOLDERS.iterdir():
            if (twin := Path(f"{root}{folder}")).is_dir():
                _remove(twin)


def _remove(folder: Path) -> None:
    try:
        shutil.rmtree(folder)
    except (OSError, RecursionError):
        # Student code can leave folders unreadable, or deeper than Python will follow.
        if os.name == "posix" and folder.exists():
            for command in (["chmod", "-R", "u+rwx"], ["rm", "-rf"]):
                subprocess.run([*command, "--", folder], capture_output=True, check=False)
