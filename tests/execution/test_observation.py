"""Whatever comes down the channel, the judge gives a verdict."""

from hypothesis import given
from hypothesis import strategies as st

from grader.execution.observation import Call, Observation, Reading
from grader.judging.judge import judge
from grader.judging.planning import Notebook
from grader.values import plain
from tests.support import key_of

QUESTIONS = """
n: {kind: number, answer: 1}
v: {kind: array, answer: [[1, 2]]}
t: {kind: table, answer: {a: {b: 1}}}
s: {kind: set, answer: [1.5]}
c: {kind: choice, options: [a, b], answer: [a]}
e: {kind: expression, answer: 1}
f: {kind: function, reference: ref.f, examples: [{x: 1}]}
sim: {kind: simulation, answer: {a: 0.5}}
fig: {kind: figure, answer: {curve: [[0, 1], [0, 1]], bars: [[0, 1], [1, 2]], cells: [[0, 1], [0, 1], [[1, 2], [3, 4]]]}}
more: {kind: figure, answer: {points: [[0, 1], [0, 1]], vertical: 1, histogram: [0, 1, 2], density: [[0, 1], [1, 1]], ellipse: &g [[0, 0], [[1, 0], [0, 1]]], cloud: *g, surface: &f [[0, 1], [0, 1], [[1, 2], [3, 4]]], density2d: *f}}
why: {kind: rubric, criteria: [A]}
"""
LEAF = (
    st.none()
    | st.booleans()
    | st.integers(-2, 2)
    | st.just(10**400)
    | st.floats()
    | st.sampled_from(["a", "b", "#draws", "frequencies"])
)
TYPES = st.sampled_from(
    [
        "array",
        "tuple",
        "set",
        "dict",
        "fraction",
        "complex",
        "series",
        "frame",
        "formula",
        "rng",
        "opaque",
    ]
)
FORGED = st.recursive(
    LEAF,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.fixed_dictionaries({"type": TYPES, "items": inner | st.lists(inner, max_size=3)})
    ),
    max_leaves=12,
)
NUMBER = st.floats() | st.integers(0, 2)
SERIES = st.fixed_dictionaries(
    {
        "shape": st.sampled_from(["line", "dots", "bars", "grid", "mesh", "contours", "cloud"]),
        "points": st.lists(NUMBER, min_size=6, max_size=6)
        | st.lists(NUMBER, min_size=36, max_size=36)
        | FORGED,
    },
    optional={"is_placed": st.booleans(), "cover": st.text("01", max_size=5), "level": NUMBER},
)
AXES = st.fixed_dictionaries(
    {"series": st.lists(SERIES, max_size=3)},
    optional={
        "limits": st.lists(NUMBER, min_size=4, max_size=4),
        "box": st.lists(NUMBER, min_size=4, max_size=4),
        "x_ticks": st.lists(st.tuples(NUMBER, st.text("12-", max_size=3)), max_size=3),
    },
)


def test_forged_observations_never_make_the_judge_fail(tmp_path):
    key = key_of(tmp_path, QUESTIONS, "def f(x): return [x]")

    @given(FORGED, AXES)
    def check(value, axes):
        readings = {
            variable: Reading(state="answered", value=value, callable=True)
            for variable in key.solved
        }
        readings["fig"] = readings["more"] = Reading(
            state="answered", value={"sheets": [{"png": "x", "axes": [axes]}]}
        )
        calls = {
            variable: dict.fromkeys(range(100), Call(value=value)) for variable in ("f", "sim")
        }
        marks = judge(key, Notebook([], []), Observation(readings=readings, calls=calls))
        assert [mark.finding.message for mark in marks if mark.finding.verdict == "error"] == []

    check()


VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False)
    | st.text()
    | st.fractions()
    | st.frozensets(st.integers()).map(set),
    lambda inner: (
        st.lists(inner)
        | st.tuples(inner, inner)
        | st.dictionaries(st.text() | st.integers(), inner)
    ),
    max_leaves=4,
)


@given(VALUES)
def test_plain_values_survive_the_trip(value):
    assert plain.as_data(value) == value
