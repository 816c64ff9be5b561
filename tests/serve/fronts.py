"""The server behind a real nginx and under a real JupyterHub, each set up from docs/serving.md."""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.serve.rig import GRADER, Guest, Server, free_port, sums_course, until, work
from tests.support import ROOT, Graded, write
from tests.test_docs import BLOCK

EXAMPLES = dict(BLOCK.findall((ROOT / "docs/serving.md").read_text(encoding="utf-8")))


def nginx(root):
    port, log = free_port(), root / "access.log"
    server = Server(sums_course(root, ["ann", "bob"]), "--url", f"https://localhost:{port}/physics")
    subject = ["-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost"]
    making = "openssl req -x509 -newkey rsa:2048 -nodes -keyout own.key -out own.pem"
    subprocess.run([*making.split(), *subject], cwd=root, check=True, capture_output=True)
    site = _filled(
        EXAMPLES["nginx"],
        {
            "/etc/ssl/grader.example.edu": root / "own",
            "grader.example.edu": "localhost",
            "listen 443": f"listen 127.0.0.1:{port}",
            ":8470": f":{server.port}",
        },
    )
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    folders = "".join(f"{kind}_temp_path {root}/{kind};" for kind in kinds)
    settings = f"daemon off; master_process off; pid {root}/pid; events {{}}"
    write(root, {"nginx.conf": f"{settings} http {{ access_log {log}; {folders} {site} }}"})
    command = ["nginx", "-e", root / "error.log", "-c", root / "nginx.conf"]
    with server, _running(command, root, port), _browser() as new_page:
        ann, bob, tess = server.student("ann"), server.student("bob"), server.staff()
        (page := new_page()).goto(ann.link)
        _hand_in_on(page)
        [cookie] = page.context.cookies()
        assert (cookie["secure"], cookie["path"]) == (True, "/physics/")
        (page := new_page()).goto(tess.link)
        _mark_on(page, root, "Tess Ito")
        large = work(also="# " + "x" * 3 * 10**6)
        assert _submitted(root, large, bob.link, SSL_CERT_FILE=str(root / "own.pem"))["score"] == 2
        assert "certificate" in _submitted(root, work(), bob.link)["error"]
    lines = log.read_text().splitlines()
    assert lines
    assert not [line for line in lines if "key-" in line]
    return f"a browser and `submit` handed in, and staff marked; no link in {len(lines)} log lines"


def hub(root):
    port, api, proxy, own = (free_port() for _ in range(4))
    url, admin = f"http://127.0.0.1:{port}", secrets.token_hex(16)
    tokens = {name: secrets.token_hex(16) for name in ("bob", "stranger")}
    service = _filled(
        EXAMPLES["python"],
        {
            ":8470": f":{own}",
            "/srv/physics": sums_course(root, ["ann", "bob"]),
            "/srv/venv/bin/grader": Path(sys.executable).with_name("grader"),
            "https://hub.example.edu": url,
        },
    )
    settings = f"""
c.JupyterHub.bind_url, c.JupyterHub.hub_bind_url = "{url}", "http://127.0.0.1:{api}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{proxy}"
c.JupyterHub.authenticator_class, c.Authenticator.allow_all = "dummy", True
c.JupyterHub.spawner_class, c.JupyterHub.default_url = "simple", "/hub/home"
c.JupyterHub.api_tokens = { {token: name for name, token in tokens.items()} }
c.JupyterHub.services.append({{"name": "tester", "api_token": "{admin}"}})
c.JupyterHub.load_roles.append({{"name": "tester", "scopes": ["tokens"], "services": ["tester"]}})
"""
    write(root, {"jupyterhub_config.py": service + settings})
    address = f"{url}/services/physics/"
    with _running(["jupyterhub"], root, own), _browser() as new_page:
        until(lambda: Guest(address).ask("api/assignments").status == 401)

        def signed_in(name):
            (page := new_page()).goto(address)
            page.fill("[name=username]", name)
            page.fill("[name=password]", "any")
            page.click("#login_submit")
            page.wait_for_url(address)
            return page

        _hand_in_on(page := signed_in("ann"))
        assert page.goto(f"{address}staff/hw/").status == 403
        _mark_on(signed_in("tess"), root, "tess")
        assert "nobody with the login 'stranger'" in signed_in("stranger").content()

        def token_with(*scopes):
            body = json.dumps({"scopes": scopes})
            return Guest(f"{url}/#{admin}").ask("hub/api/users/bob/tokens", body).json["token"]

        signed_in("bob")
        # This has only the scope that the docs add to a notebook's own token.
        token = token_with("access:services!service=physics")
        on_hub = {"JUPYTERHUB_API_TOKEN": token, "JUPYTERHUB_BASE_URL": "/"}
        assert _submitted(root, work(), address, **on_hub)["score"] == 2
        for token, status in {
            token_with("read:users:name!user=bob"): 401,
            admin: 401,
            "made-up": 401,
            tokens["stranger"]: 403,
        }.items():
            assert Guest(f"{address}#{token}").ask("api/assignments").status == status
        assert Guest(address).ask("oauth_callback?code=x&state=y").status == 403
    version = subprocess.check_output(["jupyterhub", "--version"], text=True).strip()
    return f"JupyterHub {version}: a student, staff and a notebook's token got in, and no other"


def _filled(example, values):
    for old, new in values.items():
        assert old in example, old
        example = example.replace(old, str(new))
    return example


@contextmanager
def _running(command, root, port):
    def is_listening():
        assert process.poll() is None, (root / "front.log").read_text()
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with (
        (root / "front.log").open("wb") as log,
        subprocess.Popen(command, cwd=root, stdout=log, stderr=log) as process,
    ):
        try:
            until(is_listening, 300)
            yield
        except BaseException:
            print((root / "front.log").read_text()[-3000:], file=sys.stderr)
            raise
        finally:
            process.terminate()


@contextmanager
def _browser():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        yield lambda: browser.new_context(ignore_https_errors=True).new_page()


def _hand_in_on(page):
    page.get_by_role("link", name="Sums").click()
    file = {"name": "hw.ipynb", "mimeType": "text/plain", "buffer": work(a=1)}
    page.set_input_files("[name=file]", file)
    page.get_by_role("button", name="Hand in").click()
    page.get_by_role("link", name="Read the report").click()
    page.get_by_text("Ann Sample").wait_for()


def _mark_on(page, root, name):
    page.get_by_role("link", name="Mark", exact=True).click()
    page.get_by_role("button", name="Full").click()
    graded = Graded(root / "grades/hw")
    until(lambda: graded.rows["ann"]["score"] == "2")
    assert graded.query("SELECT who FROM manual_marks") == [(name,)]


def _submitted(root, content, link, **environment):
    write(root, {"hw.ipynb": content})
    command = [*GRADER, "submit", "hw.ipynb", "--to", link, "--json"]
    done = subprocess.run(command, cwd=root, env=os.environ | environment, capture_output=True)
    return json.loads(done.stdout)
