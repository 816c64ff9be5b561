"""What a question accepts when its author states no tolerance, and what it says about that."""

import math
import random
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.handout.pack import PackedKey, pack
from grader.values.comparison import matches, set_difference
from grader.values.members import unpaired
from grader.values.tolerance import FOR_VALUES, Tolerance
from tests.support import finding, findings, key_of

DEALS = math.factorial(52) // math.factorial(13) ** 4
DEALS_IN_FLOATS = math.factorial(52) / math.factorial(13) ** 4


@pytest.mark.parametrize(
    ("kind", "answer", "right", "wrong"),
    [
        ("number", "1969", 1969.0, 1965),
        ("number", "1928", 1928.0001, 1928.4),
        ("number", "365", 365, 365.25),
        ("number", "100", 3 * 33.3, 100.4),
        ("array", "[1928, 2.5]", [1928, 2.5], [1927.6, 2.5]),
        ("array", "[0.1586553, 0.1586552]", [0.159, 0.159], [0.158, 0.158]),
        ("array", "[mbps]", ["mbps"], ["Mbps"]),
        ("table", "{Mbit: 1, mode: 2}", {"Mbit": 1, "Mode": 2}, {"mbit": 1, "mode": 2}),
        ("choice, options: [Mbps, kbps]", "Mbps", "Mbps.", "mbps"),
        ("choice, options: [5 mg a day, none]", "5 mg a day", "5 mg a Day", "5 Mg a day"),
        ("number", "2000.0", 1999.9999999, 1999),
        ("number", "12250.000000000002", 12250, 12300),
        ("number", "2598960.0", 2598960, 2600000),
        ("number", "1969.4", 1970, 1980),
        ("number", "3.0e+8", 2.998e8, 2.99e8),
        ("number", "6.02214076e+23", 6.02e23, 6e23),
        ("number", DEALS, DEALS_IN_FLOATS, DEALS + 1),
        ("integer", DEALS, DEALS_IN_FLOATS, DEALS + 1),
        ("integer", DEALS, DEALS, 5.3644737e28),
        ("integer", DEALS_IN_FLOATS, DEALS, DEALS + 10**20),
        ("integer", 2**64 - 1, 2**64 - 1, 2**64),
        ("integer", 2**52, 2.0**52, 2.0**52 + 1),
        ("array", "[1969, 2.5004]", [1969, 2.5], [1970, 2.5]),
        ("table", "{year: 1969}", {"Year": 1969}, {"year": 1965}),
        ("set", "[1969.0, 0.5]", {1969, 0.5}, {1965, 0.5}),
        ("set", "[[1969, 0.5]]", {(1969, 0.5001)}, {(1965, 0.5)}),
        ("array", "[250.1, 250.5]", [250.12, 250.46], [250.5, 250.1]),
        ("array", "[250.1, 250.5]", [250, 251], [250.3, 250.3]),
        ("array", "[[250.1, 250.5], [1, 2]]", [[250.1, 250.5], [1, 2]], [[250, 250], [1, 2]]),
        ("array", "[0.30000000000000004, 0.3]", [0.3, 0.3], [0.3, 0.31]),
        ("table", "{a: 250.1, b: 250.5}", {"a": 250.1, "b": 250.5}, {"a": 250.5, "b": 250.1}),
        ("set", "[250.1, 250.5]", [250.49, 250.11], [250.3, 250.3]),
        ("set", "[250.1, 250.5]", [250.1, 250.5, 250.5], [250.1, 250.11]),
        ("set", "[0.30000000000000004, 0.3]", {0.3}, {0.4}),
        ("set", "[0.3333333, 2]", ["1/3", 2], [1 / 3, 2, 10**400]),
        ("array", "[mW, switch]", ["mW", "Switch"], ["MW", "switch"]),
        ("array", "[AA, Aa, aa]", ["AA", "Aa ", "aa"], ["aa", "aa", "aa"]),
        ("array", "[A, a]", ["A", "a"], ["a", "a"]),
        ("array", "[aabb]", ["aabb"], ["AABB"]),
        ("array", "[Co, Mg]", ["Co", "Mg"], ["CO", "Mg"]),
        ("table", "{mW: 1, total: 2}", {"mW": 1, "TOTAL": 2}, {"MW": 1, "total": 2}),
        (
            "table",
            "{AA: 1, Aa: 2, all: 3}",
            {"AA": 1, "Aa": 2, "All": 3},
            {"aa": 1, "Aa": 2, "all": 3},
        ),
        (
            "table",
            "{r: {AA: 1, Aa: 2}}",
            {"AA": {"r": 1}, "Aa": {"r": 2}},
            {"AA": {"r": 2}, "Aa": {"r": 1}},
        ),
        ("table", "{mean: 1, sd: 2}", {"Mean": 1, "SD": 2}, {"mean": 2, "sd": 1}),
        ("choice, options: [\xb5L, mL]", "\xb5L", "\u03bcL", "mL"),
        ("choice, options: [mW, kW]", "mW", " mW", "MW"),
        ("choice, options: [MW, kW]", "MW", "MW.", "mw"),
        ("choice, options: [m, kg, s]", "m", "m", "M"),
        ("choice, options: [A, B]", "B", "b", "B-"),
        (
            "choice, options: [go up, 5 mW of power]",
            "5 mW of power",
            "5 mW Of Power",
            "5 MW of power",
        ),
    ],
)
def test_right_work_passes_and_its_near_miss_does_not(tmp_path, kind, answer, right, wrong):
    key = key_of(tmp_path, f"x: {{kind: {kind}, answer: {answer}}}")
    for judge in (key, PackedKey(pack(key), Path("pack"), "pack")):
        assert findings(judge, x=right)["x"].verdict == "correct"
        assert findings(judge, x=wrong)["x"].verdict in ("wrong", "invalid")


