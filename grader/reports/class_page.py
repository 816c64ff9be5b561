"""The class page, for staff."""

from collections import Counter
from statistics import fmean, median
from urllib.parse import quote

from grader.course.model import Assignment
from grader.reports.pages import TEMPLATES
from grader.result import Summary

_BINS = 10


def render_class(assignment: Assignment, summary: Summary) -> str:
    scored = [standing for standing in summary.standings if standing.score is not None]
    scores = [standing.score or 0 for standing in scored]
    bins = Counter(min(int(_BINS * s / (summary.max_score or 1) + 1e-9), _BINS - 1) for s in scores)
    shares = {}
    for part in assignment.parts:
        earned = [p for standing in scored if (p := standing.points.get(part.id)) is not None]
        if earned and part.question.points:
            shares[part.id] = fmean(earned) / part.question.points
    return TEMPLATES.get_template("class.html").render(
        assignment=assignment,
        summary=summary,
        statuses=Counter(standing.status for standing in summary.standings),
        mean=fmean(scores) if scores else None,
        median=median(scores) if scores else None,
        bins=[bins[number] for number in range(_BINS)],
        shares=shares,
        link=lambda standing: f"reports/{quote(standing.report)}",
    )
