"""The marking page in Chromium."""

import socket
import urllib.error
import urllib.request
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

import grader
from tests.support import Markdown, course, mark_by_hand, write
from tests.web import team
from tests.web.desks import PATIENCE, QUESTIONS, Tab, mounted, quickly, reviewing, scores, work

ATTACK = "Odd <img src=x onerror='document.title=1'><script>document.title=1</script>"
CLASS = {"ann": work("It is rare."), "bob": work("It  is rare."), "cy": work(ATTACK)}


@pytest.fixture
def context(browser):
    with browser.new_context(viewport={"width": 1280, "height": 800}) as made:
        yield made


@pytest.fixture
def graded(tmp_path):
    return quickly(course(tmp_path, QUESTIONS), CLASS)


@pytest.fixture
def tab(context, tmp_path):
    """Opens a tab on the class that was graded."""
    with ExitStack() as stack:
        address, tabs = [], []

        def opened(marker="Tess"):
            address[:] = address or [stack.enter_context(mounted(tmp_path / "out"))]
            tabs.append(Tab(context, f"{address[0]}/{marker}/"))
            return tabs[-1].shows("#who", "Answer")

        yield opened
        assert [error for one in tabs for error in one.errors] == []
        for one in tabs:
            one.page.close()


def test_marking_from_the_keyboard(graded, tab):
    one = tab().shows("#who", "Answer 1 of 2 · 2 identical answers")
    assert "ann" not in one.page.inner_text("body").split()
    one.type("1cIf x<y and a>b, *say* so.\nj")
    one.press("Shift+Digit1")
    one.type("fb0.5\n")
    one.shows("#state", "4.5 / 4").saved()
    assert scores(graded) == {"ann": "3", "bob": "3", "cy": "4.5"}
    assert "If x<y and a>b, *say* so." in graded.text("bob")
    assert "with 0.5 bonus points" in graded.text("cy")
    one.type("uu")
    one.saved()
    assert scores(graded)["cy"] == "0?"
    one.type(".iw")
    one.shows("#who", "cy").shows("#whole", "x = 2").saved()
    assert scores(graded)["cy"] == "3"
    assert one.page.title().startswith("Marking")
    assert one.page.locator("main script, main [onerror]").count() == 0


def test_a_conflict_stays_until_it_is_acknowledged(graded, tab):
    first, second = tab("Ann"), tab("Bo")
    second.shows("#answer", "Odd").go_to("rare")
    first.type("12")
    first.saved()
    second.shows("#alerts", "Ann has just marked this")
    second.type("12cMine.\n")
    second.shows("#notices", "Yours: ticked 1, 2 · “Mine.”").shows("#state", "not saved")
    second.type("0j")
    second.shows("#notices", "Yours: 0 points · “Mine.”").shows("#status", "1 not saved")
    assert scores(graded) == {"ann": "4", "bob": "4", "cy": "0?"}
    second.type("m")
    second.saved()
    first.type("u")
    first.shows("#notices", "not undone")
    assert (scores(graded)["ann"], "Mine." in graded.text("ann")) == ("0", True)


def test_keys_belong_to_the_answer_on_screen_however_slow_the_server(graded, tab):
    one = tab()
    with one.cut_off():
        one.type("fjcThe first words\nkjp0\n")
        one.shows("#status", "Saving")
        one.type("[f0")  # This question cannot load, so no answer is on screen.
    one.shows("#state", "0 / 1 wrong").press("Escape")
    one.shows("#notices", "Typed: f0").type("t")
    one.saved()
    assert scores(graded) == {"ann": "4", "bob": "4", "cy": "0"}
    assert ["The first words" in graded.text(id) for id in CLASS] == [False, False, True]


def test_nothing_typed_or_clicked_is_lost(tmp_path, tab):
    graded = quickly(course(tmp_path, QUESTIONS), {"ann": work("Rare."), "di": ["x = 2"]})
    one = tab()
    one.type("cTyped first")
    one.page.click("#criteria button >> nth=1", delay=50)
    one.type("j1")  # An unanswered one has an automatic zero.
    one.type("cHalf a sent")
    one.page.reload()
    one.shows("#who", "Answer").saved()
    expect(one.page.locator("#progress")).to_contain_text("Tess 2")
    assert scores(graded) == {"ann": "1", "di": "3"}
    assert "Typed first" in graded.text("ann")
    assert "Half a sent" in graded.text("di")


