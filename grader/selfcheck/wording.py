"""A self-check in plain text, and as HTML for Jupyter. Neither shows an expected value unasked."""

import re

from grader.course.model import Part
from grader.reports.pages import TEMPLATES, VERDICT_SIGNS, VERDICT_WORDS
from grader.result import Mark
from grader.selfcheck.checked import Checked
from grader.text import count, points


def tally(checked: Checked) -> str:
    by_hand = sum(
        part.question.points for part in checked.parts if part.question.collects == "prose"
    )
    by_hand -= sum(
        part.question.points for part, _ in checked.failed if part.question.collects == "prose"
    )
    others = checked.unchecked - by_hand
    parts = [f"{points(checked.score)} of {count(checked.max_score, 'point')}"]
    if others > 1e-9:
        parts.append(f"{points(others)} could not be checked")
    if by_hand > 1e-9:
        parts.append(f"{points(by_hand)} for a person to mark")
    return "; ".join(parts)


def feedback(part: Part, mark: Mark) -> list[str]:
    finding = mark.finding
    given = f": {finding.given}" if finding.given else ""
    head = (
        f"{VERDICT_SIGNS[finding.verdict]} {part.variable}  {VERDICT_WORDS[finding.verdict]}{given}"
    )
    rows = [
        f"{row.where}: {row.given}"
        + (f", expected {row.expected}" if is_call(part) and row.expected else "")
        for row in finding.rows
    ]
    details = filter(None, [finding.hint.strip(), finding.message, *rows, *mark.notes])
    return [head, *(f"    {line}" for detail in details for line in detail.splitlines())]


def is_call(part: Part) -> bool:
    """One call's expected result helps, and does not give the function away."""
    return part.question.is_judged_by_calls


def as_text(checked: Checked, *, details: bool, solution: bool = False) -> str:
    shares = checked.by_exercise()
    lines = [f"{checked.key.assignment.title}: {tally(checked)}"] if len(shares) > 1 else []
    for id, title, share in shares:
        lines.append(
            f"{title}: {tally(share)}"
            if len(shares) == 1
            else f"  {_signs(share)} {id}: {tally(share)}"
        )
        rows = (
            share.rows
            if len(shares) == 1
            else [row for row in share.rows if details and (row in share.failed or row[1].notes)]
        )
        lines += [
            f"{'  ' * (1 + 2 * (len(shares) > 1))}{line}" for row in rows for line in feedback(*row)
        ]
        if solution:
            lines += ["", re.sub(r"\(data:[^)]*\)", "", worked_solution(checked, id))]
    return "\n".join(lines)


def as_html(checked: Checked, solution: bool) -> str:
    return TEMPLATES.get_template("check.html").render(
        checked=checked,
        shares=checked.by_exercise(),
        tally=tally,
        is_call=is_call,
        solution=(lambda id: worked_solution(checked, id)) if solution else None,
    )


def worked_solution(checked: Checked, exercise: str) -> str:
    return checked.key.solutions[exercise] or "This exercise comes with no worked solution."


def _signs(checked: Checked) -> str:
    return (
        "✗"
        if any(m.finding.verdict != "unanswered" for _, m in checked.failed)
        else ("–" if checked.failed else "?" if checked.unchecked else "✓")
    )
