import numpy as np
import pytest
from scipy.integrate import quad

from tests.support import course, finding, grade, key_of

SPEC = "{kind: function, reference: ref.f, examples: [{a: 100}], hidden: [{a: 0}, {a: -2.5}, {a: 7}]%s}"
ABSOLUTE = "def f(a): return abs(a)"


def test_points_are_in_proportion_or_all_or_nothing(tmp_path):
    assert finding(tmp_path, SPEC % "", lambda b: b, ABSOLUTE).credit == 0.75
    assert finding(tmp_path, SPEC % ", all_or_nothing: true", lambda b: b, ABSOLUTE).credit == 0


def test_the_simplest_failing_call_is_shown_with_both_results(tmp_path):
    found = finding(tmp_path, SPEC % "", lambda a: a**3 + 5, ABSOLUTE)
    assert [(row.where, row.given, row.expected) for row in found.rows] == [
        ("x(0)", "5", "0"),
        ("x(100)", "1000005", "100"),
    ]
    assert [(row.where, row.expected) for row in found.without_key().rows] == [("x(100)", "")]


def test_a_value_is_not_a_function(tmp_path):
    assert "where a function is wanted" in finding(tmp_path, SPEC % "", 100, ABSOLUTE).message


@pytest.mark.parametrize(
    ("function", "credit"),
    [
        (lambda a: [a, {"Half": a / 2, "all": np.array([a, a])}], 1),
        (lambda a: (a, {"half": a / 2}), 0),
        (lambda a: (a + 1e-3, {"half": a / 2, "all": [a, a]}), 0),
    ],
)
def test_tuples_and_dicts_as_results(tmp_path, function, credit):
    reference = "def f(a): return a, {'half': a / 2, 'all': [a, a]}"
    assert finding(tmp_path, SPEC % "", function, reference).credit == credit


def test_a_function_that_takes_a_function(tmp_path):
    spec = "{kind: function, reference: ref.f, examples: [{g: {formula: 2x, support: [0, 1]}}]}"
    reference = "def f(g): return g(0.5) + g(2)"
    assert finding(tmp_path, spec, lambda g: quad(g, -1, 1, points=[0])[0], reference).credit == 1
    assert finding(tmp_path, spec, lambda g: g(np.array([0.5, 2])).sum(), reference).credit == 1
    assert finding(tmp_path, spec, lambda g: 0, reference).rows[0].where == "x(x ↦ 2x on [0, 1])"


def test_annotations_choose_the_form_of_arguments(tmp_path):
    spec = "{kind: function, reference: ref.f, examples: [{a: [1], b: [2], c: [3]}]}"
    reference = "from numpy.typing import NDArray\ndef f(a: set[int], b: NDArray, c): return 'set ndarray list'"
    assert (
        finding(
            tmp_path, spec, lambda *xs: " ".join(type(x).__name__ for x in xs), reference
        ).credit
        == 1
    )


def test_generated_inputs_repeat_and_keep_to_their_bounds(tmp_path):
    inputs = "{a: {uniform: [0.5, 0.6]}, b: {shares: 3}, c: {integer: [1, 2], length: [2, 3]}}"
    questions = (
        f"x: {{kind: function, reference: ref.f, generate: {{count: 50, inputs: {inputs}}}}}"
    )
    first, second = (
        key_of(tmp_path, questions, "def f(a, b, c): return a")["x"].key for _ in range(2)
    )
    assert first == second
    for a, b, c in (case.arguments.values() for case in first):
        assert 0.5 <= a <= 0.6
        assert sum(b) == pytest.approx(1)
        assert len(c) in (2, 3)
        assert set(c) <= {1, 2}


CHECKER = """
def check(value, limit):
    return (1, "Good.") if value < limit else (0.25, "Too large.")
def inputs(rng): return [[1], [2]]
def play(calls): return sum(result == 2 * n for (n,), result in calls) / 2
"""


def test_custom_checkers(tmp_path):
    questions = """
    x: {kind: custom, reference: ref.check, given: {limit: 5}}
    f: {kind: custom, reference: ref.play, call_with: ref.inputs}
    """
    files = {
        "good": ["x = 1\nf = lambda n: 2 * n"],
        "half": ["x = 9\nf = lambda n: 2"],
        "odd": ["x = 'a'"],
    }
    graded = grade(course(tmp_path, questions, CHECKER), files)
    assert [graded.rows[name]["score"] for name in files] == ["2", "0.75", ""]
    assert "Too large." in graded.text("half")
    assert graded.rows["odd"]["status"] == "error"
    assert "not your fault" in graded.text("odd")
    assert "reference/ref.py:3" in (graded.out / "index.html").read_text()


@pytest.mark.parametrize(
    ("result", "argument", "function", "credit"),
    [
        ("a.upper()", "Ab", str.upper, 1),
        ("a.upper()", "Ab", str.lower, 0),
        ("a.strip()", "' a'", str, 0),
        ("{a.lower(): 1}", "Ab", lambda a: {a: 1}, 0),
        ("{'size': len(a)}", "Ab", lambda a: {"Size": 2}, 1),
        ("'switch'", "1", lambda a: "Switch", 1),
    ],
)
def test_case_counts_where_text_goes_in(tmp_path, result, argument, function, credit):
    spec = f"{{kind: function, reference: ref.f, examples: [{{a: {argument}}}]}}"
    assert finding(tmp_path, spec, function, f"def f(a): return {result}").credit == credit
