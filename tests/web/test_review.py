import subprocess
import sys
import time
import urllib.error
import urllib.request

import pytest
from playwright.sync_api import expect

from tests.support import Markdown, course, grade

QUESTIONS = """
x: {kind: number, answer: 1}
why: {kind: rubric, points: 3, criteria: [{text: Rare., weight: 2}, Alarms.]}
"""
ATTACK = "Odd <img src=x onerror='document.title=1'><script>document.title=1</script>"
WORDS = {"ann": "It is rare.", "bob": "It  is rare.", "cy": ATTACK}


@pytest.fixture
def desk(tmp_path):
    files = {name: [Markdown("# Sums"), "x = 2", Markdown(words)] for name, words in WORDS.items()}
    graded = grade(course(tmp_path, QUESTIONS), files)
    command = [sys.executable, "-m", "grader", "review", graded.out, "--marker", "Tess"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield graded, server.stdout.readline().split()[1]
        finally:
            server.terminate()


def opened(browser, address):
    page = browser.new_page()
    page.goto(address)
    expect(page.locator("#who")).to_contain_text("Answer 1 of")
    return page


def eventually(graded, expected):
    deadline = time.monotonic() + 20
    while (found := [(row["status"], row["score"]) for row in graded.rows.values()]) != expected:
        assert time.monotonic() < deadline, found
        time.sleep(0.05)


def test_marking_from_the_keyboard(browser, desk):
    graded, address = desk
    page = opened(browser, address)
    expect(page.locator("#who")).to_have_text("Answer 1 of 2 · 2 identical answers")
    assert "ann" not in page.inner_text("body")
    page.keyboard.type("1")
    expect(page.locator("#state")).to_have_text("2 / 3 by hand")
    page.keyboard.type("cSay what follows.\n")
    page.keyboard.type("j")
    expect(page.locator("#answer")).to_contain_text("Odd")
    page.keyboard.press("Shift+Digit1")
    page.keyboard.type("f")
    eventually(graded, [("graded", "2"), ("graded", "2"), ("graded", "3")])
    assert "Say what follows." in graded.text("bob")
    assert "Say what follows." in graded.text("cy")
    page.keyboard.type("u")
    eventually(graded, [("graded", "2"), ("graded", "2"), ("pending", "0")])
    page.keyboard.type("nw")
    expect(page.locator("#who")).to_contain_text("cy")
    expect(page.locator("#whole")).to_contain_text("x = 2")
    assert page.title().startswith("Review")
    assert page.locator("main script, main [onerror]").count() == 0


def test_an_override_needs_a_reason(browser, desk):
    graded, address = desk
    page = opened(browser, address)
    page.keyboard.type("[")
    expect(page.locator("#state")).to_have_text("0 / 1 wrong")
    page.keyboard.type("f")
    expect(page.locator("#status")).to_contain_text("Give a reason")
    page.keyboard.type("The prompt was unclear\n")
    eventually(graded, [("pending", "1")] * 3)
    assert set(graded.query("SELECT who, reason, earlier_points FROM manual_marks")) == {
        ("Tess", "The prompt was unclear", 0)
    }


def test_two_tabs_never_overwrite_each_other_silently(browser, desk):
    graded, address = desk
    first, second = opened(browser, address), opened(browser, address)
    first.keyboard.type("f")
    expect(first.locator("#status")).to_contain_text("Saved")
    second.keyboard.type("0")
    expect(second.locator("#status")).to_contain_text("Not saved. Tess has marked this since")
    expect(second.locator("#state")).to_have_text("3 / 3 by hand")
    second.keyboard.type("0")
    expect(second.locator("#state")).to_have_text("0 / 3 by hand")
    first.keyboard.type("u")
    expect(first.locator("#status")).to_contain_text("not undone")
    eventually(graded, [("graded", "0"), ("graded", "0"), ("pending", "0")])


def test_requests_need_the_token_and_this_origin(desk):
    base, _, token = desk[1].partition("/?token=")
    assert base.startswith("http://127.0.0.1:")

    def status(path, **headers):
        try:
            return urllib.request.urlopen(
                urllib.request.Request(base + path, headers=headers)
            ).status
        except urllib.error.HTTPError as error:
            return error.code

    own = {"X-Token": token}
    assert status("/api/overview", **own) == 200
    assert status("/") == status("/?token=é".encode().decode("ascii", "ignore")) == 403
    assert status(f"/api/overview?token={token}") == 403
    assert status("/api/overview", Origin="http://example.invalid", **own) == 403
    assert status("/api/overview", Host="example.invalid", **own) == 400
