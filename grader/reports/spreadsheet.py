"""grades.csv."""

import csv
import io

from grader.course.model import Assignment
from grader.result import POINT_DECIMALS, Standing

_FORMULA_STARTS = ("=", "+", "-", "@")


def render_grades(assignment: Assignment, standings: list[Standing]) -> str:
    questions = [part.id for part in assignment.parts]
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["student", "name", "status", "score", "max_score", *map(as_text, questions)])
    for standing in standings:
        points = {} if standing.score is None else standing.points
        numbers = [standing.score, assignment.points, *map(points.get, questions)]
        names = [as_text(standing.student), as_text(standing.name)]
        writer.writerow([*names, standing.status, *map(_number, numbers)])
    return text.getvalue()


def as_text(text: str) -> str:
    """Keep a spreadsheet from taking it for a formula."""
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text


def _number(value: float | None) -> str:
    return "" if value is None else f"{value:.{POINT_DECIMALS}f}".rstrip("0").rstrip(".")
