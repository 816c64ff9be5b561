"""Options that several commands share."""

from pathlib import Path

import click

_COURSE = "grader.course"


def _remember(context: click.Context, _option: click.Parameter, folder: Path | None) -> None:
    if folder is not None:
        context.meta[_COURSE] = folder


course_option = click.option(
    "--course",
    type=click.Path(path_type=Path),
    metavar="DIR",
    callback=_remember,
    expose_value=False,
    help="The folder with exercises/. Default: here or above, else the bundled course.",
)


def chosen_course() -> Path | None:
    """`--course` may stand before the command or after it."""
    course: Path | None = click.get_current_context().meta.get(_COURSE)
    return course
