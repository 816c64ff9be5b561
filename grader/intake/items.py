"""The files in a folder or ZIP archive, listed without being read or unpacked."""

import io
import os
import stat
import zipfile
import zlib
from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path, PurePosixPath

from grader.files import readable
from grader.intake.submission import UnreadableFileError
from grader.text import decode

MAX_FILES = 2_000
MAX_BYTES = 200_000_000
MAX_NESTING = 2
"""Archives within archives, in one submission."""
MAX_ARCHIVE_ENTRIES = 200_000
# Browsers add the last two when they save a notebook.
CODE_SUFFIXES = (".ipynb", ".py", ".ipynb.json", ".ipynb.txt")
DATA_SUFFIXES = (".csv", ".tsv", ".txt", ".dat", ".json", ".npy", ".npz", ".xlsx", ".parquet")

_LITTER = {"__macosx", "__pycache__", "node_modules", "thumbs.db", "desktop.ini"}
_LITTER_ENDINGS = (".grader.json", ".report.html")
_VIRTUAL_ENVIRONMENT = "pyvenv.cfg"
_UTF8_NAMES, _ENCRYPTED = 0x800, 0x1


@dataclass(frozen=True)
class Item:
    """A file in a folder or archive, which is read only when it is needed."""

    name: str
    """Its path from the top, with `/`. An empty folder's ends in `/`."""
    size: int = 0
    read: Callable[[], bytes] = bytes
    fault: str = ""
    """Why it must not be read."""

    @property
    def top(self) -> str:
        return self.name.partition("/")[0]

    def named(self, name: str) -> "Item":
        return replace(self, name=name)


Neighbour = Callable[[str], Item | None]
"""Finds a file beside a loose one."""


def is_code(name: str) -> bool:
    return name.lower().endswith(CODE_SUFFIXES)


def is_checkpoint(name: str, names: Container[str]) -> bool:
    """Whether it is Jupyter's copy of another of these files."""
    original = name.replace("-checkpoint.ipynb", ".ipynb")
    return original != name and original in names


def is_litter(name: str) -> bool:
    name = name.lower()
    is_hidden = name.startswith((".", "~$")) and name != ".."
    return is_hidden or name.endswith(_LITTER_ENDINGS) or name in _LITTER


def file_item(path: Path, name: str) -> Item:
    status = path.lstat()
    if not stat.S_ISREG(status.st_mode):  # A link could point at the course.
        return Item(readable(name), fault=f"{readable(name)} is a link. Hand in the file itself.")
    return Item(readable(name), status.st_size, path.read_bytes)


def folder_items(folder: Path, excluded: set[Path], prefix: str = "") -> Iterator[Item]:
    try:
        paths = sorted(path for path in folder.iterdir() if not is_litter(path.name))
    except OSError as error:
        yield Item(f"{prefix}?", fault=f"{prefix or folder} cannot be opened: {error.strerror}.")
        return
    if any(path.name == _VIRTUAL_ENVIRONMENT for path in paths):
        paths = [path for path in paths if is_code(path.name)]  # A student may work inside one.
        if not paths:
            return
    if prefix:
        yield Item(readable(prefix))
    for path in paths:
        if path.is_symlink() and prefix:
            continue
        if path.is_symlink() or not path.is_dir():
            yield file_item(path, prefix + path.name)
        elif path not in excluded and not os.path.exists(path / "gradebook.sqlite"):
            yield from folder_items(path, excluded, f"{prefix}{path.name}/")


def archive_items(source: Path | bytes, label: str) -> list[Item]:
    """Raises `UnreadableFileError`."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(source) if isinstance(source, bytes) else source)
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise UnreadableFileError(f"{label} is not a whole ZIP archive. Get it again.") from None
    if len(archive.infolist()) > MAX_ARCHIVE_ENTRIES:
        raise UnreadableFileError(
            f"{label} has more than {MAX_ARCHIVE_ENTRIES:,} entries. Split it."
        )
    items = [_archived(archive, entry) for entry in archive.infolist()]
    venvs = tuple(
        item.name.removesuffix(_VIRTUAL_ENVIRONMENT)
        for item in items
        if item.name.endswith(f"/{_VIRTUAL_ENVIRONMENT}")
    )
    return [
        item
        for item in items
        if not any(map(is_litter, item.name.split("/")))
        and (
            not item.name.startswith(venvs)
            or (is_code(item.name) and f"{item.name.rpartition('/')[0]}/" in venvs)
        )
    ]


def _archived(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> Item:
    name = entry.filename if entry.flag_bits & _UTF8_NAMES else _unmangled(entry.filename)
    name = name.replace("\\", "/").removeprefix("./")
    fault = ""
    if name.startswith("/") or ".." in name.split("/") or name[1:3] == ":/":
        fault = "points outside its archive"
    elif stat.S_ISLNK(entry.external_attr >> 16):
        fault = "is a link"
    elif entry.flag_bits & _ENCRYPTED:
        fault = "needs a password"
    elif entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        fault = "is compressed in an unusual way"  # The others cannot be stopped at a size.
    fault = fault and f"{name} {fault}. Hand in a plain ZIP of the files themselves."
    return Item(name, entry.file_size, partial(_unpacked, archive, entry), fault)


def _unmangled(name: str) -> str:
    """macOS writes UTF-8 names without saying so."""
    return name if name.isascii() else decode(name.encode("cp437", errors="replace"))


def _unpacked(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    try:
        with archive.open(entry) as file:
            return file.read(entry.file_size + 1)
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError):
        raise UnreadableFileError(f"{entry.filename} is damaged in its archive.") from None


def read_all(items: list[Item]) -> dict[str, bytes]:
    """One submission's files, with the archives among them unpacked in place."""
    files: dict[str, bytes] = {}
    count = size = 0
    for _ in range(MAX_NESTING + 1):
        count, size = count + len(items), size + sum(item.size for item in items)
        if count > MAX_FILES or size > MAX_BYTES:
            raise UnreadableFileError(
                f"It has more than {MAX_FILES:,} files or {MAX_BYTES // 10**6} MB. "
                "Hand in only the notebook and what it needs."
            )
        if fault := next(filter(None, (item.fault for item in items)), None):
            raise UnreadableFileError(fault)
        items = [inner for item in items for inner in _take(item, files)]
        if not items:
            return _placeable(files)
    raise UnreadableFileError(f"It has archives more than {MAX_NESTING} deep. Hand in the files.")


def _take(item: Item, files: dict[str, bytes]) -> list[Item]:
    """Adds a file; for an archive, returns what is in it."""
    if item.name.endswith("/"):
        return []
    try:
        content = item.read()
    except OSError as error:
        raise UnreadableFileError(f"{item.name} cannot be opened: {error.strerror}.") from None
    path = PurePosixPath(item.name)
    if path.suffix.lower() != ".zip":
        is_new = files.setdefault(str(path), content) == content
        files.setdefault(str(path) if is_new else f"copy-{len(files)}/{path}", content)
        return []
    if len(content) < 10_000_000:  # Code may open an archive of data by its name.
        files[str(path)] = content
    folder = item.name.removesuffix(path.name)
    return [inner.named(folder + inner.name) for inner in archive_items(content, item.name)]


def _placeable(files: dict[str, bytes]) -> dict[str, bytes]:
    for path in map(PurePosixPath, files):
        is_long = len(str(path)) > 1000 or any(len(part.encode()) > 255 for part in path.parts)
        if is_long or not path.parts or any(str(parent) in files for parent in path.parents):
            raise UnreadableFileError(f"No file can be called {str(path)[:80]}. Rename it.")
    return files
