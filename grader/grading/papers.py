"""An assignment's words and points, taken from its key."""

from grader.course.key import Key
from grader.course.model import Part
from grader.kinds.rubric import Rubric
from grader.result import Paper, PaperExercise, PaperQuestion


def paper_of(key: Key) -> Paper:
    assignment = key.assignment
    exercises = [
        PaperExercise(
            one.title,
            key.prompts[one.id],
            key.solutions[one.id],
            [_question(key, p) for p in one.parts],
        )
        for one in assignment.exercises
    ]
    return Paper(assignment.id, assignment.title, assignment.mode, exercises)


def _question(key: Key, part: Part) -> PaperQuestion:
    question, solved = part.question, key[part.variable]
    weights = [one.weight for one in question.criteria] if isinstance(question, Rubric) else []
    criteria = [(solved.key[n], weight / sum(weights)) for n, weight in enumerate(weights)]
    return PaperQuestion(
        part.id, part.variable, solved.prompt, solved.rule, question.points, question.open, criteria
    )
