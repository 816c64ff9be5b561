"""nbgrader's `submitted/<student>/<assignment>/`, with the time in `timestamp.txt`."""

from collections import defaultdict
from pathlib import PurePath

from grader.errors import GraderError
from grader.identity.people import (
    FILE_NAME,
)
from grader.intake.items import Item
from grader.lms.delivery import Delivery
from grader.lms.platform import Download, Platform
from grader.text import decode, listing, plain_word
from grader.times import moment_or_none

_TIMESTAMP = "timestamp.txt"


class Nbgrader(Platform):
    """The folder that `nbgrader collect` fills."""

    name = "nbgrader"
    namespace = FILE_NAME

    def read_download(
        self, items: list[Item], source: str, assignment: str, is_expected: bool = False
    ) -> Download | None:
        if inner := [i for i in items if i.top == "submitted" and i.name.count("/") > 2]:
            items, source = (
                [i.named(i.name.partition("/")[2]) for i in inner],
                f"{source}/submitted",
            )
        elif (folder := PurePath(source)).parent.name == "submitted" and any(
            "/" in i.name and plain_word(i.top) == plain_word(assignment) for i in items
        ):  # One student's folder.
            items, source = [i.named(f"{folder.name}/{i.name}") for i in items], str(folder.parent)
        paths = [(item.name.split("/", 2), item) for item in items]
        files = [(parts, item) for parts, item in paths if parts[-1]]
        is_stamped = any(parts[2:] == [_TIMESTAMP] for parts, _ in files)
        is_nested = bool(files) and all(len(parts) == 3 for parts, _ in files)
        if not (is_stamped or (is_nested and PurePath(source).stem == "submitted")):
            return None
        names = sorted({parts[1] for parts, _ in files if len(parts) == 3})
        chosen = [name for name in names if plain_word(name) == plain_word(assignment)] or names
        if len(chosen) > 1:
            raise GraderError(
                f"{source} holds work for {listing(names)}, and none is called {assignment}. "
                "Give your assignment the name of one of them."
            )
        download, by_student = Download(), defaultdict[str, dict[str, Item]](dict)
        for parts, item in files:
            if len(parts) < 3:
                download.leftovers.append(item)
            elif parts[1] == chosen[0]:
                by_student[parts[0]][parts[2]] = item.named(parts[2])
        for student, own in by_student.items():
            stamp = own.pop(_TIMESTAMP, None)
            is_readable = stamp and stamp.size < 200 and not stamp.fault
            text = decode(stamp.read()).strip() if stamp and is_readable else ""
            time = moment_or_none(text)
            download.deliveries.append(
                Delivery(
                    (self.sender(student, ""),),
                    [*own.values()],
                    f"{source}/{student}/{chosen[0]}",
                    self.name,
                    time,
                    unread_time=(text or _TIMESTAMP) if stamp and not time else "",
                )
            )
        return download
