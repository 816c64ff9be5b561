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
            if (state := _state(paths())) and state != seen:
                seen = state
                try:
                    action()
                except BrokenPipeError:
                    raise
                except (GraderError, OSError) as error:
                    click.echo(str(error), err=True)
                click.echo("Watching for changes. Ctrl-C stops.", err=True)
            time.sleep(_INTERVAL)


def _state(paths: Iterable[Path]) -> dict[Path, tuple[int, ...]]:
    state: dict[Path, tuple[int, ...]] = {}
    for path in paths:
        with suppress(FileNotFoundError):  # Editors save by replacing the file.
            status = path.stat()
            # A copy can keep the time at which its content was changed.
            state[path] = (status.st_mtime_ns, status.st_ctime_ns, status.st_size)
    return state
