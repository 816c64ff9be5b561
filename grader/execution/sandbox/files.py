"""What student code may read and write, enforced by Landlock."""

import os
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from landlockpy import AccessFS, Ruleset, Scope

from grader.execution.environment import package_folders
from grader.execution.software import PACKAGE

Rule = tuple[str, int]

_READ_FILE = AccessFS.READ_FILE | AccessFS.EXECUTE
_READ_TREE = _READ_FILE | AccessFS.READ_DIR
_OWN_TREE = (
    _READ_TREE
    | AccessFS.WRITE_FILE
    | AccessFS.TRUNCATE
    | AccessFS.REFER
    | AccessFS.REMOVE_DIR
    | AccessFS.REMOVE_FILE
    | AccessFS.MAKE_DIR
    | AccessFS.MAKE_FIFO
    | AccessFS.MAKE_REG
    | AccessFS.MAKE_SYM
    | AccessFS.MAKE_SOCK
)
_SYSTEM = """
    /bin /lib /lib64 /usr/bin /usr/lib /usr/lib64 /usr/libexec /usr/local/lib
    /usr/share/fonts /usr/local/share/fonts /usr/share/locale /usr/share/zoneinfo
    /etc/fonts /etc/ld.so.cache /etc/localtime /etc/mime.types
    /dev/random /dev/urandom /dev/zero
    /proc/cpuinfo /proc/meminfo /proc/stat /sys/devices/system/cpu
    /sys/fs/cgroup/cpu.max /sys/fs/cgroup/cpu/cpu.cfs_quota_us /sys/fs/cgroup/cpu/cpu.cfs_period_us
""".split()  # noqa: SIM905
# Links in the libraries lead through these folders of links.
_LINK_FOLDERS = ("/etc/alternatives", "/dev")


class LibraryRule(NamedTuple):
    """A rule that every run has. Any other is one process's own, for a launcher's own files."""

    path: str
    access: int


def library_rules(secrets: Iterable[str]) -> list[Rule]:
    """Rules to read Python and its libraries, less any secret that lies among them.

    A library that lies inside a secret, like a `.venv` in the course, stays readable.
    """
    packages, standard = package_folders(), sysconfig.get_path("stdlib")
    python = [sys.executable, standard, str(PACKAGE)]
    for prefix in (sys.prefix, sys.base_prefix):
        python += [f"{prefix}/{part}" for part in ("lib", "lib64", "pyvenv.cfg")]
    if sys.prefix != sys.base_prefix or Path(sys.prefix, "conda-meta").is_dir():
        python.append(f"{sys.prefix}/share")  # Packages' data, as `import datascience` needs.
    roots = {Path(path).resolve() for path in (*_SYSTEM, *python, *packages)}
    holes = [Path(secret).resolve() for secret in secrets]
    rules = {rule for root in roots if root.exists() for rule in _around(root, holes)}
    # Importing lists these folders, even where a secret keeps them from being readable whole.
    # Outside a venv, as with conda, the standard library's folder holds the packages' folder.
    rules |= {(path, AccessFS.READ_DIR) for path in (standard, *packages) if os.path.isdir(path)}
    rules.add((os.devnull, AccessFS.READ_FILE | AccessFS.WRITE_FILE | AccessFS.TRUNCATE))
    return sorted(LibraryRule(path, int(access)) for path, access in rules)


def reading_rule(folder: Path) -> Rule:
    return str(folder), int(_READ_TREE)


def _around(path: Path, holes: list[Path]) -> Iterator[tuple[str, AccessFS]]:
    """Landlock only grants, so a hole is made by granting everything around it."""
    inside = [hole for hole in holes if path in hole.parents]
    if not inside:
        yield str(path), _READ_TREE if path.is_dir() else _READ_FILE
        return
    for child in path.iterdir():
        if child not in inside and not child.is_symlink():
            yield from _around(child, inside)


def restrict_files(rules: Iterable[Rule], scratch: str, scopes: Scope) -> None:
    with Ruleset(scoped=scopes) as ruleset:
        for path, access in rules:
            ruleset.allow_path(path, AccessFS(access))
        ruleset.allow_path("/proc/self", _READ_TREE)
        ruleset.allow_path(scratch, _OWN_TREE)
        ruleset.restrict()


def readable(rules: Iterable[Rule]) -> list[str]:
    return [path for path, access in rules if access & AccessFS.READ_FILE]


def outermost(paths: list[str]) -> list[str]:
    kept: list[str] = []
    for path in sorted(paths, key=lambda path: path.split("/")):
        if not kept or not path.startswith(f"{kept[-1]}/"):
            kept.append(path)
    return kept


def links_around(granted: list[str]) -> dict[str, str]:
    """Rules name real paths, while programs reach them through links such as /lib."""
    links: dict[str, str] = {}

    def follow(path: str) -> None:
        for step in (*reversed(Path(path).parents), Path(path)):
            if step.is_symlink():
                real = os.path.join(os.path.realpath(step.parent), step.name)
                if real not in links:
                    links[real] = os.readlink(real)
                    follow(os.path.join(os.path.dirname(real), links[real]))

    for path in filter(os.path.isabs, (sys.executable, *sys.path)):
        with suppress(OSError):
            follow(path)
    for folder in {"/", "/etc", "/usr", *_LINK_FOLDERS, *map(os.path.dirname, granted)}:
        with suppress(OSError), os.scandir(folder) as entries:
            links |= {entry.path: os.readlink(entry) for entry in entries if entry.is_symlink()}
    return links
