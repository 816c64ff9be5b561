"""Tables as people save them: CSV in any dialect, tab-separated text, or xlsx."""

import csv
import io
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from grader.errors import GraderError
from grader.text import decode, encoding_of, plain_word

MAX_BYTES = 50_000_000
_MAX_TITLE_ROWS = 30
_DELIMITERS = (",", ";", "\t", "|")

Cells = list[str]


@dataclass(frozen=True)
class Row:
    cells: Cells
    columns: dict[str, int]
    line: int

    def get(self, *names: str) -> str:
        """The first of these columns that has something."""
        found = (self.cells[self.columns[name]].strip() for name in names if name in self.columns)
        return next(filter(None, found), "")


@dataclass(frozen=True)
class Sheet:
    header: Cells
    body: list[tuple[int, Cells]]
    """With their line numbers."""
    delimiter: str = ","
    encoding: str = "utf-8"
    newline: str = "\r\n"
    quotes_all: bool = False

    @cached_property
    def columns(self) -> dict[str, int]:
        return {plain_word(heading): n for n, heading in reversed(list(enumerate(self.header)))}

    @cached_property
    def rows(self) -> list[Row]:
        width = len(self.header)
        return [
            Row(cells + [""] * (width - len(cells)), self.columns, line)
            for line, cells in self.body
        ]

    def written(self, rows: list[Cells]) -> bytes:
        """These rows under the same header, in the form in which the sheet came."""
        text = io.StringIO()
        quoting: Any = csv.QUOTE_ALL if self.quotes_all else csv.QUOTE_MINIMAL
        writer = csv.writer(
            text, delimiter=self.delimiter, lineterminator=self.newline, quoting=quoting
        )
        writer.writerows([self.header, *rows])
        return text.getvalue().encode(self.encoding)


def read_sheet(
    name: str, data: bytes, is_header: Callable[[Cells, list[Cells]], bool]
) -> Sheet | None:
    """The table under the fullest row to pass `is_header`, whatever titles stand above it."""
    found = []
    for numbered, form in _workbook(name, data) if data.startswith(b"PK") else _texts(name, data):
        rows = [(line, cells) for line, cells in numbered if any(cell.strip() for cell in cells)]
        # An empty first column is a margin.
        margin = min(
            (next(n for n, c in enumerate(cells) if c.strip()) for _, cells in rows), default=0
        )
        rows = [(line, cells[margin:]) for line, cells in rows]
        for start, (_, header) in enumerate(rows[:_MAX_TITLE_ROWS]):
            if is_header(header, [cells for _, cells in rows[start + 1 : start + 21]]):
                found.append(form(header, [row for row in rows[start + 1 :] if row[1] != header]))
    # Read with the wrong separator, or in a title, a lone word may pass for a header.
    return max(
        found, key=lambda sheet: sum(bool(cell.strip()) for cell in sheet.header), default=None
    )


Reading = tuple[list[tuple[int, Cells]], Callable[[Cells, list[tuple[int, Cells]]], Sheet]]


def _texts(name: str, data: bytes) -> Iterator[Reading]:
    text, encoding = decode(data), encoding_of(data)
    if "\0" in text:
        raise GraderError(f"{name} is not a CSV or xlsx file. Save it as one of those.")
    newline = "\r\n" if b"\r" in data else "\n"
    for delimiter in [one for one in _DELIMITERS if one in text] or ",":
        reader = csv.reader(io.StringIO(text), delimiter=delimiter)
        try:
            rows = [(reader.line_num, cells) for cells in reader]
        except csv.Error as error:
            raise GraderError(
                f"{name}:{reader.line_num}: {error}; look for a stray quote."
            ) from None
        quotes_all = f'"{delimiter}"' in text.partition("\n")[0]
        yield (
            rows,
            partial(
                Sheet,
                delimiter=delimiter,
                encoding=encoding,
                newline=newline,
                quotes_all=quotes_all,
            ),
        )


def _workbook(name: str, data: bytes) -> Iterator[Reading]:
    from openpyxl import load_workbook

    try:
        if (
            sum(entry.file_size for entry in zipfile.ZipFile(io.BytesIO(data)).infolist())
            > 4 * MAX_BYTES
        ):
            raise GraderError(f"{name} is too large for a roster. Save just the class list.")
        sheets = load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets
        tables = [list(sheet.iter_rows(values_only=True)) for sheet in sheets]
    except (zipfile.BadZipFile, KeyError, ValueError, OSError, SyntaxError):
        raise GraderError(f"{name} is not a whole xlsx file. Save it again, or as CSV.") from None
    for table in tables:
        yield [(line, list(map(_cell_text, row))) for line, row in enumerate(table, start=1)], Sheet


def _cell_text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)
