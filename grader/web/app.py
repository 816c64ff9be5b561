"""The marking page by itself, for one marker who holds a secret token."""

import secrets

from flask import Flask, abort, request

from grader.web.marking import MarkingPage
from grader.web.routes import marking_blueprint

_MAX_REQUEST_BYTES = 20_000_000


def create_app(page: MarkingPage, marker: str, token: str) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config.update(
        TRUSTED_HOSTS=["127.0.0.1", "localhost"], MAX_CONTENT_LENGTH=_MAX_REQUEST_BYTES
    )

    @app.before_request
    def guard() -> None:
        """There is no cookie, so no other site's page can make a request that counts."""
        given = request.args.get("token") if request.path == "/" else request.headers.get("X-Token")
        is_foreign = request.headers.get("Origin") not in (None, request.host_url.rstrip("/"))
        is_allowed = request.endpoint == "marking.static" or secrets.compare_digest(
            (given or "").encode(), token.encode()
        )
        if is_foreign or not is_allowed:
            abort(403, "This address is out of date. Open the one that `grader review` printed.")

    app.register_blueprint(marking_blueprint(lambda: page, lambda: marker))
    return app
