"""Commands that show a course."""

import json

import click

from grader.cli.options import chosen_course, course_option


@click.command("list")
@click.argument("assignment", required=False)
@course_option
def list_command(assignment: str | None) -> None:
    """List the assignments, or the exercises of one."""
    from rich.console import Console

    from grader.course.loader import load_assignment, load_course
    from grader.reports.terminal import print_assignments, print_exercises

    if assignment:
        print_exercises(Console(), load_assignment(assignment, chosen_course()))
    else:
        print_assignments(Console(), load_course(chosen_course()))


@click.command("key")
@click.argument("assignment", required=False)
@click.option("--json", "as_json", is_flag=True, help="Print {exercise: {question: value}}.")
@course_option
def key_command(assignment: str | None, as_json: bool) -> None:
    """Print the right answers."""
    from grader.course.key import answer_key, solve_all

    if as_json:
        click.echo(json.dumps(answer_key(assignment, chosen_course()), indent=2))
        return

    from rich.console import Console

    from grader.reports.terminal import print_key

    for key in solve_all(assignment, chosen_course()):
        print_key(Console(), key)
