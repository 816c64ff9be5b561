"""The grades as a table: grades.csv, and a workbook."""

import csv
import io
import re
from dataclasses import replace

from grader.result import POINT_DECIMALS, AssignmentText, Standing

_FORMULA_STARTS = ("=", "+", "-", "@")

Cell = str | float | None


def grade_table(
    assignment: AssignmentText,
    standings: list[Standing],
    has_due_date: bool,
    hides_doubtful: bool = False,
) -> list[list[Cell]]:
    late_columns = ["raw_score", "days_late"] if has_due_date else []
    table: list[list[Cell]] = [
        ["student", "name", "status", "score", "max_score", *assignment.questions, *late_columns]
    ]
    for one in standings:
        if hides_doubtful and one.doubts:
            one = replace(one, score=None, raw_score=None)
        points = {} if one.score is None else one.points
        late = [one.raw_score, None if one.score is None else one.days_late]
        table.append(
            [
                one.student,
                one.name,
                one.status,
                one.score,
                assignment.points,
                *map(points.get, assignment.questions),
                *(late if has_due_date else []),
            ]
        )
    return table


def as_csv(table: list[list[Cell]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows([_csv_cell(cell) for cell in row] for row in table)
    return text.getvalue()


def as_xlsx(table: list[list[Cell]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Grades", "C2"
    for number, row in enumerate(table, start=1):
        for column, value in enumerate(row, start=1):
            cell = sheet.cell(
                number,
                column,
                re.sub(r"[\x00-\x1f]", " ", value) if isinstance(value, str) else value,
            )
            if isinstance(value, str):
                cell.data_type = "s"  # Or text that starts with = would be a formula.
            if number == 1:
                cell.font = Font(bold=True)
                sheet.column_dimensions[cell.column_letter].width = max(
                    len(str(value)) + 2, 24 if column < 3 else 11
                )
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def _csv_cell(cell: Cell) -> str:
    if isinstance(cell, str):
        return f"'{cell}" if cell.lstrip().startswith(_FORMULA_STARTS) else cell
    return "" if cell is None else f"{cell:.{POINT_DECIMALS}f}".rstrip("0").rstrip(".")
