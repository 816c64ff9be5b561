"""Grading a class against the nbclient loop: `python -m tests.benchmarks.bulk`."""

import tempfile
from pathlib import Path

import click

from tests.benchmarks import homework, timing


@click.command()
@click.option("--size", default=200, help="Notebooks in the class.")
@click.option("--sample", default=12, help="Notebooks on which to time the baseline.")
def main(size, sample):
    timing.use_two_cores()
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        homework.write_course(root)
        for label, plot in (("one plot", True), ("no plot", False)):
            notebooks, out = root / label, root / f"{label} graded"
            scores = homework.write_class(notebooks, size, plot=plot)
            paths = sorted(notebooks.iterdir())
            timing.nbclient_seconds(paths[:2])  # So that neither side compiles the libraries.
            baseline = timing.nbclient_seconds(paths[:sample]) * size / len(paths[:sample])
            ours = timing.grade_seconds(root, notebooks, out)
            assert timing.scores_in(out) == scores
            click.echo(
                f"{size} notebooks, {label}: grader {ours:.1f} s, "
                f"nbclient loop {baseline:.0f} s, {baseline / ours:.1f}x"
            )


if __name__ == "__main__":
    main()
