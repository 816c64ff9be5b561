"""What instructors' tests can do with a student's code, and what that code cannot do to them."""

import pytest

from tests import support
from tests.instructor_tests.scenarios import BROKEN, CHEATS, HONEST, IMPORTS, TROUBLE, scenarios

GROUPS = {"honest": HONEST, "cheats": CHEATS, "broken": BROKEN, "trouble": TROUBLE}
SETTINGS = "mode: practice\nfiles: [scores.csv]\ngiven: {side: 3}\nlimits: {call_seconds: %g}"


@pytest.fixture(scope="module", params=support.ENGINES)
def findings(request, tmp_path_factory):
    found = {}

    def of(group):
        if group not in found:
            root, chosen = tmp_path_factory.mktemp(group), list(scenarios(GROUPS[group]))
            questions = "\n".join(
                f"q_{s.name}: {{kind: tests, tests: ref.test_{s.name}}}" for s in chosen
            )
            settings = SETTINGS % (0.4 if group in ("broken", "trouble") else 20)
            support.course(root, questions, IMPORTS + "\n".join(s.test for s in chosen), settings)
            support.write(root, {"exercises/data/scores.csv": "x\n9\n"})
            graded = support.grade(root, {"ann": [s.student for s in chosen]}, engine=request.param)
            with support.existing_gradebook(graded.out) as book:
                result = book.automatic(graded.record("ann")).result
            assert result.marks, result.problem
            found[group] = {m.question.removeprefix("ex.q_"): m for m in result.marks}
        return found[group]

    return of


@pytest.mark.parametrize(
    ("group", "scenario"),
    [pytest.param(g, one, id=one.name) for g, text in GROUPS.items() for one in scenarios(text)],
)
def test_the_verdict_and_its_words(findings, group, scenario):
    mark = findings(group)[scenario.name]
    words = "\n".join([mark.finding.message, *(row.in_words for row in mark.finding.rows)])
    assert mark.finding.verdict == scenario.verdict, words
    assert scenario.says in words
    assert not mark.held
