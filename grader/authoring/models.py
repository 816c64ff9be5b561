"""Answers made from the key, which verification puts through the grader as a student's."""

from functools import cache
from typing import Any

from grader.course.key import Key
from grader.course.loader import load_assignment
from grader.course.model import Part


def model_answer(key: Key, part: Part) -> Any:
    return part.question.model(key.source(part, part.recipe), key[part.label].key)


def mistaken_answer(key: Key, part: Part, number: int) -> Any:
    source = key.source(part, part.mistakes[number], other=part.question.mistakes[number].given)
    return part.question.model(source, key[part.label].mistakes[number].key)


def model_in_notebook(course: str, assignment: str, label: str) -> Any:
    """What the model notebook calls, in its own process."""
    key = _key(course, assignment)
    return next(model_answer(key, part) for part in key.assignment.parts if part.label == label)


@cache
def _key(course: str, assignment: str) -> Key:
    return Key(load_assignment(assignment, course))
