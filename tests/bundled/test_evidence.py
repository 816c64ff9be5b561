"""The bundled course's key, held against the lectures and against a second way to each answer."""

import re
from decimal import Decimal
from fractions import Fraction
from functools import cache
from importlib import import_module

import numpy as np
import pytest

import grader
from grader.course.key import Key
from grader.course.locate import assignment_ids
from tests.support import ROOT

pytestmark = pytest.mark.parametrize("assignment", assignment_ids(ROOT))


@cache
def load(assignment):
    key = Key(grader.load_assignment(assignment, ROOT))
    answers = {
        f"{e}.{q}": value for e, values in key.published().items() for q, value in values.items()
    }
    return key, answers, import_module(f"tests.bundled.evidence.{assignment.replace('-', '_')}")


def agree(value, other, rel):
    if callable(other):
        return bool(other(value))
    if isinstance(value, dict):
        return value.keys() == other.keys() and all(agree(value[k], other[k], rel) for k in value)
    if isinstance(value, list | tuple):
        same_length = np.iterable(other) and len(value) == len(other)
        return same_length and all(agree(*pair, rel) for pair in zip(value, other, strict=True))
    if isinstance(value, bool | str):
        return value == other
    return not np.iterable(other) and float(value) == pytest.approx(
        float(other), rel=rel, abs=1e-14
    )


def as_printed(figure):
    """A predicate: whether a value rounds to the figure."""
    if isinstance(figure, list):
        return [as_printed(item) for item in figure]
    if isinstance(figure, dict):
        return {name: as_printed(item) for name, item in figure.items()}
    if not isinstance(figure, str) or not re.fullmatch(r"-?[\d.]+(/\d+|e-?\d+)?", figure):
        return figure
    half_unit = 1e-12 if "/" in figure else 0.5 * 10.0 ** Decimal(figure).as_tuple().exponent
    return lambda value: abs(value - Fraction(figure)) <= half_unit * (1 + 1e-9)


def mistaken_values(key, question):
    [part] = [part for part in key.assignment.parts if part.id == question]
    keys = [mistake.key for mistake in key[part.variable].mistakes]
    if part.question.kind == "function":
        return [cases[0].expected for cases in keys if cases[0]]
    return [part.question.published(mistaken) for mistaken in keys]


def test_each_computed_answer_agrees_with_a_second_route(assignment):
    key, answers, evidence = load(assignment)
    routes = evidence.second_route()
    computed = {
        p.id for p in key.assignment.parts if p.recipe.function and p.question.kind != "custom"
    }
    assert computed <= routes.keys()
    assert {
        q: answers[q] for q, value in routes.items() if not agree(answers[q], value, 1e-6)
    } == {}


def test_printed_figures_are_reproduced(assignment):
    _, answers, evidence = load(assignment)
    printed = evidence.PRINTED.items()
    assert {
        q: answers[q] for q, figure in printed if not agree(answers[q], as_printed(figure), 0)
    } == {}


def test_errata_and_misconceptions_are_recognised(assignment):
    key, _, evidence = load(assignment)
    for question, wrong in [*evidence.ERRATA.items(), *evidence.MISCONCEPTIONS]:
        values = mistaken_values(key, question)
        assert any(agree(value, wrong, 2e-3) for value in values), (question, wrong, values)


def test_each_exercise_is_complete(assignment):
    key, _, _ = load(assignment)
    assert key.assignment.mode == "practice"
    for exercise in key.assignment.exercises:
        assert re.fullmatch(r"Lecture [1-5], (slides?|sections?) \S.*", exercise.source), (
            exercise.id
        )
        assert exercise.solution, exercise.id
        assert all(part.question.prompt for part in exercise.parts), exercise.id