def test_escape_saves_nothing_and_no_field_traps_the_keys(graded, tab):
    one = tab()
    one.type("cSecond thoughts")
    one.press("Escape")
    one.type("p40\npabc\nj")
    one.shows("#answer", "Odd").shows("#notices", "The most is 4").shows("#status", "3 not saved")
    assert graded.query("SELECT * FROM manual_marks") == []
    one.type("k")
    one.page.click("text=Put it back >> nth=0")
    one.type("!\ntt[")
    one.shows("#state", "0 / 1 wrong").type("f")
    expect(one.page.locator("#reason")).to_have_class("wanted")
    one.type("rUnclear prompt\n")
    one.saved()
    assert scores(graded) == dict.fromkeys(CLASS, "1?")
    assert "Second thoughts!" in graded.text("ann")
    assert "Unclear prompt" in grader.history(graded.out, "cy").events[-1].what


def test_a_resubmission_is_confirmed_at_the_same_mark(graded, tab, tmp_path):
    mark_by_hand(graded, "cy", "ex.why", points=1.5, comment="Too short.")
    quickly(tmp_path, {"cy": work("A longer try.")})
    assert "On your earlier answer: Too short." in graded.text("cy")
    one = tab().go_to("A longer try.").shows(".earlier", "Odd").shows("#alerts", "has changed")
    one.shows("#alerts", "Too short.").press("Enter")
    one.saved()
    assert (scores(graded)["cy"], "Too short." in graded.text("cy")) == ("1.5", False)


def test_an_open_tab_follows_a_regrade(graded, tab, tmp_path):
    mark_by_hand(graded, "cy", "ex.why", criteria=[0])
    one = tab()
    one.type("[")
    one.shows("#state", "0 / 1 wrong").type("p0.5\n")
    one.saved()
    quickly(
        course(tmp_path, QUESTIONS.replace("answer: 1", "answer: 2").replace("Rare", "Few")), {}
    )
    one.shows("#alerts", "The grader now gives 1").type("x")
    one.shows("#state", "1 / 1 correct").type("]")
    one.shows("#who", "Answer").go_to("Odd").shows("#alerts", "criteria of why have changed")
    one.press("Enter")
    one.saved()
    assert scores(graded)["cy"] == "4"


def test_different_code_is_shown_and_marked_apart(tmp_path, tab):
    prompt = Markdown("## Own example\n\nShow a loop of your own below.")
    root = course(
        tmp_path, "demo: {kind: rubric, points: 2, criteria: [Works.]}", header="title: Own example"
    )
    graded = quickly(root, {"ann": [prompt, "for k in range(3):\n    k"], "bob": [prompt, "pass"]})
    one = tab().go_to("for k in range(3)")
    assert "identical" not in one.page.inner_text("#who")
    one.type("f")
    one.saved()
    assert scores(graded) == {"ann": "2", "bob": "0?"}


def test_weights_and_reused_comments_change_for_everybody(graded, tab):
    one = tab()
    one.type("1cVauge.\nj2")
    one.press("Shift+Digit1")
    one.type("e1\n")
    one.page.click("#comments [title='Change it for everybody']")
    one.page.fill("#wording", "Vague.")
    one.press("Enter")
    one.shows("#state", "2 / 4").saved()
    assert scores(graded) == dict.fromkeys(CLASS, "2")
    assert all("Vague." in graded.text(id) for id in CLASS)


def test_a_comment_on_a_line_shows_there_in_the_report(graded, tab):
    one = tab()
    one.type("w")
    one.page.click("#whole .line:has-text('x = 2')")
    one.type("Why <2>?\n")
    one.page.click("#whole #cell-3 button")
    one.type("On the cell.\n")
    one.shows("#whole .code .remark", "Why <2>?").saved()
    scores(graded)
    assert "y = 0 x = 2Why <2>? 3 It is rare. On the cell." in graded.text("ann")
    assert "Why" not in graded.text("bob")


def test_the_notebook_opens_at_the_answer_and_code_has_colours(tmp_path, tab):
    root = course(tmp_path, "loop: {kind: rubric, of: code, criteria: [Runs.]}")
    filler, question = Markdown("Words.\n\n" * 80), Markdown("**`loop`** (1 point)")
    quickly(root, {"ann": [filler, Markdown("# Sums"), question, "if 1 < 2: y = '<b>&amp;'"]})
    one = tab().shows("#answer .code .k", "if").shows("#answer", "if 1 < 2: y = '<b>&amp;'")
    one.type("w")
    expect(one.page.locator("#whole #cell-4")).to_be_in_viewport(timeout=PATIENCE)


