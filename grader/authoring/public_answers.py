"""Stops the release of graded questions whose answers come with this package."""

from collections.abc import Iterator

from grader.course.key import Key
from grader.course.loader import load_assignment
from grader.course.locate import bundled_course
from grader.course.model import Assignment, Part
from grader.errors import GraderError
from grader.selfcheck.course_index import index_of
from grader.text import listing

_LONG_ENOUGH = 30
"""A shorter prompt, such as "What is the mean?", does not show that a question was copied."""


def refuse_public_answers(keys: list[Key]) -> None:
    """`keys` are those of the handouts. One student's numbers may be the bundled ones by chance."""
    assignment = keys[0].assignment
    if assignment.mode != "graded":
        return
    secret = [part for part in assignment.parts if part.question.points and not part.question.open]
    for bundled in _likely_originals(assignment):
        public = [
            part.id
            for part in secret
            for original in bundled.assignment.parts
            if _is_copy(part, original)
            and all(_answer(key, part) == _answer(bundled, original) for key in keys)
        ]
        if public:
            raise GraderError(
                f"'{assignment.id}' is graded, but `grader key {bundled.assignment.id}` prints the "
                f"answers of {listing(dict.fromkeys(public), most=6)} to anyone who has this "
                "package. Change each so that its answer differs, or remove it, or give it "
                "`open: true`. Or set `mode: practice`."
            )


def _likely_originals(assignment: Assignment) -> Iterator[Key]:
    exercises = {exercise.id for exercise in assignment.exercises}
    prompts = [prompt for part in assignment.parts if (prompt := _telling_prompt(part))]
    for id, glance in index_of(bundled_course()).items():
        text = " ".join(glance.text.split())
        if exercises & {*glance.exercises} or any(prompt in text for prompt in prompts):
            yield Key(load_assignment(id, bundled_course()))


def _is_copy(part: Part, original: Part) -> bool:
    """A copy whose exercise or question was renamed is still a copy."""
    is_worded_alike = part.question.prompt.split() == original.question.prompt.split()
    if part.exercise == original.exercise:
        return is_worded_alike or part.name == original.name
    return is_worded_alike and (part.variable == original.variable or bool(_telling_prompt(part)))


def _telling_prompt(part: Part) -> str:
    prompt = " ".join(part.question.prompt.split())
    return prompt if len(prompt) >= _LONG_ENOUGH else ""


def _answer(key: Key, part: Part) -> str:
    return repr(part.question.published(key[part.label].key))
