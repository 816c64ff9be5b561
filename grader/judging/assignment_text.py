"""An assignment's words and points, taken from its key."""

from grader.course.key import Key
from grader.course.model import Part
from grader.result import AssignmentText, ExerciseText, QuestionText


def text_of(key: Key) -> AssignmentText:
    assignment = key.assignment
    exercises = [
        ExerciseText(
            one.title,
            key.prompts[one.id],
            key.solutions[one.id],
            [_question(key, p) for p in one.parts],
        )
        for one in assignment.exercises
    ]
    return AssignmentText(assignment.id, assignment.title, assignment.mode, exercises)


def _question(key: Key, part: Part) -> QuestionText:
    question, solved = part.question, key[part.variable]
    criteria = question.criterion_shares(solved.key)
    return QuestionText(
        part.id, part.variable, solved.prompt, solved.rule, question.points, question.open, criteria
    )
