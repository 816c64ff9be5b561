"""A lasting copy of what student code may read, for a root folder that needs no mounts.

Files are hard links where they can be, so the copy takes little room and shows every change to
their content. Folders, and files that had to be copied, are compared by date before each use.
"""

import fcntl
import hashlib
import json
import os
import shutil
import stat
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from grader.execution.sandbox.files import links_around, outermost
from grader.execution.scratch import ROOT_FOLDERS
from grader.files import write_whole

# What the kernel makes up cannot be linked, and is not the same on the next machine.
_MADE_UP = ("/dev/", "/proc/", "/sys/")
_UNUSED_SECONDS = 30 * 24 * 3600
# Images keep dates in whole seconds, so a second change this soon could have the same date.
_SETTLING_SECONDS = 2
_UNSETTLED = "unsettled"
_OPEN_BITS = stat.S_IROTH | stat.S_IWOTH | stat.S_ISUID | stat.S_ISGID


@cache
def up_to_date_copy(granted: tuple[str, ...]) -> str:
    """The root folder that holds these paths. Only root can reach it from outside."""
    paths = outermost([path for path in granted if not path.startswith(_MADE_UP)])
    name = hashlib.sha256(repr((sys.executable, paths)).encode()).hexdigest()[:16]
    ROOT_FOLDERS.mkdir(0o700, parents=True, exist_ok=True)
    with (ROOT_FOLDERS / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        copy = _Copy(ROOT_FOLDERS / name)
        copy.update(paths)
        for path, target in links_around(paths).items():
            copy.link(path, target)
        for path in granted:
            if path.startswith(_MADE_UP):
                copy.imitate(path)
        copy.link("/proc/self/exe", os.path.realpath(sys.executable))  # To find its libraries by.
        _remove_unused()
    return copy.root


def make_folders(root: str, path: str, mode: int) -> None:
    """Never through a link, which from out here could lead to the real system."""
    for folder in (*reversed(Path(path).parents), Path(path)):
        twin = f"{root}{folder}"
        if os.path.islink(twin):
            os.unlink(twin)
        with suppress(FileExistsError):
            os.mkdir(twin)
            os.chmod(twin, mode)


class _Copy:
    def __init__(self, root: Path) -> None:
        self.root, self._record = str(root), root.with_suffix(".json")
        self._dates: dict[str, str] = {}
        with suppress(OSError, ValueError):
            if root.exists():
                self._dates = json.loads(self._record.read_bytes())["dates"]

    def update(self, paths: list[str]) -> None:
        changed = [path for path in {*paths, *self._dates} if self._dates.get(path) != _date(path)]
        if not self._dates:
            self._save()  # So that a copy that is never finished is removed too.
        for path in sorted(changed):  # A folder comes before what it holds, and may forget that.
            if path in self._dates or path in paths:
                make_folders(self.root, os.path.dirname(path), 0o755)
                self._renew(path)
                if path in paths:
                    self._note(path)
        if changed:
            self._save()
        self._record.touch()

    def link(self, path: str, target: str) -> None:
        with suppress(OSError):
            if os.readlink(self.root + path) == target:
                return
        make_folders(self.root, os.path.dirname(path), 0o755)
        if not _is_folder(self.root + path):
            self._place(path, partial(os.symlink, target))

    def imitate(self, path: str) -> None:
        """A device is made anew. Of a folder, only the files at its top are taken."""
        status = os.stat(path)
        make_folders(self.root, os.path.dirname(path), 0o755)
        if stat.S_ISCHR(status.st_mode):
            self._place(path, partial(_make_device, status.st_rdev))
        elif stat.S_ISDIR(status.st_mode):
            for file in filter(Path.is_file, Path(path).iterdir()):
                self.imitate(str(file))
        else:
            with suppress(OSError):
                self._place(path, partial(_copy_made_up, path))

    def _renew(self, path: str) -> None:
        try:
            status = os.lstat(path)
            if stat.S_ISDIR(status.st_mode):
                self._renew_folder(path)
            elif stat.S_ISREG(status.st_mode):
                self._renew_file(path, status)
            else:
                self._discard(path)
                if stat.S_ISLNK(status.st_mode):
                    os.symlink(os.readlink(path), self.root + path)
        except FileNotFoundError:
            self._discard(path)

    def _renew_folder(self, path: str) -> None:
        twin = self.root + path
        if not _is_folder(twin):
            self._discard(path)
            os.mkdir(twin)
            os.chmod(twin, 0o755)
        self._note(path)
        names = set(os.listdir(path))
        for name in set(os.listdir(twin)) - names:
            self._discard(f"{path}/{name}")
        for name in names:
            child = f"{path}/{name}"
            if child not in self._dates or self._dates[child] != _date(child):
                self._renew(child)

    def _renew_file(self, path: str, status: os.stat_result) -> None:
        # A link has the file's own mode, which must let a run read it and do no more.
        if status.st_mode & _OPEN_BITS == stat.S_IROTH:
            with suppress(OSError):  # It may be on another disk.
                self._place(path, partial(os.link, path))
                self._dates.pop(path, None)
                return
        self._note(path)
        self._place(path, partial(_copy_file, path))

    def _place(self, path: str, make: Callable[[str], None]) -> None:
        """In one step, since another grader's runs may be reading."""
        twin, draft = self.root + path, f"{self.root}/draft"
        if not os.path.lexists(twin):
            make(twin)
            return
        if _is_folder(twin):
            self._discard(path)
        Path(draft).unlink(missing_ok=True)
        make(draft)
        os.replace(draft, twin)
        Path(draft).unlink(missing_ok=True)  # It stays, if both were links to one file.

    def _discard(self, path: str) -> None:
        self._dates.pop(path, None)
        if _is_folder(self.root + path):
            shutil.rmtree(self.root + path)
            for inner in [inner for inner in self._dates if inner.startswith(f"{path}/")]:
                del self._dates[inner]
        else:
            Path(self.root + path).unlink(missing_ok=True)

    def _note(self, path: str) -> None:
        is_settled = os.lstat(path).st_mtime < time.time() - _SETTLING_SECONDS
        self._dates[path] = _date(path) if is_settled else _UNSETTLED

    def _save(self) -> None:
        write_whole(self._record, json.dumps({"python": sys.executable, "dates": self._dates}))


def _date(path: str) -> str:
    try:
        status = os.lstat(path)
    except OSError:
        return ""
    size = status.st_size if stat.S_ISREG(status.st_mode) else 0
    return f"{int(status.st_mtime)} {size} {status.st_mode}"


def _is_folder(path: str) -> bool:
    try:
        return stat.S_ISDIR(os.lstat(path).st_mode)
    except FileNotFoundError:
        return False


def _copy_file(source: str, target: str) -> None:
    shutil.copyfile(source, target)
    status = os.stat(source)
    os.utime(target, ns=(status.st_atime_ns, status.st_mtime_ns))  # Or its bytecode is outdated.
    os.chmod(target, 0o555 if status.st_mode & 0o111 else 0o444)


def _copy_made_up(source: str, target: str) -> None:
    Path(target).write_bytes(Path(source).read_bytes())
    os.chmod(target, 0o444)


def _make_device(number: int, target: str) -> None:
    os.mknod(target, stat.S_IFCHR, number)
    os.chmod(target, 0o666)
    os.close(os.open(target, os.O_RDONLY))  # A disk that is mounted `nodev` refuses this.


def _remove_unused() -> None:
    for record in ROOT_FOLDERS.glob("*.json"):
        with suppress(OSError, ValueError):
            is_old = record.stat().st_mtime < time.time() - _UNUSED_SECONDS
            if is_old or not os.path.exists(json.loads(record.read_bytes())["python"]):
                shutil.rmtree(record.with_suffix(""), ignore_errors=True)
                record.unlink()
