import numpy as np
import pytest
from scipy import stats

from grader.errors import SpecError
from grader.kinds import simulation
from grader.kinds.finding import Answer, CallResult
from tests.support import course, grade, key_of

REFERENCE = """
def pairs(n, rng): return rng.multivariate_normal([1, 2], [[2, 1], [1, 3]], n)
"""
QUESTIONS = """
p:
  kind: simulation
  answer: 0.6801
  mistakes: [{answer: 0.6875, hint: Cards are not put back., tag: replaced}]
pairs:
  kind: simulation
  n: 1000
  samples: [mean, cov]
  answer: {mean: [1, 2], cov: [[2, 1], [1, 3]]}
  sampler: ref.pairs
coin: {kind: simulation, n: 500, answer: {heads: 0.7, tails: 0.3}}
"""
HIT = "rng.random(n) < 0.6801"
CASES = {
    "vectorised": ("p", f"return ({HIT}).mean()", "correct", ""),
    "outcomes": ("p", f"return {HIT}", "correct", ""),
    "stdlib": ("p", "return sum(random.random() < 0.6801 for _ in range(n)) / n", "correct", ""),
    "legacy": ("p", "return np.random.binomial(n, 0.6801) / n", "correct", ""),
    "own-generator": ("p", f"rng = np.random.default_rng(); return ({HIT}).mean()", "correct", ""),
    "rejection": ("p", f"return ({HIT})[rng.random(n) < 1 / 16].mean()", "correct", ""),
    "stratified": (
        "p",
        "return ((np.arange(n) + rng.random(n)) / n < 0.6801).mean()",
        "correct",
        "",
    ),
    "slow-loop": (
        "p",
        "return np.mean([random.sample(range(10000), 5)[0] < 6801 for _ in range(n)])",
        "correct",
        "",
    ),
    "constant": ("p", "return 0.6801", "wrong", ""),
    "fixed-seed": ("p", f"rng = np.random.default_rng(3); return ({HIT}).mean()", "wrong", ""),
    "biased": ("p", "return (rng.random(n) < 0.6875).mean()", "wrong", "replaced"),
    "noise": ("p", "return 0.6801 + rng.uniform(-0.3, 0.3)", "wrong", ""),
    "count": ("p", f"return ({HIT}).sum()", "wrong", "count"),
    "complement": ("p", f"return 1 - ({HIT}).mean()", "wrong", "complement"),
    "prints": ("p", f"print(({HIT}).mean())", "invalid", "printed"),
    "raises": ("p", "return 1 / 0", "wrong", ""),
    "nan": ("p", "return np.nan", "invalid", ""),
    "rows": ("pairs", "return rng.multivariate_normal([1, 2], [[2, 1], [1, 3]], n)", "correct", ""),
    "columns": (
        "pairs",
        "a, b = rng.normal(size=(2, n)); return 1 + 2**.5 * a, 2 + a / 2**.5 + 2.5**.5 * b",
        "correct",
        "",
    ),
    "independent": ("pairs", "return rng.normal([1, 2], [2**.5, 3**.5], (n, 2))", "wrong", ""),
    "no-draws": ("pairs", "return [1, 2]", "invalid", ""),
    "labels": ("coin", "return rng.choice(['Heads', 'Tails'], n, p=[.7, .3])", "correct", ""),
}


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    files = {
        name: ["import random, numpy as np", f"def {variable}(n, rng):\n    {body}"]
        for name, (variable, body, _, _) in CASES.items()
    }
    return grade(course(tmp_path_factory.mktemp("simulations"), QUESTIONS, REFERENCE), files)


@pytest.mark.parametrize("name", CASES)
def test_any_correct_method_passes_and_no_other(graded, name):
    variable, _, verdict, tag = CASES[name]
    mark = graded.marks(name)[variable]
    assert (mark.verdict, mark.tag) == (verdict, tag)


def test_each_failure_has_its_own_message(graded):
    assert "Every run gave the same result" in graded.text("constant")
    assert "do not fix a seed" in graded.text("fixed-seed")
    assert "differ far more than n trials should" in graded.text("noise")
    assert "ZeroDivisionError" in graded.text("raises")
    assert "['cov'][0][1]" in graded.text("independent")


def test_the_report_plots_estimate_band_and_target(graded):
    assert 'class="band"' in graded.html("biased")
    assert "target 0.6801 ± 0.00" in graded.text("biased")


def _outcomes(rng, trials, p):
    return [
        CallResult(value) for value in (rng.binomial(trials, p, simulation.RUNS) / trials).tolist()
    ]


@pytest.mark.parametrize(("p", "kept"), [(0.6801, 1), (0.6801, 0.1), (0.005, 1)])
def test_the_band_is_calibrated(tmp_path, p, kept):
    key = key_of(tmp_path, f"p: {{kind: simulation, answer: {p}}}")
    question, rng = key.assignment.parts[0].question, np.random.default_rng(0)
    runs = (_outcomes(rng, int(question.n * kept), p) for _ in range(2000))
    estimates = [question.estimates(run, key["p"].key, false_alarm=0.05)[0] for run in runs]
    misses = np.mean([not estimate.covers(p) for estimate in estimates])
    assert 0.03 < misses < 0.062


def test_a_small_bias_fails_on_every_seed(tmp_path):
    key = key_of(tmp_path, "p: {kind: simulation, answer: 0.6801}")
    question, rng = key.assignment.parts[0].question, np.random.default_rng(0)
    for p, verdict in ((0.6875, "wrong"), (0.6801, "correct")):
        answers = (Answer("p", None, _outcomes(rng, question.n, p)) for _ in range(500))
        assert {question.judge(answer, key["p"].key).verdict for answer in answers} == {verdict}


def test_the_figures_in_the_derivation():
    assert round(stats.t.isf(simulation.FALSE_ALARM / 2, simulation.RUNS - 1), 2) == 5.75
    assert round(stats.norm.isf(simulation.FALSE_ALARM / 2), 2) == 5.33
    assert stats.chi2.sf(99 * (simulation.MAX_SPREAD / 5) ** 2, 99) < 2e-15


@pytest.mark.parametrize(
    ("answer", "cure"), [("3.5", "name a 'sampler'"), ("0.0001", "raise 'n' to 250000")]
)
def test_a_spec_that_cannot_be_judged_is_refused(tmp_path, answer, cure):
    with pytest.raises(SpecError, match=cure):
        key_of(tmp_path, f"p: {{kind: simulation, answer: {answer}}}")
