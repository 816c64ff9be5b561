"""Finds the deliveries in files, folders and archives, whichever platform they come from."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePath

from grader.errors import GraderError
from grader.intake.delivery import Delivery, Sender, is_code
from grader.intake.items import MAX_BYTES, Item, archive_items, folder_items
from grader.intake.plain_layout import plain_deliveries, single_file
from grader.intake.submission import UnreadableFileError
from grader.lms import PLATFORMS
from grader.text import storable

_MAX_WRAPPERS = 3
_MAX_SCANNED = 300_000_000


@dataclass
class Found:
    deliveries: list[Delivery] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)

    def code(self) -> Iterator[bytes]:
        """Enough of the class's code to tell which libraries it uses."""
        scanned = 0
        for item in (item for delivery in self.deliveries for item in delivery.items):
            is_archive = item.name.lower().endswith(".zip")
            if item.fault or item.size > MAX_BYTES or not (is_archive or is_code(item.name)):
                continue
            with suppress(OSError, UnreadableFileError):
                inner = archive_items(item.read(), item.name) if is_archive else [item]
                for file in (one for one in inner if is_code(one.name) and not one.fault):
                    if (scanned := scanned + file.size) < _MAX_SCANNED:
                        yield file.read()


def discover(paths: Iterable[Path], assignment: str = "", excluded: Iterable[Path] = ()) -> Found:
    """`excluded` are folders that are never a student's, such as the output."""
    found, by_source = Found(), dict[object, Delivery]()
    for path in paths:
        if not path.exists():
            raise GraderError(f"{path} does not exist. Give a notebook, a folder or a ZIP file.")
        if not (
            deliveries := _deliveries_in(path.resolve(), assignment, set(excluded), found.ignored)
        ):
            raise GraderError(f"{path} holds no submissions: no .ipynb or .py files or folders.")
        by_source |= {(one.source, one.time): one for one in deliveries}
    attempts = defaultdict[tuple[str, str], list[Delivery]](list)
    for one in by_source.values():
        attempts[one.platform, one.handle if one.platform else one.source].append(one)
    found.deliveries = _told_apart([latest(several) for several in attempts.values()])
    return found


def in_light_of(
    deliveries: list[Delivery], platform: str, earlier: Mapping[str, str]
) -> list[Delivery]:
    """Reads a few late files as part of the download that the class came in."""
    reader, by_folder = PLATFORMS[platform], defaultdict[str, list[Delivery]](list)
    read = [one for one in deliveries if not one.neighbour]
    for one in deliveries:
        if one.neighbour:
            by_folder[one.source.rpartition("/")[0]].append(one)
    for folder, loose in by_folder.items():
        download = reader.read_download([item for one in loose for item in one.items], folder, "")
        if download:
            left = {item.name for item in download.leftovers}
            loose = download.deliveries + [one for one in loose if one.items[0].name in left]
        read += loose
    return reader.in_light_of(read, earlier)


def _deliveries_in(
    path: Path, assignment: str, excluded: set[Path], ignored: list[str]
) -> list[Delivery]:
    is_archive = path.is_file() and path.suffix.lower() == ".zip"
    if not is_archive and not path.is_dir():
        return [single_file(path)]
    try:
        items = archive_items(path, str(path)) if is_archive else list(folder_items(path, excluded))
    except UnreadableFileError as error:
        raise GraderError(str(error)) from None
    views = list(_unwrapped(items, storable(str(path))))
    # A folder's lone subfolder is a class of one, but an archive's is how it was packed.
    deliveries, (leftovers, source) = [], views[min(is_archive, len(views) - 1)]
    readings = (
        (platform.read_download(*view, assignment), view[1])
        for view in views
        for platform in PLATFORMS.values()
    )
    if recognised := next(((download, where) for download, where in readings if download), None):
        deliveries, leftovers, source = (
            recognised[0].deliveries,
            recognised[0].leftovers,
            recognised[1],
        )
    others, passed_over = plain_deliveries(leftovers, source)
    ignored += passed_over
    return deliveries + others


def _unwrapped(items: list[Item], source: str) -> Iterator[tuple[list[Item], str]]:
    """The items, and then again from inside each folder that wraps them all."""
    for _ in range(_MAX_WRAPPERS):
        yield items, source
        tops = {item.top for item in items if "/" in item.name}
        if (
            len(tops) != 1
            or tops & {"", ".."}
            or any(
                "/" not in i.name and not i.name.lower().endswith((".csv", ".xlsx", ".md"))
                for i in items
            )
        ):
            return
        source = f"{source}/{tops.pop()}"
        items = [item.named(name) for item in items if (name := item.name.partition("/")[2])]


def latest(attempts: list[Delivery]) -> Delivery:
    """The last attempt that has any code. Helpers and data from earlier ones go with it."""
    is_timed = all(attempt.time for attempt in attempts)
    if is_timed:
        attempts = sorted(attempts, key=lambda one: one.time.timestamp() if one.time else 0)
    chosen = next((attempt for attempt in reversed(attempts) if attempt.has_code), attempts[-1])
    doubts = []
    if len(attempts) > 1 and not is_timed:
        doubts.append(
            f"Of {len(attempts)} attempts without times, {PurePath(chosen.source).name} was graded."
        )
    if chosen is not attempts[-1]:
        doubts.append("The latest attempt has no notebook, so an earlier one was graded.")
    before = attempts[: attempts.index(chosen)]
    earlier = {
        item.name: item
        for attempt in before
        for item in attempt.items
        if not (item.fault or is_code(item.name) or item.name.lower().endswith(".zip"))
    }
    items = (
        [*(earlier | {item.name: item for item in chosen.items}).values()]
        if earlier
        else chosen.items
    )
    fallback = next((attempt for attempt in reversed(before) if attempt.has_code), chosen.earlier)
    return replace(chosen, items=items, doubts=(*chosen.doubts, *doubts), earlier=fallback)


def _told_apart(deliveries: list[Delivery]) -> list[Delivery]:
    """Two plain submissions with one name must not share a row, so each takes more of its path."""
    names, depth = [delivery.handle for delivery in deliveries], 1
    while (counts := Counter(names)) and max(counts.values()) > 1:
        depth += 1
        names = [
            name if counts[name] == 1 else _longer_name(delivery, depth, number)
            for number, (name, delivery) in enumerate(zip(names, deliveries, strict=True))
        ]
    return [
        one
        if name == one.handle
        else replace(
            one,
            senders=(Sender(name, name),),
            doubts=(f"Several submissions are called {one.handle}.",),
        )
        for name, one in zip(names, deliveries, strict=True)
    ]


def _longer_name(delivery: Delivery, depth: int, number: int) -> str:
    parts = PurePath(delivery.source).parts[1:]
    return "/".join(parts[-depth:]) + (f" ({number})" if depth > len(parts) else "")
