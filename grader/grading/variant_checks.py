"""Checks which variant a student's answers fit: one of their own, or a classmate's."""

import heapq
import math
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from grader.course.key import Key
from grader.course.model import Exercise, Part
from grader.course.variants import Variants
from grader.errors import SpecError
from grader.execution.observation import Observation
from grader.kinds.finding import Answer
from grader.result import Mark
from grader.text import listing
from grader.values import plain
from grader.values.comparison import is_number, leaves
from grader.values.errors import UnreadableError
from grader.values.reading import conform

_MOST_TRIED = 20

PackedKeys = dict[str, dict[str, Any]]
"""By student and label."""

_Answers = list[tuple[Part, Answer]]
_KeyOf = Callable[[Part], Any]


class VariantChecks:
    """The keys of one class, where the assignment varies."""

    def __init__(self, variants: Variants, classmates: list[str], known: PackedKeys) -> None:
        """`known` is added to. Keep it, so that one more student does not cost everybody's keys."""
        self._variants, self._classmates, self.known = variants, classmates, known
        self.key_of = variants.of
        self._versions: dict[str, list[list[str]]] = {}
        self._unpacked: dict[tuple[str, str], Any] = {}
        self._points: dict[tuple[str, ...], list[list[float]]] = {}

    def better_key(self, key: Key, others: Iterable[str | None], seen: Observation) -> Key | None:
        """Another variant that the student may have been given, if the answers fit it better."""
        for other in map(self.key_of, others):
            answers = [_answers(one, seen) for one in key.assignment.exercises if one.vary]
            own, theirs = _keys(key), _keys(other)
            if sum(_fits(one, own, theirs) - _fits(one, theirs, own) for one in answers) > 0:
                return other
        return None

    def suspicions(self, key: Key, seen: Observation, marks: list[Mark]) -> list[str]:
        if key is self._variants.plain:
            return []
        lost = {mark.question for mark in marks if mark.finding.verdict in ("wrong", "partial")}
        found = []
        for exercise in key.assignment.exercises:
            if exercise.vary and any(part.id in lost for part in exercise.parts):
                answers, own = _answers(exercise, seen), _keys(key)
                fitting = [
                    name
                    for owners in self._nearest(self._owners(exercise), answers, own)
                    if _fits(answers, own, self._keys_of(owners[0]))
                    for name in owners
                ]
                if names := listing(fitting, "or", 4):
                    found.append(
                        f"The answers to “{exercise.title}” fit the numbers of {names}, "
                        "not their own."
                    )
        return found

    def _owners(self, exercise: Exercise) -> list[list[str]]:
        """The class, in groups that have the same keys for the exercise."""
        if exercise.id not in self._versions:
            groups: dict[str, list[str]] = {}
            for classmate in self._classmates:
                with suppress(SpecError):
                    packed = self._packed(classmate)
                    version = repr([packed.get(part.label) for part in exercise.parts])
                    groups.setdefault(version, []).append(classmate)
            self._versions[exercise.id] = list(groups.values())
        return self._versions[exercise.id]

    def _nearest(
        self, versions: list[list[str]], answers: _Answers, own: _KeyOf
    ) -> list[list[str]]:
        """The few worth trying, since to try all for everybody costs the class's size squared."""
        parts = [part for part, _ in answers if _numbers(own(part))]
        try:
            given = [
                number
                for part, one in answers
                if part in parts
                for number in _numbers(conform(one.value, own(part)))
            ]
        except UnreadableError:  # Another version may have another shape.
            return versions
        if not given:
            return versions if answers else []
        if (labels := tuple(part.label for part in parts)) not in self._points:
            self._points[labels] = [
                [number for part in parts for number in _numbers(self._keys_of(owners[0])(part))]
                for owners in versions
            ]
        distances = [
            (math.dist(given, point), position)
            for position, point in enumerate(self._points[labels])
            if len(point) == len(given)
        ]
        return [versions[position] for _, position in heapq.nsmallest(_MOST_TRIED, distances)]

    def _packed(self, student: str) -> dict[str, Any]:
        if student not in self.known:
            key = self.key_of(student)
            self.known[student] = {
                part.label: part.question.pack(key[part.label].key)
                for exercise in key.assignment.exercises
                for part in exercise.parts
                if exercise.vary and part.question.can_be_swapped
            }
        return self.known[student]

    def _keys_of(self, student: str) -> _KeyOf:
        def key_of(part: Part) -> Any:
            if (name := (student, part.label)) not in self._unpacked:
                self._unpacked[name] = part.question.unpack(self.known[student][part.label])
            return self._unpacked[name]

        return key_of


def _keys(key: Key) -> _KeyOf:
    return lambda part: key[part.label].key


def _numbers(value: Any) -> list[float]:
    return sorted(float(leaf) for leaf in leaves(value) if is_number(leaf) and abs(leaf) < 1e150)


def _answers(exercise: Exercise, seen: Observation) -> _Answers:
    """Those that are plain values, and so can be judged by any variant's key."""
    return [
        (part, Answer(part.subject, plain.decode(reading.value)))
        for part in exercise.parts
        if part.question.can_be_swapped
        and (reading := seen.readings.get(part.label))
        and reading.state == "answered"
        and not reading.callable
    ]


def _fits(answers: _Answers, own: _KeyOf, other: _KeyOf) -> bool:
    """Every value given is right for the other's numbers, and some are wrong for one's own."""

    def are_right(key_of: _KeyOf) -> bool:
        return all(part.question.judge(one, key_of(part)).credit == 1 for part, one in answers)

    return are_right(other) and not are_right(own)
