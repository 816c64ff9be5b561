"""The command that adds up a term."""

from collections import Counter
from pathlib import Path

import click

from grader.text import count, listing

_MOST_REASONS = 12


@click.command("term")
@click.argument("folder", type=click.Path(path_type=Path), metavar="DIR")
@click.option(
    "--file", type=click.Path(path_type=Path), help="The term file. Default: DIR/term.yaml, if any."
)
def term_command(folder: Path, file: Path | None) -> None:
    """Add up the gradebooks under DIR, into one page and one table."""
    from grader.term.pending import unjoined_in, waiting_in
    from grader.term.writing import summarise_term

    term = summarise_term(folder, file=file)
    statuses = Counter(one.status for one in term.standings).most_common()
    sizes = f"{count(len(term.assignments), 'assignment')}, {count(len(term.standings), 'student')}"
    click.echo(f"{sizes}: {listing(f'{n} {status}' for status, n in statuses) or 'no totals'}.")
    if term.spec.groups:
        click.echo(f"The weights are those of {term.file}.")
    else:
        click.echo("No weights are given, so the total is the sum of all points.")
    if missing := sum(s.state == "missing" for one in term.standings for s in one.scores.values()):
        click.echo(f"Missing work counts 0: {count(missing, 'submission')}.")
    waiting = sorted(waiting_in(term), key=lambda one: bool(one.people))
    for one in waiting[:_MOST_REASONS]:
        names = listing((name for name, _ in one.people), most=4) or "everybody"
        click.echo(f"{one.assignment.name} ({names}): {one.reason}")
    if len(waiting) > _MOST_REASONS:
        click.echo(f"The page has {len(waiting) - _MOST_REASONS} more that are pending.")
    if unjoined := unjoined_in(term):
        names = listing((member.reference for member, _ in unjoined), most=4)
        click.echo(f"Could not be joined: {names}. The page has suggestions and cures.")
    click.echo(f"Wrote {folder / 'index.html'} and {folder / 'term.csv'}.")
