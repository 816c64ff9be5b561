"""Moodle: a download of `Name_participant_assignsubmission_file`, and a grading worksheet."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from grader.identity.people import Id, RosterRow, Sender
from grader.intake.items import Item
from grader.lms.delivery import Delivery
from grader.lms.moodle_worksheet import PARTICIPANT, Worksheet, is_translated_worksheet
from grader.lms.platform import Download, GradeColumn, Platform, mostly
from grader.lms.sheets import Row, Sheet

_ENTRY = re.compile(r"([^/]*?)(?:_(\d+))?_assignsubmission_[a-z]+(?:_?/|_)(.*)", re.DOTALL)


class Moodle(Platform):
    """Moodle's assignment activity."""

    name = "moodle"
    namespace = PARTICIPANT
    takes_grades = takes_feedback = keeps_time = skips_ungraded_rows = True
    refuses_above_maximum = True

    def read_download(
        self, items: list[Item], source: str, assignment: str, is_expected: bool = False
    ) -> Download | None:
        download, by_sender = Download(), defaultdict[Sender, list[Item]](list)
        for item in items:
            if match := _ENTRY.fullmatch(item.name):
                sender = self.sender(match[2] or match[1], match[1])
                by_sender[sender].append(item.named(match[3] or "/"))
            else:
                download.leftovers.append(item)
        # Blind marking calls everybody "Participant", in the site's language.
        is_blind = len(by_sender) > 2 and len({sender.name for sender in by_sender}) == 1
        for sender, files in by_sender.items():
            prefix = f"{sender.name.replace('_', ' ')}_{sender.id}_assignsubmission_file_"
            download.deliveries.append(
                Delivery(
                    (
                        replace(sender, name="")
                        if is_blind or sender.name == "Participant"
                        else sender,
                    ),
                    files,
                    f"{source}/{prefix}",
                    self.name,
                    feedback_name=f"{prefix}/feedback.html" if sender.id.isdigit() else "",
                )
            )
        return mostly(download)

    def sender(self, id: str, name: str) -> Sender:
        return Sender(id, name, (Id(self.namespace, id),), may_be_group=True, needs_name=True)

    def is_header(self, cells: list[str], below: list[list[str]]) -> bool:
        is_english = cells[0] == "identifier" and "grade" in cells
        return is_english or is_translated_worksheet(cells, below)

    def people(self, sheet: Sheet) -> Iterator[tuple[Row, RosterRow]]:
        return Worksheet(sheet).people()

    def grade_columns(self, sheet: Sheet) -> Iterator[GradeColumn]:
        yield Worksheet(sheet).grade_column()

    def other_columns(self, sheet: Sheet) -> list[int]:
        return Worksheet(sheet).columns_that_change_nothing()
