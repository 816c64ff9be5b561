"""A question as a handout words it."""

from grader.course.key import Solved
from grader.course.model import Part
from grader.text import count

CLOSING_HEADING = "## Your progress"


def statement(part: Part, solved: Solved) -> str:
    lead = f"**`{part.variable}`** ({count(part.question.points, 'point')})"
    return "\n\n".join(filter(None, [lead, solved.prompt.strip(), f"*{solved.rule}*"]))
