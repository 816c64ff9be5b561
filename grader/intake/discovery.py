"""Decides which files and folders are students' work, and whose."""

import os
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from grader.errors import GraderError
from grader.text import storable

MAX_FILES = 2_000
MAX_BYTES = 200_000_000

# Browsers add the last two when they save a notebook.
CODE_SUFFIXES = (".ipynb", ".py", ".ipynb.json", ".ipynb.txt")
DATA_SUFFIXES = (".csv", ".tsv", ".txt", ".dat", ".json", ".npy", ".npz", ".xlsx", ".parquet")
_LITTER = {"__macosx", "__pycache__", "node_modules", "thumbs.db", "desktop.ini"}


@dataclass(frozen=True)
class Entry:
    """One student's folder, or their loose files: those with the same stem."""

    student: str
    folder: Path
    paths: list[Path]
    is_loose: bool
    doubts: list[str] = field(default_factory=list)

    @property
    def source(self) -> Path:
        return self.paths[0] if self.is_loose else self.folder


@dataclass
class Found:
    entries: list[Entry] = field(default_factory=list)
    ignored: list[Path] = field(default_factory=list)

    def code(self) -> Iterator[bytes]:
        for path in (path for entry in self.entries for path in entry.paths if is_code(path.name)):
            with suppress(OSError):
                if path.is_file() and path.stat().st_size <= MAX_BYTES:
                    yield path.read_bytes()


def is_code(name: str) -> bool:
    return name.lower().endswith(CODE_SUFFIXES)


def discover(paths: Iterable[Path], excluded: Collection[Path] = ()) -> Found:
    """`excluded` are folders that are never a student's, such as the output."""
    found, seen = Found(), set()
    for path in paths:
        if not path.exists():
            raise GraderError(f"{path} does not exist. Give a notebook, or a folder of them.")
        if path.is_dir():
            entries = _entries_in(path, excluded, found.ignored)
            if not entries:
                raise GraderError(
                    f"{path} holds no submissions: no .ipynb or .py files or folders."
                )
        else:
            real = path.resolve()
            entries = [Entry(_stem(path), real.parent, [real], is_loose=True)]
        for entry in entries:
            if (source := entry.source.absolute()) not in seen:
                seen.add(source)
                found.entries.append(entry)
    found.entries = _told_apart(found.entries)
    return found


def _entries_in(folder: Path, excluded: Collection[Path], ignored: list[Path]) -> list[Entry]:
    folder = folder.resolve()
    entries, loose = [], dict[str, list[Path]]()
    for path in sorted(folder.iterdir()):
        if _is_litter(path) or path in excluded or path.name.lower().startswith("readme"):
            continue
        if path.is_dir() and not path.is_symlink():
            files = _files_under(path)
            if path.name.lower() == "data" and not any(is_code(file.name) for file in files):
                continue
            entries.append(Entry(storable(path.name), path, files, is_loose=False))
        elif is_code(path.name) or not path.name.lower().endswith((*DATA_SUFFIXES, ".yaml")):
            loose.setdefault(_stem(path), []).append(path)
        else:
            ignored.append(path)
    for student, files in loose.items():
        code = [file for file in files if is_code(file.name)]
        entries.append(Entry(student, folder, code or files, is_loose=True))
    return sorted(entries, key=lambda entry: entry.student)


def _files_under(folder: Path) -> list[Path]:
    """Stops just past the limit. Links are left out: one could point at the course."""
    files: list[Path] = []
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not _is_litter(Path(parent, name)))
        paths = (Path(parent, name) for name in sorted(names))
        files += [p for p in paths if not _is_litter(p) and p.is_file() and not p.is_symlink()]
        if len(files) > MAX_FILES:
            break
    return files


def _is_litter(path: Path) -> bool:
    name = path.name.lower()
    if name.startswith((".", "~$")) or name.endswith("-checkpoint.ipynb") or name in _LITTER:
        return True
    return any(os.path.exists(path / mark) for mark in ("pyvenv.cfg", "gradebook.sqlite"))


def _stem(path: Path) -> str:
    suffix = next((s for s in CODE_SUFFIXES if path.name.lower().endswith(s)), path.suffix)
    return storable(path.name[: len(path.name) - len(suffix)] or path.name)


def _told_apart(entries: list[Entry]) -> list[Entry]:
    """Two submissions with one name must not share a row, so each takes more of its path."""
    names, depth = [entry.student for entry in entries], 1
    while (counts := Counter(names)) and max(counts.values()) > 1:
        depth += 1
        names = [
            name if counts[name] == 1 else _longer_name(entry, depth, number)
            for number, (name, entry) in enumerate(zip(names, entries, strict=True))
        ]
    return [
        entry
        if name == entry.student
        else replace(
            entry, student=name, doubts=[f"Several submissions are called {entry.student}."]
        )
        for name, entry in zip(names, entries, strict=True)
    ]


def _longer_name(entry: Entry, depth: int, number: int) -> str:
    parts = entry.source.parts[1:]
    return storable("/".join(parts[-depth:])) + (f" ({number})" if depth > len(parts) else "")
