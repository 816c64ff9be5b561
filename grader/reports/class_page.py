"""The class page, for staff."""

from collections import Counter
from statistics import fmean, median
from urllib.parse import quote

from grader.reports.doubts import doubt_groups, other_attention
from grader.reports.pages import TEMPLATES, inline_script
from grader.reports.statistics import question_statistics
from grader.result import AssignmentText, Standing, WrongAnswer
from grader.similarity.findings import Similarities

_BINS = 10


def render_class(
    assignment: AssignmentText,
    standings: list[Standing],
    notices: list[str],
    wrong_answers: list[WrongAnswer],
    similar: Similarities | None = None,
) -> str:
    scores = [standing.score for standing in standings if standing.score is not None]
    bins = Counter(
        min(int(_BINS * score / (assignment.points or 1) + 1e-9), _BINS - 1) for score in scores
    )
    return TEMPLATES.get_template("class.html").render(
        assignment=assignment,
        standings=standings,
        notices=notices,
        similar=similar,
        doubts=doubt_groups(standings),
        other_attention=other_attention,
        flagged=sorted(filter(other_attention, standings), key=lambda one: one.score is not None),
        statuses=Counter(standing.status for standing in standings),
        mean=fmean(scores) if scores else None,
        median=median(scores) if scores else None,
        bins=[bins[number] for number in range(_BINS)],
        statistics=question_statistics(assignment, standings, wrong_answers),
        any_late=any(standing.days_late for standing in standings),
        link=lambda standing: f"reports/{quote(standing.report)}",
        **inline_script("sorting.js"),
    )
