"""Gives each student their own numbers, whoever else is on the roster."""

import math
import random
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from decimal import Decimal
from itertools import product
from pathlib import Path
from typing import Any

from grader.course.key import Key
from grader.course.model import Assignment, Exercise, Part
from grader.course.prose import condition
from grader.course.specs import Steps
from grader.errors import SpecError
from grader.text import decode, same_id

_MAX_DRAWS = 10_000
_LABEL = "# The numbers in this copy are for: "
_PLAIN_LABEL = "# This copy has the standard numbers."
_EVERYONE = "everyone"
"""How a handout of format 1 names the plain givens."""

Givens = dict[str, Any]


class Variants:
    """Makes the key for each student's own numbers, and keeps it."""

    def __init__(self, key: Key) -> None:
        self.plain = key
        self._keys: dict[str, Key] = {}

    def of(self, student: str | None) -> Key:
        """None stands for the plain givens. Raises `SpecError` if the variant has no key."""
        assignment = self.plain.assignment
        if student is None or not assignment.varies:
            return self.plain
        seed = f"{assignment.id}/{same_id(student)}"
        return self.with_givens({e.id: drawn(e, seed) for e in assignment.exercises if e.vary})

    def with_givens(self, changes: Mapping[str, Givens]) -> Key:
        if (name := repr(changes)) not in self._keys:
            exercises = [_varied(e, changes.get(e.id)) for e in self.plain.assignment.exercises]
            self._keys[name] = Key(replace(self.plain.assignment, exercises=exercises), self.plain)
        return self._keys[name]


def release_note(assignment: Assignment) -> Path:
    """The file by which `release --roster` tells grading that students have their own numbers."""
    return assignment.course / "exercises" / assignment.id / "released-with-variants.txt"


def released_students(assignment: Assignment) -> tuple[str, ...] | None:
    """Those who were given their own numbers. None if nobody was; empty if it is not noted who."""
    if not (path := release_note(assignment)).exists():
        return None
    labels = filter(None, map(label_in, decode(path.read_bytes()).splitlines()))
    return tuple(filter(None, map(labelled_student, labels)))


def label(student: str | None) -> str:
    """The line by which a handout says whose numbers it has."""
    return _PLAIN_LABEL if student is None else _LABEL + ascii(student)


def label_in(code: str) -> str | None:
    """That line, if a notebook still has it."""
    match = re.search(rf"^(?:{_LABEL}.{{1,300}}|{re.escape(_PLAIN_LABEL)}\s*)$", code, re.MULTILINE)
    return match[0].rstrip() if match else None


def labelled_student(line: str) -> str | None:
    name = line.removeprefix(_LABEL)
    if name in (_PLAIN_LABEL, _EVERYONE):
        return None
    return name[1:-1].encode().decode("unicode_escape", "replace")


def drawn(exercise: Exercise, seed: str) -> Givens:
    """Each given has its own generator, so that varying one more leaves the others as they were."""
    choices = _choices(exercise)
    generators = {name: random.Random(f"{seed}/{exercise.id}/{name}") for name in choices}
    for _ in range(_MAX_DRAWS):
        givens = {
            n: values[int(generators[n].random() * len(values))] for n, values in choices.items()
        }
        if _is_allowed(exercise, givens):
            return givens
    raise SpecError([exercise.place.problem("almost no variant meets 'where'; loosen it")])


def all_variants(exercise: Exercise, most: int) -> Iterator[Givens]:
    """Every variant; or, if there are too many, the extremes and a sample."""
    choices = _choices(exercise)
    is_few = math.prod(map(len, choices.values())) <= most
    pools = choices.values() if is_few else ([values[0], values[-1]] for values in choices.values())
    combinations = (dict(zip(choices, values, strict=True)) for values in product(*pools))
    yield from (givens for givens in combinations if _is_allowed(exercise, givens))
    yield from (drawn(exercise, str(number)) for number in range(1 if is_few else most))


def _choices(exercise: Exercise) -> dict[str, list[Any]]:
    assert exercise.vary is not None
    varied = (exercise.vary.model_extra or {}).items()
    return {
        name: _stepped(values) if isinstance(values, Steps) else values for name, values in varied
    }


def _stepped(steps: Steps) -> list[float]:
    start, end, step = (Decimal(repr(number)) for number in (steps.start, steps.to, steps.step))
    convert = int if start % 1 == step % 1 == 0 else float
    return [convert(start + count * step) for count in range(int((end - start) / step) + 1)]


def _is_allowed(exercise: Exercise, givens: Givens) -> bool:
    assert exercise.vary is not None
    try:
        return all(condition(text)({**exercise.given, **givens}) for text in exercise.vary.where)
    except (ArithmeticError, TypeError) as error:
        problem = exercise.place.problem(f"'where' cannot be worked out for {givens}: {error}")
        raise SpecError([problem]) from None


def _varied(exercise: Exercise, givens: Givens | None) -> Exercise:
    if not givens:
        return exercise
    parts = [_varied_part(part, givens) for part in exercise.parts]
    return replace(exercise, given={**exercise.given, **givens}, parts=parts)


def _varied_part(part: Part, givens: Givens) -> Part:
    """A question's own givens, and a mistake's, stay as they are."""
    changes = {name: value for name, value in givens.items() if name not in part.question.given}
    mistakes = [
        replace(recipe, givens={**recipe.givens, **changes, **spec.given})
        for spec, recipe in zip(part.question.mistakes, part.mistakes, strict=True)
    ]
    recipe = replace(part.recipe, givens={**part.recipe.givens, **changes})
    return replace(part, recipe=recipe, mistakes=mistakes)
