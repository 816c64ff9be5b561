"""Checks which variant a student's answers fit: one of their own, or a classmate's."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress

from grader.course.key import Key
from grader.course.model import Exercise
from grader.course.variants import Variants
from grader.errors import SpecError
from grader.execution.observation import Observation
from grader.kinds.finding import Answer
from grader.result import Mark
from grader.text import listing
from grader.values import plain


class VariantChecks:
    """The keys of one class, where the assignment varies."""

    def __init__(self, variants: Variants, classmates: list[str]) -> None:
        self._variants, self._classmates = variants, classmates
        self.key_of = variants.of
        self._owners: dict[str, list[tuple[Key, list[str]]]] = {}

    def better_key(self, key: Key, others: Iterable[str | None], seen: Observation) -> Key | None:
        """Another variant that the student may have been given, if the answers fit it better."""
        varied = [exercise for exercise in key.assignment.exercises if exercise.vary]
        for other in map(self.key_of, others):
            if (
                sum(_fits(one, key, other, seen) - _fits(one, other, key, seen) for one in varied)
                > 0
            ):
                return other
        return None

    def suspicions(self, key: Key, seen: Observation, marks: list[Mark]) -> list[str]:
        if key is self._variants.plain:
            return []
        lost = {mark.question for mark in marks if mark.finding.verdict in ("wrong", "partial")}
        found = []
        for exercise in key.assignment.exercises:
            if exercise.vary and any(part.id in lost for part in exercise.parts):
                versions = self._versions(exercise)
                fitting = [names for other, names in versions if _fits(exercise, key, other, seen)]
                if names := listing((name for names in fitting for name in names), "or", 4):
                    found.append(
                        f"The answers to “{exercise.title}” fit the numbers of {names}, "
                        "not their own."
                    )
        return found

    def _versions(self, exercise: Exercise) -> list[tuple[Key, list[str]]]:
        """One key for each version of the exercise in the class, and who has it."""
        if exercise.id not in self._owners:
            keys, owners = {}, defaultdict[str, list[str]](list)
            for classmate in self._classmates:
                with suppress(SpecError):
                    key = self.key_of(classmate)
                    own = next(one for one in key.assignment.exercises if one.id == exercise.id)
                    keys[repr(own.given)] = key
                    owners[repr(own.given)].append(classmate)
            self._owners[exercise.id] = [(keys[givens], names) for givens, names in owners.items()]
        return self._owners[exercise.id]


def _fits(exercise: Exercise, own: Key, other: Key, seen: Observation) -> bool:
    """Every value given is right for the other's numbers, and some are wrong for one's own."""
    differs = False
    for part in exercise.parts:
        reading = seen.readings.get(part.variable)
        if (
            not part.question.can_be_swapped
            or not reading
            or reading.state != "answered"
            or reading.callable
        ):
            continue
        answer = Answer(part.variable, plain.decode(reading.value))
        if part.question.judge(answer, other[part.variable].key).credit < 1:
            return False
        differs |= part.question.judge(answer, own[part.variable].key).credit < 1
    return differs
