"""What one platform's module provides."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from grader.intake.delivery import Delivery
from grader.intake.items import Item
from grader.lms.sheets import Row, Sheet


@dataclass(frozen=True)
class Person:
    id: str
    name: str
    other_ids: tuple[str, ...] = ()
    group: str = ""
    submitted: str = ""
    """Times stay text until a due date needs them."""
    extension: str = ""
    is_excused: bool = False
    line: int = 0


@dataclass(frozen=True)
class GradeColumn:
    position: int
    title: str
    maximum: float | None


@dataclass
class Download:
    deliveries: list[Delivery] = field(default_factory=list)
    """Every attempt."""
    leftovers: list[Item] = field(default_factory=list)


class Platform:
    name: ClassVar[str]
    takes_grades: ClassVar[bool] = False
    takes_feedback: ClassVar[bool] = False
    excused_mark: ClassVar[str] = ""
    wants_only_graded_rows: ClassVar[bool] = False

    def read_download(self, items: list[Item], source: str, assignment: str) -> Download | None:
        """None if these files are not this platform's."""
        return None

    def in_light_of(self, deliveries: list[Delivery], earlier: Mapping[str, str]) -> list[Delivery]:
        """`earlier` has the senders of this platform's earlier deliveries, by source."""
        return deliveries

    def is_header(self, cells: list[str], below: list[list[str]]) -> bool:
        """`cells` are in lower case, without spaces or punctuation."""
        return False

    def person(self, row: Row) -> Person | None:
        """None for a row that is not a student's."""
        return None

    def grade_columns(self, sheet: Sheet) -> Iterator[GradeColumn]:
        yield from ()


def mostly(download: Download) -> Download | None:
    """A layout is recognised if most of what is there fits it."""
    strays = {
        item.top for item in download.leftovers if not item.name.lower().endswith((".csv", ".xlsx"))
    }
    return download if download.deliveries and len(download.deliveries) >= len(strays) else None


def number_in(text: str) -> float | None:
    match = re.search(r"\d+(?:[.,]\d+)?(?:[eE][-+]?\d)?", text)
    return float(match[0].replace(",", ".")) if match else None
