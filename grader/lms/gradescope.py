"""Gradescope's export: a folder for each submission, and a file that says whose each is."""

import re
from collections import defaultdict
from typing import Any

from grader.errors import GraderError
from grader.identity.people import (
    EMAIL,
    UNTYPED,
    Id,
    Sender,
    ids_of,
)
from grader.intake.items import MAX_BYTES, Item
from grader.lms.delivery import Delivery
from grader.lms.platform import Download, Platform
from grader.text import decode
from grader.times import moment_or_none

_METADATA = "submission_metadata.yml"


class Gradescope(Platform):
    """Gradescope's export of submissions."""

    name = "gradescope"
    namespace = UNTYPED

    def read_download(
        self, items: list[Item], source: str, assignment: str, is_expected: bool = False
    ) -> Download | None:
        metadata = next((item for item in items if item.name == _METADATA), None)
        if metadata is None or metadata.fault or metadata.size > MAX_BYTES:
            return None
        import yaml

        by_folder = defaultdict[str, list[Item]](list)
        for item in items:
            by_folder[item.top].append(item)
        download = Download()
        try:
            text = re.sub(r"^\.\.\.\s*$", "", decode(metadata.read()), flags=re.MULTILINE)
            # The base loader keeps every value as text, so that 00481 stays 00481.
            for folder, details in yaml.load(
                text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)
            ).items():
                files = [
                    i.named(i.name.partition("/")[2] or "/") if "/" in i.name else i
                    for i in by_folder.pop(folder, [])
                ]
                senders = tuple(map(_sender, details[":submitters"])) or (self.sender(folder, ""),)
                time = moment_or_none(text := details.get(":created_at", ""))
                download.deliveries.append(
                    Delivery(
                        senders,
                        files,
                        f"{source}/{folder}",
                        self.name,
                        time,
                        unread_time="" if time else text,
                    )
                )
        except (yaml.YAMLError, AttributeError, LookupError, TypeError):
            raise GraderError(
                f"{source}/{_METADATA} is damaged. Export the submissions again."
            ) from None
        download.leftovers = [
            item for files in by_folder.values() for item in files if item is not metadata
        ]
        return download


def _sender(submitter: dict[str, Any]) -> Sender:
    """The instructor fills in the SID, so it may come from any system."""
    name = submitter.get(":name") or ""
    ids = ids_of((UNTYPED, submitter.get(":sid", "")), (EMAIL, submitter.get(":email", "")))
    if not ids:
        return Sender(name, name, (Id("Gradescope name", name),), is_known_by_name=True)
    return Sender(ids[0].value, name, ids)
