"""Serves the marking page on this machine only, and keeps the reports up to date meanwhile."""

import logging
import secrets
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from waitress.server import create_server

from grader.gradebook.ledger import current_user
from grader.gradebook.store import Gradebook
from grader.grading.opening import finished_gradebook
from grader.grading.publishing import publish
from grader.reports.pages import TEMPLATES
from grader.web.app import create_app
from grader.web.marking import MarkingPage


def review(
    folder: Path | str,
    *,
    port: int = 0,
    marker: str | None = None,
    on_ready: Callable[[str], None] = print,
) -> None:
    """Serve until Ctrl-C. `on_ready` gets the address."""
    token = secrets.token_urlsafe(24)
    # Reports are rewritten in the background, and must not keep a key press waiting.
    sys.setswitchinterval(0.0002)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    idle = threading.Event()
    idle.set()
    with finished_gradebook(folder) as gradebook, _publishing(folder, idle) as request_publishing:
        app = create_app(
            MarkingPage(gradebook, marker or current_user()), token, request_publishing
        )
        app.before_request(idle.clear)
        app.teardown_request(lambda _error: idle.set())
        for template in ("marking_blocks.html", "notebook.html", "student.html", "class.html"):
            TEMPLATES.get_template(template)
        server: Any = create_server(app, host="127.0.0.1", port=port, threads=1)
        with suppress(KeyboardInterrupt):
            on_ready(f"http://127.0.0.1:{server.effective_port}/?token={token}")
            server.run()


@contextmanager
def _publishing(folder: Path | str, idle: threading.Event) -> Iterator[Callable[[], None]]:
    """Works while no request does. What a kill leaves undone, the next command publishes."""
    wanted, ending = threading.Event(), threading.Event()

    def catch_up(book: Gradebook) -> None:
        if book.database.setting("is_finished"):
            publish(book, give_way=idle.wait)

    def work(book: Gradebook) -> None:
        while wanted.wait() and not ending.is_set():
            wanted.clear()
            try:
                catch_up(book)
            except Exception as error:
                print(
                    f"The marks are saved, but the reports could not be rewritten: {error}",
                    file=sys.stderr,
                )

    with finished_gradebook(folder) as gradebook:
        thread = threading.Thread(target=work, args=[gradebook])
        thread.start()
        wanted.set()
        try:
            yield wanted.set
        finally:
            ending.set()
            idle.set()
            wanted.set()
            thread.join()
            catch_up(gradebook)