def test_a_stated_tolerance_means_just_what_it_says(tmp_path):
    spec = "{kind: array, answer: [1969, 250.1, 250.4], tolerance: {sigfigs: 3}}"
    key = key_of(tmp_path, f"x: {spec}")
    assert key["x"].rule.endswith("each entry correct to 3 significant digits.")
    for judge in (key, PackedKey(pack(key), Path("pack"), "pack")):
        assert findings(judge, x=[1970, 250, 250])["x"].verdict == "correct"


def test_the_rule_is_stated_and_a_graded_pack_does_not_show_whether_it_bites(tmp_path):
    questions = "x: {kind: number, answer: %s}\nv: {kind: array, answer: %s}"
    plain, whole = (
        key_of(tmp_path, questions % answers, settings="mode: graded")
        for answers in [(0.25, [0.1, 7.5]), (1969, [250.1, 250.5])]
    )
    assert pack(plain) == pack(whole)
    assert "whole number in full" in whole["x"].rule
    assert "tell different values apart" in whole["v"].rule


@given(st.integers(-(10**30), 10**30), st.integers(-9, 9).filter(bool))
def test_no_whole_number_passes_for_another(whole, step):
    assert not FOR_VALUES.accepts(whole + step, whole)


CLOSE = st.lists(st.integers(1, 9999), min_size=2, max_size=30, unique=True).map(
    lambda steps: [25 + step / 10007 for step in steps]
)


@given(CLOSE, st.integers(3, 7))
def test_rounding_passes_just_if_it_keeps_the_entries_apart(key, digits):
    rounded = [float(f"{entry:.{digits}g}") for entry in key]
    assert matches(rounded, key, FOR_VALUES) is (len(set(rounded)) == len(key))


@given(CLOSE)
def test_no_entry_passes_for_another(key):
    first, second, *rest = key
    assert not matches([second, first, *rest], key, FOR_VALUES)
    assert not matches([first, first, *rest], key, FOR_VALUES)


@pytest.mark.parametrize("tolerance", [FOR_VALUES, Tolerance(abs=0.005)], ids=repr)
def test_a_crowded_set_is_paired_one_to_one(tolerance):
    key = {1.1 + step * 1e-5 for step in range(200)}
    shifted = [member + 3.3e-4 for member in key]
    assert set_difference(shifted, key, tolerance) == ([], 0)
    assert set_difference([*sorted(shifted)[:-1], 7.5], key, tolerance) == ([7.5], 1)
    assert set_difference([1.101] * 200, key, tolerance) == ([], 199)


def test_complex_members_and_points_with_noise():
    roots = {complex(-0.5, 0.8660254), complex(-0.5, -0.8660254), 1.0}
    assert set_difference([-0.5 + 0.866j, 1, -0.5 - 0.866j], roots, FOR_VALUES) == ([], 0)
    rng, grid = random.Random(0), {(x / 7, y / 7) for x in range(1, 20) for y in range(1, 20)}
    noisy = [(x + rng.gauss(0, 1e-6), y + rng.gauss(0, 1e-6)) for x, y in grid]
    assert set_difference(noisy, grid, FOR_VALUES) == ([], 0)


def test_the_work_for_a_set_grows_with_its_size_and_no_faster():
    key, tried = {1 + step * 1e-7 for step in range(2000)}, []

    def fits(given, expected):
        tried.append(given)
        return False

    unpaired([member + 1e-8 for member in key], key, fits, nearest_only=False)
    assert len(tried) <= 10 * len(key)


def test_entries_rounded_into_one_are_told_to_keep_more_digits(tmp_path):
    found = finding(tmp_path, "{kind: array, answer: [250.1, 250.4]}", [250, 250])
    assert found.tag == "rounding"
    assert "tell different values apart" in found.message
