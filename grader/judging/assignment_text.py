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
    question, solved = part.question, key[part.label]
    criteria = question.criterion_shares(solved.key)
    words = part.id, part.title, solved.prompt, solved.rule
    label = "" if part.label == part.title else part.label
    return QuestionText(*words, question.points, question.open, criteria, question.bonus, label)
