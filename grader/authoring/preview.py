"""A page that shows an assignment as students will see it, with the key beside it."""

import glob
from collections.abc import Sequence
from pathlib import Path
from secrets import token_hex
from typing import Any
from urllib.parse import quote

from grader.authoring.models import model_answer
from grader.course.illustrations import as_markdown
from grader.course.key import Key
from grader.course.loader import load_assignment
from grader.course.locate import data_folder
from grader.course.references import explain
from grader.course.statement import statement
from grader.errors import GraderError, Problem, SpecError
from grader.files import write_whole
from grader.reports.pages import TEMPLATES, inline_script


def preview(
    assignment: str,
    out: Path | str | None = None,
    *,
    course: Path | str | None = None,
    refresh: bool = False,
) -> Path:
    """Write the page and return its path. Faults in the specs are shown on it, and raised.

    With `refresh`, an open page reloads whenever it is written again, and keeps its place.
    """
    path = page_path(assignment, out)
    try:
        key = Key(load_assignment(assignment, course))
    except GraderError as error:
        # A name that was mistyped has no page yet, and needs none.
        if isinstance(error, SpecError) or refresh:
            problems = error.problems if isinstance(error, SpecError) else [error]
            _write(path, refresh, problems, title=assignment, key=None)
        raise
    pictures, faults = _pictures(key)
    _write(path, refresh, faults, title=key.assignment.title, key=key, pictures=pictures)
    if faults:
        raise SpecError(faults)
    return path


def page_path(assignment: str, out: Path | str | None) -> Path:
    return Path(out or Path("previews", f"{assignment}.html"))


def sources(folder: Path) -> set[Path]:
    """Every file that the key of the assignment in this folder may depend on."""
    root = folder.parents[1]
    # Unlike `Path.glob`, this follows links to folders and skips editors' hidden files.
    paths = (
        top / name
        for top in (folder, root / "reference", *data_folder(root).values())
        for name in glob.glob("**", root_dir=top, recursive=True)
    )
    return {path for path in paths if path.suffix != ".pyc" and path.is_file()}


def _pictures(key: Key) -> tuple[dict[str, str], list[Problem]]:
    """The model figures as Markdown, by variable, and why any could not be drawn."""
    pictures, problems = {}, []
    for part in key.assignment.parts:
        if part.question.collects != "figure":
            continue
        try:
            picture = as_markdown(model_answer(key, part), "A figure that earns full marks")
        except Exception as error:  # Matplotlib reads a label's maths only when it draws.
            picture = "This figure cannot be drawn."
            reason = " ".join(explain(error, key.assignment.course).split())
            cure = "mend its labels or its data"
            problems.append(part.recipe.place.problem(f"this cannot be drawn: {reason}; {cure}"))
        pictures[part.label] = picture
    return pictures, problems


def _write(path: Path, refresh: bool, problems: Sequence[object], **values: Any) -> None:
    template = TEMPLATES.get_template("preview.html", globals={"statement": statement})
    # A page opened from a file may not read files, but it may load a script: the beacon.
    beacon, edition = path.with_name(f".{path.name}.js"), token_hex(8)
    live = inline_script("reloading.js") | {"beacon": quote(beacon.name), "edition": edition}
    write_whole(path, template.render(problems=problems, live=live if refresh else None, **values))
    if refresh:
        write_whole(beacon, f'reloadUnless("{edition}");\n')
    else:
        beacon.unlink(missing_ok=True)
