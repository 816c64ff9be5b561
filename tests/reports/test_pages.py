"""The pages, in a real browser."""

import pytest

import grader
from grader.reports.markup import markdown
from tests.support import ROOT, Graded, Markdown, course, grade

ATTACK = "<img src=x onerror=alert(1)><script>alert(1)</script><img src='http://127.0.0.1:1/a.png'>"
NAME = "=<b onmouseover=alert(1)>#?%41"


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    out, assignment = tmp_path_factory.mktemp("sample"), "bayes-and-likelihood"
    grader.grade(assignment, ROOT / "submissions" / assignment, out=out, course=ROOT)
    return Graded(out)


def opened(browser, path, **options):
    page = browser.new_page(**options)
    page.requests = []
    page.on("request", lambda request: page.requests.append(request.url))
    page.route("http*://**", lambda route: route.abort())
    page.goto(path.as_uri())
    return page


def test_every_page_fits_a_phone_and_needs_no_script_or_network(browser, sample):
    for path in [sample.out / "index.html", *sample.out.glob("reports/*.html")]:
        page = opened(browser, path, viewport={"width": 340, "height": 700})
        assert page.evaluate("document.documentElement.scrollWidth") <= 340, path.name
        assert page.requests == [path.as_uri()]
        assert page.locator("script").count() == (path.name == "index.html")
        page.close()


def test_the_score_comes_first_and_maths_and_plots_are_drawn(browser, sample):
    page = opened(browser, sample.out / "reports/ada-quill.html", java_script_enabled=False)
    assert page.inner_text("main").startswith("31 / 32 so far")
    assert page.locator("mfrac").first.bounding_box() or page.locator("math").first.bounding_box()
    assert "$" not in page.inner_text("#exercise-1")
    assert page.locator("#work img").first.bounding_box()["width"] > 300
    assert page.locator("#work table").count() == 1


def test_dark_mode_and_print(browser, sample):
    page = opened(browser, sample.out / "reports/bruno-fenwick.html", color_scheme="dark")

    def brightness(style):
        return int(page.evaluate(f"getComputedStyle(document.body).{style}")[4:].split(",")[0])

    assert brightness("backgroundColor") < 50 < 200 < brightness("color")
    solution = page.locator("details .prose").first
    assert not solution.evaluate("element => element.checkVisibility()")
    page.emulate_media(media="print")
    assert brightness("color") < 50
    assert solution.evaluate("element => element.checkVisibility()")


def test_links_lead_from_the_class_to_the_failed_cell(browser, sample):
    page = opened(browser, sample.out / "index.html")
    page.click("#students >> text=esme-larkin")
    page.locator(".unanswered .jump a").first.click()
    assert "SyntaxError" in page.inner_text(":target")


def test_everything_from_a_student_stays_text(browser, tmp_path):
    cells = [
        Markdown(
            f"{ATTACK} [a](javascript:alert(1)) ![b](http://127.0.0.1:1/b) $\\text{{{ATTACK}}}$"
        ),
        Markdown(
            "</div></section><style>body{display:none}</style><p class=score style='position:fixed'>99"
        ),
        f"x = {ATTACK!r}\nprint(x)\nfrom IPython.display import *\n"
        "display(HTML(x), Markdown(x), Javascript('alert(1)'), SVG('<svg onload=\"alert(1)\"/>'))\n"
        "display({'image/png': '\" onerror=\"alert(1)'}, raw=True)\nraise ValueError(x)",
    ]
    graded = grade(course(tmp_path, "x: {kind: number, answer: 1}"), {NAME: cells})
    page = opened(browser, graded.out / "index.html", bypass_csp=True)
    page.click("#students a")
    handlers = "[...document.querySelectorAll('*')].flatMap(e => e.getAttributeNames()).filter(n => n.startsWith('on'))"
    assert page.evaluate(handlers) == []
    assert page.locator("script, main style, a[href^=javascript], #work [style]").count() == 0
    assert page.locator(".score").count() == 1
    assert all(url.startswith("file:") for url in page.requests)
    assert NAME in page.inner_text("header")
    assert ATTACK in page.inner_text("#work")
    assert list(graded.rows) == [f"'{NAME}"]


def test_a_graded_report_holds_nothing_of_the_key(tmp_path):
    questions = """
    x: {kind: number, answer: 7351, mistakes: [{answer: 6229, hint: Hmm.}]}
    v: {kind: array, answer: [1, 8462]}
    t: {kind: table, answer: {secretlabel: 1}}
    e: {kind: expression, symbols: [p], answer: 9573 + 0p}
    s: {kind: simulation, answer: 0.4817}
    unanswered: {kind: number, answer: 5184}
    shown: {kind: number, answer: 3906, open: true}
    """
    root = course(tmp_path, questions, "", "mode: graded", "solution: Worked out.")
    files = {"a": ["x = 1; v = [1, 2]; t = {}; e = 'p'; s = lambda n, rng: rng.random(n) < 0.1"]}
    secrets = ["7351", "8462", "secretlabel", "9573", "0.4817", "5184", "Worked out"]
    hidden, revealed = grade(root, files).html("a"), grade(root, files, reveal=True).html("a")
    assert [secret for secret in [*secrets, "6229"] if secret in hidden] == []
    assert [secret for secret in secrets if secret not in revealed] == []
    assert "3906" in hidden
    assert "v[1]" in hidden


@pytest.mark.parametrize(
    "text",
    [
        "$" + "{" * 1400 + "}" * 1400 + "$",
        "$" + r"\sqrt" * 590 + " x$",
        "<div>" * 9000,
        ">" * 9000,
        "[" * 40_000,
    ],
    ids=["braces", "roots", "divs", "quotes", "brackets"],
)
def test_deeply_nested_markdown_is_survived(text):
    assert "after" in markdown(f"after\n\n{text}")


def test_the_class_page_sorts_and_counts_mistakes(browser, sample):
    page = opened(browser, sample.out / "index.html")
    for _ in range(2):
        page.click("#students >> text=Score")
    scores = page.locator("#students td.number").all_inner_texts()
    assert (scores[0], scores[-3:]) == ("31", ["0", "–", "–"])
    row = page.locator("#questions tr", has_text="risk_ratio").inner_text()
    assert "1 × 4 reciprocal" in row
