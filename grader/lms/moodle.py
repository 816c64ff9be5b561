"""Moodle: a download of `Name_participant_assignsubmission_file`, and a grading worksheet."""

import re
from collections import defaultdict
from collections.abc import Iterator

from grader.intake.delivery import Delivery, Sender
from grader.intake.items import Item
from grader.lms.platform import Download, GradeColumn, Person, Platform, mostly, number_in
from grader.lms.sheets import Row, Sheet

_ENTRY = re.compile(r"([^/]*?)(?:_(\d+))?_assignsubmission_[a-z]+(?:_?/|_)(.*)", re.DOTALL)
_PARTICIPANT = re.compile(r"\D+?\s*(\d+)")
_MARK = re.compile(r"\d+(?:[.,]\d\d)?")


class Moodle(Platform):
    name = "moodle"
    takes_grades = takes_feedback = True

    def read_download(self, items: list[Item], source: str, assignment: str) -> Download | None:
        download, by_sender = Download(), defaultdict[Sender, list[Item]](list)
        for item in items:
            if match := _ENTRY.fullmatch(item.name):
                by_sender[Sender(match[2] or match[1], match[1])].append(
                    item.named(match[3] or "/")
                )
            else:
                download.leftovers.append(item)
        for sender, files in by_sender.items():
            prefix = f"{sender.name.replace('_', ' ')}_{sender.id}_assignsubmission_file_"
            feedback = f"{prefix}/feedback.html" if sender.id.isdigit() else ""
            download.deliveries.append(
                Delivery((sender,), files, f"{source}/{prefix}", self.name, feedback_name=feedback)
            )
        return mostly(download)

    def is_header(self, cells: list[str], below: list[list[str]]) -> bool:
        if cells[0] == "identifier" and "grade" in cells:
            return True
        # In another language: one word and a number in each first cell, and one maximum for all.
        firsts = [row[0] for row in below]
        is_numbered = bool(below) and all(re.fullmatch(r"[^\d,]+ \d+", first) for first in firsts)
        return (
            is_numbered
            and len(cells) > 6
            and not any(map(str.isdigit, cells[0]))
            and _maximum_position(below) > 0
        )

    def person(self, row: Row) -> Person | None:
        if not (match := _PARTICIPANT.fullmatch(row.cells[0].strip())):
            return None
        emails = (cell for cell in row.cells[:5] if "@" in cell)
        is_english = "identifier" in row.columns
        name = row.get("fullname") if is_english else row.cells[1].strip()
        time = row.get("lastmodifiedsubmission").strip("-")
        extension = row.get("extensionduedate", "extensiondate").strip("-")
        ids = tuple(filter(None, (row.get("idnumber"), *emails)))
        return Person(match[1], name or row.cells[0], ids, row.get("group"), time, extension)

    def grade_columns(self, sheet: Sheet) -> Iterator[GradeColumn]:
        rows = [row.cells for row in sheet.rows]
        position = sheet.columns.get("grade", _maximum_position(rows) - 1)
        maximum = sheet.columns.get("maximumgrade", position + 1)
        if position > 0 and rows:
            yield GradeColumn(position, "", number_in("".join(rows[0][maximum : maximum + 1])))


def _maximum_position(rows: list[list[str]]) -> int:
    """The last column that holds one number for everybody; the grade stands just before it."""
    columns = list(enumerate(zip(*rows, strict=False)))
    return max(
        (n for n, cells in columns if len({*cells}) == 1 and _MARK.fullmatch(cells[0])), default=0
    )
