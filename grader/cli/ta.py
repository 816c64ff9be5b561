"""The TA's commands, after grading."""

from pathlib import Path
from typing import Any

import click

from grader.cli.options import roster_option
from grader.text import count

_folder_argument = click.argument("folder", type=click.Path(path_type=Path), metavar="DIR")


@click.command("review")
@_folder_argument
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="Default: any that is free.")
@click.option("--marker", metavar="NAME", help="Who is marking. Default: your user name.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def review_command(folder: Path, port: int, marker: str | None, no_browser: bool) -> None:
    """Mark written answers and override marks, in a local web page."""
    import sys

    from grader.review.server import review

    def on_ready(address: str) -> None:
        click.echo(f"Open {address}\nEvery mark is saved as you make it. Ctrl-C stops.")
        if not no_browser and sys.stdout.isatty():
            click.launch(address)

    review(folder, port=port, marker=marker, on_ready=on_ready)


@click.command("export")
@_folder_argument
@click.option(
    "--to",
    required=True,
    type=click.Choice(["canvas", "moodle", "blackboard", "brightspace", "xlsx"]),
)
@click.option(
    "--out", required=True, type=click.Path(dir_okay=False), help="A .zip gets the reports."
)
@roster_option
@click.option(
    "--column", metavar="TITLE", help="The grade column, if its name is not the assignment's."
)
def export_command(folder: Path, out: str, **options: Any) -> None:
    """Write grades, or reports, in the form that an LMS takes."""
    from grader.grading.exporting import export

    exported = export(folder, out=out, **options)
    click.echo(
        "\n".join(
            [f"Wrote {out}, for {count(len(exported.students), 'student')}.", *exported.notices]
        )
    )


@click.command("match")
@_folder_argument
@click.argument("submission")
@click.argument("students", nargs=-1, required=True, metavar="STUDENT...")
def match_command(folder: Path, submission: str, students: list[str]) -> None:
    """Say whose an unmatched submission is. Name several students for a group."""
    from grader.grading.adjustments import match

    match(folder, submission, list(students))
    click.echo("Settled, for every later run too. Run `grader grade` again to apply it.")


@click.command("extend")
@_folder_argument
@click.argument("student")
@click.argument("until", nargs=-1)
def extend_command(folder: Path, student: str, until: list[str]) -> None:
    """Give a student their own due date, like 2027-03-08 17:00. With none, take it back."""
    from grader.grading.adjustments import extend

    extend(folder, student, " ".join(until) or None)
    click.echo(f"Saved. {student}'s report and grades.csv are up to date.")


@click.command("excuse")
@_folder_argument
@click.argument("student")
@click.option("--undo", is_flag=True, help="Take the excusal back.")
def excuse_command(folder: Path, student: str, undo: bool) -> None:
    """Excuse a student, so that they get no score and no zero."""
    from grader.grading.adjustments import excuse

    excuse(folder, student, not undo)
    click.echo(f"Saved. {student}'s report and grades.csv are up to date.")
