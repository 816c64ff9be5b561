"""The routes of the marking page, for the holder of a secret token."""

import secrets
from collections.abc import Callable
from typing import Any

from flask import Flask, Response, abort, request
from pydantic import ValidationError

from grader.errors import GraderError
from grader.gradebook.manual_marks import ConflictError
from grader.reports.pages import TEMPLATES
from grader.web.marking import Marking, MarkingPage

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


def create_app(marking_page: MarkingPage, token: str, publish: Callable[[], None]) -> Flask:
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
        return TEMPLATES.get_template("marking.html").render()

    @app.get("/api/overview")
    def overview() -> dict[str, Any]:
        return marking_page.overview()

    @app.get("/api/question")
    def question() -> dict[str, Any]:
        return marking_page.question(request.args["id"], request.args.get("grouped") != "false")

    @app.get("/api/answer")
    def answer() -> dict[str, Any]:
        return marking_page.answer(request.args["id"], request.args["student"])

    @app.get("/api/work")
    def work() -> dict[str, Any]:
        return marking_page.work(request.args["student"])

    @app.post("/api/mark")
    def mark() -> dict[str, Any]:
        saved = marking_page.mark(Marking.model_validate_json(request.get_data()))
        publish()
        return saved

    @app.post("/api/undo/<int:action>")
    def undo(action: int) -> dict[str, Any]:
        saved = marking_page.undo(action)
        publish()
        return saved

    return app
