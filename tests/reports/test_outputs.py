"""What a report shows of a notebook's outputs: on a screen, on a phone and on paper."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.execution.outputs import MAX_MARKUP_CHARACTERS, OutputLog
from tests.support import Markdown, course, grade

PLOTLY = "application/vnd.plotly.v1+json"
FIGURE = {
    "data": [{"type": "bar", "name": "<b>north</b>"}, {"type": "scatter"}],
    "layout": {
        "title": {"text": "Sales"},
        "xaxis": {"title": {"text": "year"}},
        "yaxis": {"title": {"text": "tonnes"}},
    },
}


def kept(*bundles):
    log = OutputLog()
    for bundle in bundles:
        log.display(bundle)
    return [o["content"] if o["form"] == "omitted" else o["form"] for o in log.take()]


def html(content):
    return {"text/html": content, "text/plain": "<object>"}


@pytest.mark.parametrize(
    ("bundles", "outputs"),
    [
        (
            [html("<script>\n window.PlotlyConfig = {}"), {PLOTLY: {}, "text/html": "<div>"}],
            ["An interactive Plotly figure."],
        ),
        ([html("<div><script>Plotly.newPlot(")], ["An interactive Plotly figure."]),
        ([{PLOTLY: FIGURE, "image/png": "AAAA"}], ["image/png"]),
        ([html("<script>vegaEmbed(")], ["An interactive Altair or Vega chart."]),
        ([{"application/vnd.vegalite.v6.json": {}}], ["An interactive Altair or Vega chart."]),
        (
            [
                html("<style>\n.bk-notebook-logo {}</style>Loading BokehJS ..."),
                {"application/javascript": "", "application/vnd.bokehjs_load.v0+json": ""},
                html('\n<div id="a" data-root-id="p1" style="display: contents;"></div>\n'),
                {"application/javascript": "", "application/vnd.bokehjs_exec.v0+json": ""},
            ],
            ["An interactive Bokeh plot."],
        ),
        (
            [{"application/vnd.jupyter.widget-view+json": {}, "text/plain": "IntSlider(value=3)"}],
            ["An interactive widget, which began as: IntSlider(value=3)"],
        ),
        ([html("<video>" + "A" * MAX_MARKUP_CHARACTERS)], ["A video."]),
        ([html("<table></table><script>")], ["text/html", "This output has a script."]),
        ([html("<p>Call vegaEmbed( here")], ["text/html"]),
        (
            [html("A" * (MAX_MARKUP_CHARACTERS + 1))],
            ["text/plain", "An output that is too large to keep."],
        ),
        ([{"application/pdf": "AAAA"}, {}], ["An output of the type application/pdf."]),
    ],
)
def test_no_output_vanishes_without_a_word(bundles, outputs):
    assert kept(*bundles) == outputs


KEYS = st.sampled_from(["data", "layout", "title", "text", "type", "name", "xaxis"])
DATA = st.recursive(
    st.none() | st.integers() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=8,
)


@given(DATA)
def test_a_malformed_figure_is_still_named(figure):
    [note] = kept({PLOTLY: figure})
    assert note.startswith("An interactive Plotly figure")


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    root = course(
        tmp_path_factory.mktemp("outputs"),
        "f: {kind: function, reference: ref.f, examples: [{values: [0.123456, 0.654321, 0.5]}]}",
        "def f(values): return [value / 7 for value in values]",
    )
    cells = [
        Markdown(r"$\newcommand{\half}{0.5}$ ![](elsewhere.png)"),
        Markdown(r"\begin{aligned} a+b+c&=\boxed{\half} \\ x&=\cancel{y} \end{aligned}"),
        Markdown("$$" + "+".join(["x"] * 90) + "$$"),
        f"display({ {PLOTLY: FIGURE} }, raw=True)",
        "def f(values): return [value / 3 for value in values]\nprint('0.123456 ' * 8)",
        "import pandas as pd\npd.DataFrame([[1234.56789] * 20])",
        "pd.DataFrame([[1234.56789] * 3]).groupby(lambda row: 0).describe()",
    ]
    return (grade(root, {"a": cells}).out / "reports/a.html").as_uri()


def opened(browser, report, width):
    page = browser.new_page(viewport={"width": width, "height": 800})
    page.goto(report)
    return page


def test_a_plotly_figure_is_described_and_a_linked_picture_is_marked(browser, report):
    page = opened(browser, report, 1280)
    assert page.inner_text(".omitted").startswith(
        "An interactive Plotly figure, “Sales”. Traces: bar “<b>north</b>” and scatter. "
        "Axes: tonnes against year."
    )
    assert page.locator("#cell-1 img").bounding_box()["width"] > 100


def test_equations_line_up_and_boxes_and_strokes_are_drawn(browser, report):
    page = opened(browser, report, 1280)
    c, x = (page.locator("#cell-2 mi", has_text=name).bounding_box() for name in "cx")
    assert c["x"] + c["width"] == pytest.approx(x["x"] + x["width"], abs=1)
    assert page.locator(".box").text_content() == "0.5"
    assert page.locator(".box").evaluate("e => getComputedStyle(e).borderTopWidth") == "1px"
    stroke = page.locator(".updiagonalstrike").evaluate("e => getComputedStyle(e).backgroundImage")
    assert "gradient" in stroke


def test_on_a_phone_a_call_has_the_whole_width_and_printed_rows_stay_whole(browser, report):
    page = opened(browser, report, 340)
    assert page.evaluate("document.documentElement.scrollWidth") <= 340
    assert min(cell.bounding_box()["width"] for cell in page.locator(".rows td").all()) > 260
    assert page.locator("#cell-5 samp").bounding_box()["height"] < 30


def test_on_paper_nothing_wide_is_cut(browser, report):
    page = opened(browser, report, 700)
    page.emulate_media(media="print")
    edges = page.locator("#work :is(td, th, mi, samp)").evaluate_all(
        "all => all.map(e => e.getBoundingClientRect().right)"
    )
    assert max(edges) <= 700
    assert page.locator("#cell-6 td").last.bounding_box()["height"] < 30  # A number stays whole.
