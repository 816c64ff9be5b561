"""Data crosses with its exact type, and nothing else can be made by decoding."""

import collections
import datetime
import json
from contextlib import suppress
from zoneinfo import ZoneInfo

import numpy as np
import pandas as pd
import pytest
import scipy.sparse
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from grader.values.plain.exact import ExactCodec

QUICK = settings(max_examples=150, derandomize=True, deadline=None, database=None)
ATOMS = st.one_of(
    *(st.none(), st.booleans(), st.integers(), st.floats(), st.text(), st.binary()),
    *(
        st.complex_numbers(),
        st.fractions(),
        st.decimals(allow_nan=False),
        st.datetimes(),
        st.timedeltas(),
    ),
)
DATA = st.recursive(
    ATOMS,
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.tuples(inner, inner)
        | st.dictionaries(st.text() | st.integers(), inner, max_size=3)
    ),
    max_leaves=10,
)


def crossed(value):
    return ExactCodec(1).decode(json.loads(json.dumps(ExactCodec().encode(value))))


@QUICK
@given(DATA)
def test_plain_data_prints_the_same(value):
    assert repr(crossed(value)) == repr(value)


@QUICK
@given(
    arrays.arrays(
        arrays.scalar_dtypes() | arrays.array_dtypes() | arrays.unicode_string_dtypes(),
        arrays.array_shapes(min_dims=0, min_side=0),
    )
)
def test_arrays_keep_their_type_shape_and_bytes(array):
    other = crossed(array)
    assert (other.dtype, other.shape, other.tobytes()) == (
        array.dtype,
        array.shape,
        array.tobytes(),
    )


X = sympy.Symbol("x", positive=True)


@pytest.mark.parametrize(
    "value",
    [
        *(
            np.float32(1.5),
            np.bool_(True),
            np.str_("a"),
            np.str_(""),
            np.dtype("int8"),
            np.array([[1], "a"], object),
        ),
        *(
            np.ma.masked_less([1, 2], 2),
            scipy.sparse.csr_array(np.eye(2)),
            {1, 2},
            range(3),
            {"a": 1}.keys(),
        ),
        *(
            collections.Counter("aab"),
            collections.OrderedDict(a=1),
            collections.deque([1], 3),
            bytearray(b"a"),
        ),
        datetime.datetime(2027, 1, 2, tzinfo=ZoneInfo("Europe/Oslo")),
        *(
            pd.Timestamp("2027-01-02", tz="UTC"),
            pd.Period("2027-01"),
            pd.NA,
            pd.NaT,
            pd.Interval(0, 1),
        ),
        *(sympy.factor(2 * X + 2), sympy.Matrix([X, sympy.pi / 2]), sympy.Function("f")(X).diff(X)),
        *(
            sympy.Piecewise((X, X > 1), (0, True)),
            sympy.Eq(sympy.exp(X), sympy.oo),
            sympy.Float(0.1),
        ),
    ],
    ids=lambda value: type(value).__name__,
)
def test_other_data_keeps_its_type(value):
    other = crossed(value)
    assert (type(other), repr(other)) == (type(value), repr(value))


def test_a_frame_keeps_every_column_and_index():
    times = pd.date_range("2027-01-01", periods=3, name="day")
    frame = pd.DataFrame(
        {
            "text": ["a", None, "c"],
            "mixed": pd.Series([1, "b", [2]], dtype=object).to_numpy(),
            "whole": pd.array([1, None, 3], "Int64"),
            "kind": pd.Categorical(list("aba"), ordered=True),
            "bin": pd.cut([1, 2, 3], 2),
            "zoned": times.tz_localize("Europe/Oslo"),
            "month": times.to_period("M"),
            "number": [1.5, np.nan, 2],
        },
        index=times,
    )
    grouped = frame.groupby(["text", "kind"], observed=True)[["number"]].agg(["sum", "max"])
    for one in (
        frame,
        grouped,
        frame.iloc[:0],
        frame[[]],
        pd.DataFrame([[1, 2]], columns=["a", "a"]),
    ):
        pd.testing.assert_frame_equal(crossed(one), one, check_index_type=True)
    pd.testing.assert_series_equal(crossed(frame.dtypes), frame.dtypes)


def test_sharing_cycles_and_huge_integers_survive():
    row = [10**5000]
    grid = [row, row]
    grid.append(grid)
    other = crossed(grid)
    assert other[0] is other[1]
    assert other[2] is other
    assert other[0] == row


@pytest.mark.parametrize(
    "parts",
    [
        ["formula", "sympify", "CODE"],
        ["formula", "sin", "CODE"],
        ["formula", "Piecewise", ["tuple", "CODE", True]],
        ["sympy matrix", False, 1, 1, "CODE"],
        ["undefined", "f", "CODE"],
        ["rational", "CODE", 1],
        ["float", "CODE"],
        ["array", "O", ["tuple", 1], ["bytes", "QUFBQUFBQUE="]],
    ],
)
def test_text_is_never_run_and_bytes_never_become_objects(tmp_path, parts):
    code = f"open({str(tmp_path / 'ran')!r}, 'w')"
    data = json.loads(json.dumps(["library", None, *parts]).replace('"CODE"', json.dumps(code)))
    built = []
    with suppress(ValueError, TypeError):
        built.append(ExactCodec().decode(data))
    assert (built, list(tmp_path.iterdir())) == ([], [])
