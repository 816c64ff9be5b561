"""A page that shows an assignment as students will see it, with the key beside it."""

from pathlib import Path

from grader.authoring.models import model_answer
from grader.course.illustrations import as_markdown
from grader.course.key import Key
from grader.course.loader import load_assignment
from grader.course.model import Part
from grader.course.statement import statement
from grader.errors import SpecError
from grader.files import write_whole
from grader.reports.pages import TEMPLATES


def preview(
    assignment: str,
    out: Path | str | None = None,
    *,
    course: Path | str | None = None,
    refresh: bool = False,
) -> Path:
    """Write the page and return its path. Faults in the specs are shown on it, and raised."""
    path = Path(out or Path("previews", f"{assignment}.html"))
    template = TEMPLATES.get_template(
        "preview.html", globals={"statement": statement, "drawn": _drawn}
    )
    try:
        key = Key(load_assignment(assignment, course))
    except SpecError as error:
        write_whole(
            path,
            template.render(title=assignment, key=None, problems=error.problems, refresh=refresh),
        )
        raise
    write_whole(
        path, template.render(title=key.assignment.title, key=key, problems=[], refresh=refresh)
    )
    return path


def _drawn(key: Key, part: Part) -> str:
    return as_markdown(model_answer(key, part), "A figure that earns full marks")
