"""Repeats an action whenever files change."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

import click

from grader.errors import GraderError

_INTERVAL = 0.3


def watch(paths: Callable[[], Iterable[Path]], action: Callable[[], object]) -> None:
    """Until Ctrl-C. A fault is shown, and the next save tries again."""
    seen = None
    with suppress(KeyboardInterrupt):
        while True:
            with suppress(FileNotFoundError):  # Editors save by replacing the file.
                if (state := [(path, path.stat().st_mtime_ns) for path in paths()]) != seen:
                    seen = state
                    try:
                        action()
                    except GraderError as error:
                        click.echo(str(error), err=True)
                    click.echo("Watching for changes. Ctrl-C stops.", err=True)
            time.sleep(_INTERVAL)
