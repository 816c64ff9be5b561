"""Chooses whose numbers a student is graded on, where an assignment varies."""

from typing import NamedTuple

from grader.identity.directory import Directory
from grader.identity.facts import Student
from grader.identity.people import Person
from grader.intake.inspection import Inspection
from grader.result import Doubt
from grader.text import same_id


class Numbers(NamedTuple):
    """The variants that some work may be graded on, each named by its student's id."""

    choices: tuple[str | None, ...] = (None,)
    """The first, unless the answers fit another better. None stands for the plain givens."""
    note: str = ""
    doubt: Doubt | None = None


def numbers_for(
    inspection: Inspection,
    person: Person,
    student: Student | None,
    partners: list[Person],
    classmates: Directory,
    was_released: bool,
) -> Numbers:
    """A handout says whose numbers it has, but a student can change that line."""
    ids = [student.first_id if student else person.id, *(id.value for id in person.ids)]
    own, owner = tuple(dict.fromkeys(ids)), inspection.handout_owner
    if owner is None:
        if not was_released:
            return Numbers((None, *own) if student and not inspection.is_labelled else (None,))
        note = "This is the handout for everyone. It was graded on the student's own numbers."
        return Numbers(own, note if inspection.is_labelled else "")
    shared = [id.value for partner in partners for id in partner.ids]
    if same_id(owner) in map(same_id, [*own, *shared]):
        return Numbers((owner,))
    if student and classmates.spelt_like(owner):
        note = f"This is the handout of {owner}. It was graded on the student's own numbers."
        return Numbers(own, note)
    message = f"It was graded on the numbers of {owner}, whose handout this is."
    if student is None:
        return Numbers((owner,), message)
    return Numbers((owner,), doubt=Doubt.of("handout", message, student.key, owner))
