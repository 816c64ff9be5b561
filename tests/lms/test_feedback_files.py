"""A report in a notebook has no styles, and must still be readable."""

import json

from bs4 import BeautifulSoup

from grader.lms.feedback_files import in_the_form_of
from tests.support import course, grade


def test_the_contents_and_the_marks_do_not_run_together(tmp_path):
    graded = grade(course(tmp_path, "x: {kind: number, answer: 3}"), {"ann": ["x = 8"]})
    [cell] = json.loads(in_the_form_of("hw.ipynb", graded.html("ann").encode()))["cells"]
    page = BeautifulSoup(cell["outputs"][0]["data"]["text/html"], "html.parser")
    assert len(page.select("nav > a + br")) == len(page.select("nav > a")) == 1
    assert "Wrong · 0 / 1" in " ".join(page.get_text().split())
