"""Gradescope's export: a folder for each submission, and a file that says whose each is."""

import re
from collections import defaultdict
from typing import Any

from grader.errors import GraderError
from grader.intake.delivery import Delivery, Sender
from grader.intake.items import MAX_BYTES, Item
from grader.lms.platform import Download, Platform
from grader.text import decode
from grader.times import moment_or_none

_METADATA = "submission_metadata.yml"


class Gradescope(Platform):
    name = "gradescope"

    def read_download(self, items: list[Item], source: str, assignment: str) -> Download | None:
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
                senders = tuple(map(_sender, details[":submitters"])) or (Sender(folder, folder),)
                time = moment_or_none(details.get(":created_at", ""))
                download.deliveries.append(
                    Delivery(senders, files, f"{source}/{folder}", self.name, time)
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
    ids = [id for key in (":sid", ":email") if (id := submitter.get(key))]
    name = submitter.get(":name") or ids[0]
    return Sender(ids[0] if ids else name, name, tuple(ids[1:]))
