"""A plain folder: each file, or each folder, is one student's and is named after them."""

from collections import defaultdict
from collections.abc import Callable
from pathlib import Path, PurePosixPath

from grader.intake.delivery import CODE_SUFFIXES, Delivery, Sender, is_code
from grader.intake.items import Item, file_item

DATA_SUFFIXES = (".csv", ".tsv", ".txt", ".dat", ".json", ".npy", ".npz", ".xlsx", ".parquet")
_NEVER_WORK = (*DATA_SUFFIXES, ".yaml", ".yml", ".md")


def plain_deliveries(items: list[Item], source: str) -> tuple[list[Delivery], list[str]]:
    """Also returns the names that were passed over."""
    folders, loose, ignored = (
        defaultdict[str, list[Item]](list),
        defaultdict[str, list[Item]](list),
        [],
    )
    for item in items:
        if item.top in ("", "..") or item.name[1:3] == ":/":
            ignored.append(item.name)
        elif "/" in item.name:
            folders[item.top].append(item.named(item.name.partition("/")[2] or "/"))
        elif is_code(item.name) or not item.name.lower().endswith(_NEVER_WORK):
            loose[_stem(item.name)] += [item] * (not item.name.lower().startswith("readme"))
        elif not item.name.lower().startswith("readme"):
            ignored.append(item.name)
    neighbour = {item.name: item for item in items}.get
    deliveries = [
        Delivery((_sender(name),), files, f"{source}/{name}")
        for name, files in folders.items()
        if name.lower() != "data" or any(is_code(file.name) for file in files)
    ]
    deliveries += [_loose(files, source, neighbour) for files in loose.values() if files]
    return sorted(deliveries, key=lambda delivery: delivery.handle), ignored


def single_file(path: Path) -> Delivery:
    def neighbour(name: str) -> Item | None:
        other = path.parent / name
        return file_item(other, name) if other.is_file() and other.resolve() == other else None

    return _loose([file_item(path, path.name)], str(path.parent), neighbour)


def _loose(files: list[Item], source: str, neighbour: Callable[[str], Item | None]) -> Delivery:
    files = [file for file in files if is_code(file.name)] or files
    sender = _sender(_stem(files[0].name))
    return Delivery((sender,), files, f"{source}/{files[0].name}", neighbour=neighbour)


def _sender(name: str) -> Sender:
    return Sender(name, name, has_known_id=False)


def _stem(name: str) -> str:
    suffix = next(
        (s for s in CODE_SUFFIXES if name.lower().endswith(s)), PurePosixPath(name).suffix
    )
    return name[: len(name) - len(suffix)] or name
