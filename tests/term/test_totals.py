"""Totals are those of a plain model, which tries every way to drop."""

import re
from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import grader
from grader.term.spec import GroupSpec
from grader.term.totals import Counted, total_of
from tests.support import ROOT
from tests.term.weeks import RIGHT, WRONG, Weeks


def model(groups):
    """Each group is its weight, its drops, whether all count equally, and (score, points) pairs."""
    shares = []
    for weight, drop, is_equal, pairs in groups:
        pairs = [(Fraction(s, p), 1) if is_equal else (s, p) for s, p in pairs]
        bonus, rest = sum(s for s, p in pairs if not p), [pair for pair in pairs if pair[1]]
        if rest:
            ways = combinations(rest, max(len(rest) - drop, 1))
            best = max(Fraction(bonus + sum(s for s, _ in w)) / sum(p for _, p in w) for w in ways)
            shares.append((weight, best))
    weights = sum(weight for weight, _ in shares)
    return float(100 * sum(w * share for w, share in shares) / weights) if weights else None


@st.composite
def group(draw):
    is_equal = draw(st.booleans())
    points = st.sampled_from([1, 2, 5, 10, 37, 100] + ([] if is_equal else [0]))
    pair = points.flatmap(lambda p: st.tuples(st.integers(0, p + 3), st.just(p)))
    return (
        draw(st.integers(0, 60)),
        draw(st.integers(0, 4)),
        is_equal,
        draw(st.lists(pair, max_size=7)),
    )


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(group(), min_size=1, max_size=3))
def test_the_total_is_the_best_that_any_choice_of_drops_gives(groups):
    specs = {
        str(n): GroupSpec(
            weight=w, assignments=[], drop_lowest=d, count="equally" if e else "points"
        )
        for n, (w, d, e, _) in enumerate(groups)
    }
    counted = [
        Counted(f"{n}-{k}", str(n), *pair)
        for n, one in enumerate(groups)
        for k, pair in enumerate(one[3])
    ]
    total = total_of(counted, specs)
    assert (total.score if total.max_score else None) == pytest.approx(model(groups), abs=1e-4)


FATES = st.sampled_from(["right", "right", "wrong", "missing", "excused", "unreadable"])
WEEK = st.tuples(
    st.sampled_from([1, 4, 25]),
    st.sampled_from(["canvas", "plain roster", "no roster"]),
    st.lists(FATES, min_size=5, max_size=5),
)


@settings(max_examples=6, derandomize=True, deadline=None)
@given(st.lists(WEEK, min_size=3, max_size=3), st.integers(0, 1))
def test_a_whole_term_from_mixed_sources_agrees_with_the_model(tmp_path_factory, terms, drop):
    """Each student's Canvas id is the next one's student number."""
    weeks, logins = Weeks(tmp_path_factory.mktemp("term")), ["ann", "bo", "cy", "di", "eli"]
    canvas = "Student,ID,SIS User ID,SIS Login ID\n" + "".join(
        f"{login} X,{101 + n},{100 + n},{login}\n" for n, login in enumerate(logins)
    )
    plain = "username,name\n" + "".join(f"{login},{login} X\n" for login in logins)
    terms = [*terms, (10, "canvas", ["right"] * 5)]
    for number, (points, source, fates) in enumerate(terms):
        files = {}
        for n, (login, fate) in enumerate(zip(logins, fates, strict=True)):
            stem = f"x{login}_{101 + n}_{9000 + n}_hw" if source == "canvas" else login
            if fate == "unreadable":
                files[f"{stem}.ipynb"] = "{"
            elif fate != "missing":
                files[f"{stem}.py"] = RIGHT if fate == "right" else WRONG
        if not files:
            return
        roster = {"canvas": canvas, "plain roster": plain}.get(source)
        out = weeks.grade(f"hw{number}", files, roster, points)
        for login in (one for one, fate in zip(logins, fates, strict=True) if fate == "excused"):
            grader.excuse(out, login)
    weeks.totals(
        f"groups:\n  a: {{weight: 30, assignments: [hw0, hw1, hw2], drop_lowest: {drop}}}\n"
        "  b: {weight: 70, assignments: hw3}"
    )
    expected = []
    for n in range(5):
        own = [(fates[n], points) for points, _, fates in terms[:3] if fates[n] != "excused"]
        pairs = [(points if fate == "right" else 0, points) for fate, points in own]
        total = model([(30, drop, False, pairs), (70, 0, False, [(10, 10)])])
        expected.append(None if any(fate == "unreadable" for fate, _ in own) else total)
    assert [one.score for one in weeks.term.standings] == pytest.approx(expected, abs=1e-4)


def test_the_examples_in_the_docs(tmp_path):
    text = (ROOT / "docs/term.md").read_text(encoding="utf-8")
    weights, students = re.findall(r"```yaml\n(.*?)```", text, re.DOTALL)
    weeks = Weeks(tmp_path / "weights")
    for name, points in {"hw1": 100, "hw2": 2, "midterm": 7, "practice": 1}.items():
        weeks.grade(name, {"ann.py": WRONG if name in ("hw2", "practice") else RIGHT}, None, points)
    assert weeks.totals(weights) == {"ann": "100/100"}
    assert (weeks.rows["ann"]["status"], weeks.rows["ann"]["final"]) == ("so far", "not due")
    weeks = Weeks(tmp_path / "students")
    weeks.grade("hw1", {f"{name}.py": RIGHT for name in ("ada-okafor", "cy", "eli")})
    weeks.grade("hw2", {f"{name}.py": RIGHT for name in ("48213", "dee")})
    assert set(weeks.totals().values()) == {"not final"}
    assert weeks.totals(students) == {
        "ada-okafor": "20/20",
        "cy": "10/20",
        "dee": "10/10",
        "eli": "left",
    }
