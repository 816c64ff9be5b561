"""Serves the review page on this machine only, to the holder of a secret token."""

import logging
import secrets
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from flask import Flask, Response, abort, request
from pydantic import ValidationError
from waitress.server import create_server

from grader.errors import GraderError
from grader.gradebook.decisions import ConflictError
from grader.gradebook.store import finished_gradebook
from grader.grading.adjustments import current_user
from grader.grading.publishing import Publisher
from grader.reports.pages import TEMPLATES
from grader.review.marking import Desk, Marking

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; connect-src 'self'; img-src data:; "
        "style-src 'self' 'unsafe-inline'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_MAX_REQUEST_BYTES = 20_000_000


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
    with finished_gradebook(folder) as gradebook, _publishing(folder, idle) as publish:
        gradebook.database.run("PRAGMA synchronous = FULL")  # A person's work cannot be recomputed.
        app = create_app(Desk(gradebook, marker or current_user()), token, publish)
        app.before_request(idle.clear)
        app.teardown_request(lambda _error: idle.set())
        for template in ("review.html", "notebook.html", "student.html", "class.html"):
            TEMPLATES.get_template(template)
        server: Any = create_server(app, host="127.0.0.1", port=port, threads=1)
        with suppress(KeyboardInterrupt):
            on_ready(f"http://127.0.0.1:{server.effective_port}/?token={token}")
            server.run()


@contextmanager
def _publishing(folder: Path | str, idle: threading.Event) -> Iterator[Callable[[], None]]:
    """Works while no request does. What a kill leaves undone, the next command publishes."""
    wanted, ending = threading.Event(), threading.Event()

    def work(publisher: Publisher) -> None:
        while wanted.wait() and not ending.is_set():
            wanted.clear()
            try:
                publisher.catch_up(give_way=idle.wait)
            except Exception as error:
                print(
                    f"The marks are saved, but the reports could not be rewritten: {error}",
                    file=sys.stderr,
                )

    with finished_gradebook(folder) as gradebook:
        thread = threading.Thread(target=work, args=[Publisher(gradebook)])
        thread.start()
        wanted.set()
        try:
            yield wanted.set
        finally:
            ending.set()
            idle.set()
            wanted.set()
            thread.join()
            Publisher(gradebook).catch_up()


def create_app(desk: Desk, token: str, publish: Callable[[], None]) -> Flask:
    app = Flask(__name__)
    app.config.update(
        TRUSTED_HOSTS=["127.0.0.1", "localhost"], MAX_CONTENT_LENGTH=_MAX_REQUEST_BYTES
    )

    @app.before_request
    def guard() -> None:
        """There is no cookie, so no other site's page can make a request that counts."""
        given = request.args.get("token") if request.path == "/" else request.headers.get("X-Token")
        is_foreign = request.headers.get("Origin") not in (None, request.host_url.rstrip("/"))
        is_allowed = request.endpoint == "static" or secrets.compare_digest(
            (given or "").encode(), token.encode()
        )
        if is_foreign or not is_allowed:
            abort(403, "Use the address that `grader review` printed.")

    @app.after_request
    def protect(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    @app.errorhandler(GraderError)
    @app.errorhandler(ValidationError)
    def refuse(error: Exception) -> tuple[dict[str, str], int]:
        message = (
            "Give the points as a number, 0 or more."
            if isinstance(error, ValidationError)
            else str(error)
        )
        return {"error": message}, 409 if isinstance(error, ConflictError) else 400

    @app.get("/")
    def page() -> str:
        return TEMPLATES.get_template("desk.html").render()

    @app.get("/api/overview")
    def overview() -> dict[str, Any]:
        return desk.overview()

    @app.get("/api/question")
    def question() -> dict[str, Any]:
        return desk.question(request.args["id"], request.args.get("grouped") != "false")

    @app.get("/api/answer")
    def answer() -> dict[str, Any]:
        return desk.answer(request.args["id"], request.args["student"])

    @app.get("/api/work")
    def work() -> dict[str, Any]:
        return desk.work(request.args["student"])

    @app.post("/api/mark")
    def mark() -> dict[str, Any]:
        saved = desk.mark(Marking.model_validate_json(request.get_data()))
        publish()
        return saved

    @app.post("/api/undo/<int:action>")
    def undo(action: int) -> dict[str, Any]:
        saved = desk.undo(action)
        publish()
        return saved

    return app
