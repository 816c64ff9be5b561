"""Guards files with neither Landlock nor mounts, as root must under gVisor or Docker's defaults.

All runs share one root folder, which holds a copy of what they may read. Each has a user of its
own, so ordinary permissions keep it from changing that copy, and from the others' folders.
"""

import os
import shutil
from collections.abc import Iterable
from pathlib import Path

from grader.execution.sandbox.files import LibraryRule, Rule, library_rules, readable
from grader.execution.sandbox.guards import FileGuard
from grader.execution.sandbox.library_copy import make_folders, up_to_date_copy
from grader.execution.sandbox.privileges import drop_capabilities
from grader.execution.scratch import ROOT_FOLDERS

_PASSABLE = 0o711


class CopiedRoot(FileGuard):
    """Moves a run's scratch folder into the shared root folder, and then the run itself."""

    name = "a copied root folder"
    cure = (
        "Run as root, with the capabilities SYS_CHROOT and MKNOD, and with room for a copy of "
        f"the libraries in {ROOT_FOLDERS}."
    )

    def __init__(self, rules: list[Rule]) -> None:
        # A kernel that is made from a recipe has none of these. It starts inside the folder.
        if libraries := [rule for rule in rules if isinstance(rule, LibraryRule)]:
            if os.geteuid() != 0:
                raise OSError("only root can change its root folder")
            self._root = up_to_date_copy(tuple(readable(libraries)))

    def prepare(self, scratch: str, own: Iterable[str]) -> None:
        make_folders(self._root, os.path.dirname(scratch), _PASSABLE)
        if not os.path.islink(scratch):  # Or this is the run's second process.
            shutil.move(scratch, self._root + scratch)
            os.symlink(self._root + scratch, scratch)
        for path in own:
            if not os.path.exists(self._root + path):
                self._bring(Path(path))
        os.chroot(self._root)
        os.chdir(scratch)

    def restrict(self, rules: list[Rule], scratch: str) -> None:
        drop_capabilities(keep_reading=False)

    def _bring(self, path: Path) -> None:
        """A copy that only root can read, until the process guard lets this process in."""
        make_folders(self._root, str(path.parent), _PASSABLE)
        twin = f"{self._root}{path}"
        draft = f"{twin}.{os.getpid()}"
        mask = os.umask(0o077)
        _copy_content(path, Path(draft))
        os.umask(mask)
        try:
            os.rename(draft, twin)
        except OSError:
            if not os.path.isdir(twin):  # Another run may have brought it meanwhile.
                raise
            shutil.rmtree(draft)


def _copy_content(source: Path, target: Path) -> None:
    if source.is_dir() and not source.is_symlink():
        target.mkdir()
        for child in source.iterdir():
            _copy_content(child, target / child.name)
    else:
        shutil.copyfile(source, target, follow_symlinks=False)


if __name__ == "__main__":  # While an image is built, so that no container has to make the copy.
    CopiedRoot(library_rules([]))
