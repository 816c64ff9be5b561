"""The student's commands."""

import json
import sys
from pathlib import Path
from typing import Any

import click

from grader.cli.options import CHECKS_FAILED, chosen_course, course_option, format_option
from grader.cli.watching import watch


@click.command("start")
@click.argument("assignment")
@format_option
@course_option
def start_command(assignment: str, format: Any) -> None:
    """Write an assignment's handout here. Your work is never overwritten."""
    from grader.handout.writing import start

    notebook, is_new, others = start(assignment, course=chosen_course(), format=format)
    click.echo(
        f"Wrote {notebook}." if is_new else f"{notebook} is here already, and was left as it is."
    )
    if others:
        click.echo(f"The assignment goes on in {', '.join(map(str, others))}.")
    click.echo(f"Work in it, then check it from the top with: grader check {notebook}")


@click.command("check")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--assignment", metavar="A", help="Only needed if it cannot be told from the file.")
@click.option("--watch", "watching", is_flag=True, help="Check again at every save.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
@course_option
def check_command(file: Path, assignment: str | None, watching: bool, as_json: bool) -> None:
    """Run your saved file from the top, as grading will, and check it."""
    from grader.selfcheck.saved import checker, report_path

    with checker(file, assignment, chosen_course()) as check_again:

        def check() -> bool:
            checked = check_again()

            from grader.selfcheck.wording import as_text

            if as_json:
                click.echo(json.dumps(checked.as_json(), indent=None if watching else 2))
            else:
                click.echo(f"{as_text(checked, details=True)}\n\nReport: {report_path(file)}")
            return not checked.failed

        if watching:
            watch(lambda: [file], check)
        elif not check():
            sys.exit(CHECKS_FAILED)
