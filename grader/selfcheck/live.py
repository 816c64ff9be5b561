"""Judges the variables of a running notebook or script."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

from grader.course.key import Key
from grader.course.model import Part
from grader.execution.probe.figures import FigureKeeper
from grader.judging.judge import judge
from grader.judging.planning import Notebook
from grader.kinds.finding import Finding
from grader.selfcheck.checked import Checked
from grader.selfcheck.keys import find_key, in_full
from grader.selfcheck.observer import observe_live, undisturbed
from grader.selfcheck.wording import as_html, as_text

_BY_A_PERSON = Finding("unchecked", message="A person marks this.")


def check_live(
    namespace: dict[str, Any], name: str | None, solution: bool, figures: FigureKeeper
) -> Checked:
    script = namespace.get("__file__")
    folder = Path(script).parent if isinstance(script, str) else Path()
    key = find_key(folder.absolute(), name, namespace.__contains__)
    checked = judged(namespace, key, _parts(key, name), figures)
    if _needs_references(checked):
        with undisturbed({}):
            if (full := in_full(key)) is not key:
                checked = judged(namespace, full, _parts(full, name), figures)
    _show(checked, solution)
    return checked


def judged(
    namespace: dict[str, Any], key: Key, parts: list[Part], figures: FigureKeeper
) -> Checked:
    seen = observe_live(namespace, key, key.assignment.with_earlier(parts), figures)
    marks = [
        replace(mark, finding=_BY_A_PERSON) if part.question.collects == "prose" else mark
        for part, mark in zip(parts, judge(key, Notebook([], []), seen, parts), strict=True)
    ]
    return Checked.of(key, parts, marks)


def _parts(key: Key, name: str | None) -> list[Part]:
    return [part for part in key.assignment.parts if part.exercise == name] or key.assignment.parts


def _needs_references(checked: Checked) -> bool:
    following = getattr(checked.key, "following", ())
    return any(
        (mark.finding.verdict == "wrong" and part.variable in following)
        or (mark.finding.verdict == "unchecked" and _has_a_checker(part))
        for part, mark in checked.rows
    )


def _has_a_checker(part: Part) -> bool:
    """Whether code judges it that a pack cannot carry."""
    return not part.question.key_can_travel and part.question.collects != "prose"


def _show(checked: Checked, solution: bool) -> None:
    text = as_text(checked, details=False, solution=solution)
    ipython = sys.modules.get("IPython")
    if ipython and hasattr(ipython.get_ipython(), "kernel"):
        from IPython.display import publish_display_data

        publish_display_data({"text/plain": text, "text/html": as_html(checked, solution)})
    else:
        encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
        print(text.encode(encoding, errors="replace").decode(encoding))
