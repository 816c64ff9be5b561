"""A marker sees all that the student wrote under a question, and nothing of the handout's."""

import pytest

from grader.kinds.question import PROSE_PLACEHOLDER
from tests.support import Markdown, course, grade

PROMPT = "Choose, and say why:\n\n- it rises\n- it falls\n\n$$\nx < 1\n$$"
QUESTIONS = f"""
why: {{kind: rubric, prompt: "{PROMPT.encode("unicode_escape").decode()}", criteria: [Right.]}}
loop: {{kind: rubric, of: code, criteria: [Runs.]}}
curve: {{kind: rubric, of: plot, criteria: [Smooth.]}}
"""
WORDS = {
    "table": "| t | gap |\n|---|---|\n| 0 | 70 |",
    "formula": "It is\n\n$$\na = b\n$$",
    "fence": "Like this:\n\n```\n# first step\ny = 2\n```",
    "option": "It falls.",
    "sign": "∞",
    "subheadings": "### Setup\n\nFirst.\n\n### Result\n\nSecond.",
    "heading": "First.\n\n## Part 2\n\nSecond.",
    "title": "# My answer\n\nIt is rare.",
}


def handout(words=PROSE_PLACEHOLDER, more=(), code=("# Write your code here.",), check=True):
    return [
        "check = str",
        Markdown("## Sums"),
        Markdown(f"**`why`** (1 point)\n\n{PROMPT}\n\n*Your own words.*"),
        Markdown(f"**Your answer (`why`):**\n\n{words}"),
        *more,
        Markdown("**`loop`** (1 point)\n\n*Code.*"),
        *code,
        Markdown("**`curve`** (1 point)\n\n*A plot.*"),
        "# Draw here.",
        *(["check('ex')"] if check else []),
        Markdown("## Your progress"),
    ]


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    files = {name: handout(words, code=["y = 1"]) for name, words in WORDS.items()}
    files |= {
        "blank": handout(),
        "dots": handout("...\n\n---"),
        "next-cell": handout("First.", [Markdown("## More\n\nSecond.")]),
        "code-heading": handout(code=[Markdown("## My solution"), "y = 1"]),
        "no-check": handout(WORDS["title"], code=["y = 1"], check=False),
        "artist": handout(code=["import matplotlib.lines\n[matplotlib.lines.Line2D([], [])]"]),
        "scratch": [*handout("First."), Markdown("## Scratch\n\nNothing."), "z = 1"],
    }
    return grade(course(tmp_path_factory.mktemp("whole"), QUESTIONS), files)


def seen(graded, student):
    marks = graded.query(
        "SELECT json_extract(mark, '$.finding.prose') FROM marks WHERE work = ? ORDER BY rowid",
        graded.record(student).work.key,
    )
    return [prose or "" for (prose,) in marks]


@pytest.mark.parametrize("name", WORDS)
def test_words_are_shown_as_they_were_typed(graded, name):
    assert seen(graded, name) == [WORDS[name], "```python\ny = 1\n```", ""]


@pytest.mark.parametrize("name", ["blank", "dots"])
def test_the_stubs_of_other_questions_are_no_answer(graded, name):
    assert {mark.verdict for mark in graded.marks(name).values()} == {"unanswered"}


def test_the_address_of_a_drawn_line_is_not_shown(graded):
    assert "Line2D([], [])" in seen(graded, "artist")[1]
    assert " at 0x" not in seen(graded, "artist")[1]


def test_a_heading_of_the_students_own_hides_nothing_of_the_exercise(graded):
    assert seen(graded, "next-cell") == ["First.\n\n## More\n\nSecond.", "", ""]
    assert "y = 1" in seen(graded, "code-heading")[1]
    assert seen(graded, "no-check") == seen(graded, "title")
    assert seen(graded, "scratch") == ["First.", "", ""]