def test_going_over_the_marks_that_share_a_criterion(graded, tab):
    one = tab()
    one.type("1j2o")
    one.shows("#sifted", "Rare.\n2 with1 without").shows("#sifted", "Tess gave 2.3 of 4")
    one.page.click("#sifted button >> text=1 without")
    one.shows("#who", "Answer 1 of 1").shows("#answer", "Odd").type("1")
    one.shows("#who", "Answer 1 of 1").type("j")
    one.shows("#answer", "the last of these").page.click("text=Show all")
    one.type("kk")
    one.shows("#who", "Answer 1 of 2").saved()
    assert scores(graded) == {"ann": "3", "bob": "3", "cy": "4"}


def test_a_section_a_student_and_the_doubts(tmp_path, tab):
    roster = "id,name,section\n1,Ann Ávila,A\n2,Bo Chen,B\n3,Cy Díaz,B\n4,Di Eko,B\n5,Ed Fox,B\n"
    root = write(course(tmp_path, QUESTIONS), {"r.csv": roster})
    files = {"1": work("One."), "2": work("Two."), "stray": work("Whose?")}
    graded = quickly(root, files, roster=root / "r.csv")
    one = tab()
    one.page.select_option("#section", "B")
    one.shows("#answer", "Two.").shows("#who", "Answer 1 of 1").type("d")
    one.page.fill("[data-cause=unmatched] [name=owners]", "Cy Díaz")
    one.press("Enter")
    expect(one.page.locator("section[data-cause=unmatched]")).to_have_count(0, timeout=PATIENCE)
    one.page.check("[data-cause=missing] [data-all]")
    one.page.click("[data-cause=missing] [value=excuse]")
    one.shows("#panel-body", "There is nothing to settle").type("/diaz\n")
    one.shows("#panel-body", "Tess · attempt 1 goes to 3").shows("#student-work", "Whose?")
    one.page.click("[data-question='ex.why']")
    one.shows("#answer", "Whose?").type("f")
    one.saved()
    assert scores(graded) == {"1": "0?", "2": "0?", "3": "4", "4": "excused", "5": "excused"}


def test_the_mark_and_the_warning_stay_in_sight_beside_a_long_answer(tmp_path, tab):
    quickly(course(tmp_path, QUESTIONS), {"ann": work("Many words.\n\n" * 300)})
    one = tab()
    one.type("pno\n")
    for width, height in [(1280, 800), (390, 760)]:
        one.page.set_viewport_size({"width": width, "height": height})
        one.page.locator("#views").scroll_into_view_if_needed()
        for selector in ("#criteria", "#status", "#notices .notice", "#moves"):
            expect(one.page.locator(selector)).to_be_in_viewport(ratio=0.99)


def test_a_tab_outlives_a_restart_and_requests_need_the_token(graded, context):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = str(probe.getsockname()[1])
    with reviewing(graded.out, "Tess", "--port", port) as address:
        old = Tab(context, address).shows("#who", "Answer")
    old.type("f")
    old.shows("#trouble", "does not answer").shows("#status", "1 waiting")
    with reviewing(graded.out, "Tess") as address:
        old.shows("#trouble", "was started again")
        Tab(context, address)
        old.saved()
        base, _, token = address.partition("/?token=")

        def status(path, **headers):
            try:
                with urllib.request.urlopen(urllib.request.Request(base + path, headers=headers)):
                    return 200
            except urllib.error.HTTPError as error:
                with error:
                    return error.code

        own = {"X-Token": token}
        assert status("/api/students", **own) == 200
        assert status("/") == status(f"/api/students?token={token}") == 403
        assert status("/api/students", Origin="http://example.invalid", **own) == 403
        assert status("/api/students", Host="example.invalid", **own) == 400
        for _ in range(600):  # No command runs here, so it is the server that rewrites the reports.
            if graded.rows["ann"]["score"] == "4":
                break
            old.page.wait_for_timeout(50)
        assert graded.rows["ann"]["score"] == "4"


def test_three_markers_on_a_bad_network(tmp_path, browser):
    team.markers(tmp_path, 60, browser)
