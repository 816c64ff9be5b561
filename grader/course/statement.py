"""A question as a handout words it."""

from grader.course.key import Key, Solved
from grader.course.model import Part
from grader.kinds.question import answer_marker
from grader.text import count

CLOSING_HEADING = "## Your progress"


def statement(part: Part, solved: Solved) -> str:
    worth = count(part.question.points, "bonus point" if part.question.bonus else "point")
    lead = f"**`{part.subject}`** ({worth})"
    return "\n\n".join(filter(None, [lead, solved.prompt.strip(), f"*{solved.rule}*"]))


def starter_of(part: Part, key: Key) -> str:
    """What the handout has under the question, for the student to fill in. Empty for no cell."""
    question, variable = part.question, part.variable
    if question.starter is not None:
        text = question.starter.strip("\n").rstrip()
        is_marked = text and question.is_answered_in_markdown
        return f"{answer_marker(variable)}\n\n{text}" if is_marked else text
    if question.is_answered_in_markdown:
        return question.stub(variable, key[part.label].key)
    # A second stub for one variable would wipe the answer out.
    sharing = [
        other
        for other in key.assignment.parts_in(key.assignment.notebook_of[part.exercise])
        if other.variable == variable and not other.question.is_answered_in_markdown
    ]
    here = [other for other in sharing if other.exercise == part.exercise]
    if here[-1].id != part.id or any(other.question.starter is not None for other in here):
        return ""
    if sharing[0].exercise != part.exercise:
        return f"# Work on `{variable}` here."
    first = min(here, key=lambda one: (bool(one.question.medium), one.subject != variable))
    if first.subject != variable:
        return f"{variable} = ..."
    return first.question.stub(variable, key[first.label].key)
