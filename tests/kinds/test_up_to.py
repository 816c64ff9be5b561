"""Formulas that may differ from the key by a constant."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import grader
from grader.handout.pack import PackedKey, pack
from grader.values.up_to import levelled
from tests.support import finding, findings, key_of

INTEGRAL = "symbols: [x, C], answer: x^2/2 + C"
WITH_A = "symbols: [x, a], answer: ln(a x), up_to: constant"
DECAY = "symbols: [t, C], answer: C e^(-2t), up_to: factor"
DENSITY = "symbols: [x, s], answer: exp(-x/s)/s, up_to: factor, variables: [x]"


@pytest.mark.parametrize(
    ("spec", "right", "wrong"),
    [
        (
            INTEGRAL,
            ["x^2/2 + 2 + C", "K + (x^2 - 1)/2", "x^2/2 + ln c"],
            ["C x^2/2", "x^2 + C", "C"],
        ),
        (INTEGRAL + ", up_to: nothing", ["C + x^2/2"], ["x^2/2 + 2 + C"]),
        ("symbols: [I, C], answer: I + C", ["C + I"], ["I + 2C"]),
        ("symbols: [x, C], answer: C + 2x, up_to: constant", ["2x + 2C"], ["2x"]),
        (WITH_A, ["ln(2 a x)", "ln(a x) + C"], ["ln x", "1e30", "ln(x - 0.5)"]),
        (WITH_A + ", variables: [x], examples: [{x: 1, a: 2}]", ["ln x", "ln x + a^2"], ["a ln x"]),
        (DECAY, ["A/e^(2t)", "e^(c - 2t)"], ["e^(-2t)", "e^(-2t) + C", "0 C", "C e^(2t)"]),
        (DENSITY, ["e^(-x/s)", "3 s e^(-x/s)"], ["0", "s", "e^(-x)", "e^(-x/s) + 1"]),
    ],
)
def test_the_constant_is_free_and_nothing_else_is(tmp_path, spec, right, wrong):
    key = key_of(tmp_path, f"x: {{kind: expression, {spec}}}")
    for judge in (key, PackedKey(pack(key), Path("pack"), "pack")):
        assert [text for text in right + wrong if findings(judge, x=text)["x"].credit] == right


@pytest.mark.parametrize(("text", "tag"), [("x^2/2 + 1", "no-constant"), ("C - x^2/2", "sign")])
def test_slips(tmp_path, text, tag):
    assert finding(tmp_path, f"{{kind: expression, {INTEGRAL}}}", text).tag == tag


def test_the_rule_is_stated_and_a_graded_handout_knows_the_constants_names(tmp_path):
    key = key_of(tmp_path, f"x: {{kind: expression, {INTEGRAL}}}", settings="mode: graded")
    assert "an added constant. Include the arbitrary constant" in key["x"].rule
    assert findings(PackedKey(pack(key), Path("p"), "p"), x="x + K")["x"].verdict == "unchecked"


def test_verify_asks_about_a_c_that_may_be_arbitrary(tmp_path):
    key_of(tmp_path, "x: {kind: expression, symbols: [a, x, C], answer: a x + C}")
    [verified] = grader.verify("hw", course=tmp_path)
    assert ["up_to" in warning.message for warning in verified.warnings] == [True]


@settings(derandomize=True)
@given(st.lists(st.floats(0.1, 100), min_size=2, max_size=9), st.floats(0.5, 1000))
def test_levelling_removes_a_constant_but_not_one_wrong_value(values, constant):
    groups = [()] * len(values)
    moved = {"constant": [v + constant for v in values], "factor": [v * -constant for v in values]}
    for up_to, given_values in moved.items():
        assert levelled(given_values, values, groups, up_to) == pytest.approx(values)
        given_values[0] *= 1.5
        assert levelled(given_values, values, groups, up_to) != pytest.approx(values)
