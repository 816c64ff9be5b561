"""Which variant a student is graded on, and whether their answers fit a classmate's instead."""

from collections import defaultdict

from grader.course.key import Key
from grader.course.model import Exercise
from grader.course.variants import Variants, label_in, labelled_student, release_note
from grader.errors import SpecError
from grader.execution.observation import Observation
from grader.gradebook.students import Student
from grader.kinds.finding import Answer
from grader.result import Mark
from grader.text import listing, same_id
from grader.values import plain


class VariantChooser:
    """Chooses the numbers that a student is graded on."""

    def __init__(self, variants: Variants, classmates: list[str]) -> None:
        self._variants, self._classmates = variants, classmates
        self._was_released = release_note(variants.plain.assignment).exists()
        self._owners: dict[str, list[tuple[Key, list[str]]]] = {}

    def key_for(self, student: Student, code: str) -> tuple[Key, list[str]]:
        """A handout says whose numbers it has. Where it does not, the release decides."""
        if not self._variants.plain.assignment.varies:
            return self._variants.plain, []
        details, line = student.details, label_in(code)
        if line is None:
            return self._variants.of(student.id if self._was_released else None), []
        owner = labelled_student(line)
        own_ids = {same_id(id) for id in (student.id, *details.other_ids, *details.partners)}
        if owner is None or same_id(owner) in own_ids:
            return self._variants.of(owner), []
        if same_id(owner) in map(same_id, self._classmates) and details.is_on_roster:
            return self._variants.of(student.id), [
                f"This is the handout of {owner}. It was graded on the student's own numbers."
            ]
        return self._variants.of(owner), [
            f"It was graded on the numbers of {owner}, whose handout this is."
        ]

    def better_key(self, key: Key, student: Student, seen: Observation) -> Key | None:
        """The student's own variant, if plain givens were assumed but the answers fit that."""
        if key is not self._variants.plain or not (
            key.assignment.varies and student.details.is_on_roster
        ):
            return None
        own = self._variants.of(student.id)
        varied = [exercise for exercise in key.assignment.exercises if exercise.vary]
        fits = sum(_fits(one, key, own, seen) - _fits(one, own, key, seen) for one in varied)
        return own if fits > 0 else None

    def suspicions(self, key: Key, student: str, seen: Observation, marks: list[Mark]) -> list[str]:
        lost = {mark.question for mark in marks if mark.finding.verdict in ("wrong", "partial")}
        found = []
        for exercise in key.assignment.exercises:
            if (
                key is not self._variants.plain
                and exercise.vary
                and any(part.id in lost for part in exercise.parts)
            ):
                names = [
                    name
                    for other, owners in self._versions(exercise)
                    if _fits(exercise, key, other, seen)
                    for name in owners
                ]
                if others := [name for name in names if name != student]:
                    found.append(
                        f"The answers to “{exercise.title}” fit the numbers of "
                        f"{listing(others, 'or', 4)}, not their own."
                    )
        return found

    def _versions(self, exercise: Exercise) -> list[tuple[Key, list[str]]]:
        """One key for each version of the exercise in the class, and who has it."""
        if exercise.id not in self._owners:
            keys, owners = {}, defaultdict[str, list[str]](list)
            for classmate in self._classmates:
                try:
                    key = self._variants.of(classmate)
                except SpecError:
                    continue
                givens = repr(
                    next(one.given for one in key.assignment.exercises if one.id == exercise.id)
                )
                keys[givens] = key
                owners[givens].append(classmate)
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
