"""Takes apart, and builds again, the data of NumPy, pandas, SciPy's sparse arrays and SymPy.

Only the libraries' own types count. A student's subclass may have any behaviour.
"""

import sys
from importlib import import_module
from typing import Any

_FIXED_SIZE = "biufcmMSUV"
_PANDAS_TYPES = {"Series", "DataFrame", "Timestamp", "Timedelta", "Period", "Interval", "NaTType"}
_SPARSE_FORMATS = ("csr", "csc", "coo", "lil", "dok", "dia", "bsr")


def is_known(kind: type) -> bool:
    library = str(kind.__module__).partition(".")[0]
    if library == "numpy":
        np = sys.modules["numpy"]
        is_array = kind is np.ndarray or kind.__name__ in ("matrix", "MaskedArray")
        return is_array or issubclass(kind, np.generic | np.dtype)
    if library == "pandas":
        pd = sys.modules["pandas"]
        bases = pd.Index, pd.api.extensions.ExtensionArray, pd.api.extensions.ExtensionDtype
        return kind.__name__ in _PANDAS_TYPES or issubclass(kind, (*bases, type(pd.NA)))
    if library == "scipy":
        layout, _, form = kind.__name__.partition("_")
        return layout in _SPARSE_FORMATS and form in ("matrix", "array")
    return library == "sympy" and hasattr(kind, "free_symbols")


def is_changeable(value: Any) -> bool:
    return type(value).__name__ in ("ndarray", "matrix", "Series", "DataFrame")


def taken_apart(value: Any) -> list[Any] | None:
    """A name for `built`, and then data. None if it is no library's data."""
    kind = type(value)
    if "sympy" in sys.modules and isinstance(
        value, sys.modules["sympy"].core.function.AppliedUndef
    ):
        return ["undefined", kind.__name__, *value.args]
    if not is_known(kind):
        return None
    library = kind.__module__.partition(".")[0]
    if library == "scipy":
        cells = value.tocoo()
        return ["sparse", kind.__name__, value.shape, cells.data, cells.row, cells.col]
    return {"numpy": _of_numpy, "pandas": _of_pandas, "sympy": _of_sympy}[library](value)


def built(name: str, *parts: Any) -> Any:
    if name == "sparse":
        kind, shape, data, *places = parts
        sparse = import_module("scipy.sparse")
        layout, _, form = kind.partition("_")
        make = sparse.coo_matrix if form == "matrix" else sparse.coo_array
        return make((data, tuple(places[-len(shape) :])), shape).asformat(layout)
    for library, builders in _BUILDERS.items():
        if name in builders:
            return builders[name](import_module(library), *parts)
    raise ValueError(f"unknown data {name!r}")


def refill(value: Any, changed: Any) -> None:
    """Make an array, a series or a frame like one that was changed in place on the other side."""
    if type(value) is not type(changed):
        raise ValueError("a value cannot change its type")
    if hasattr(value, "index"):
        value.__init__(changed)  # pandas has no other public way to replace all of a frame.
        return
    if value.shape != changed.shape:
        value.resize(changed.shape, refcheck=True)
    value[...] = changed


def _of_numpy(value: Any) -> list[Any] | None:
    np = sys.modules["numpy"]
    if isinstance(value, np.dtype):
        return ["dtype", _described(value)]
    if type(value).__name__ == "MaskedArray":
        return ["masked", np.asarray(value), np.ma.getmaskarray(value), value.fill_value]
    if type(value) is np.matrix:
        return ["matrix", np.asarray(value)]
    if value.dtype.hasobject or value.dtype.kind not in _FIXED_SIZE:
        if isinstance(value, np.generic):
            return None
        return ["objects", _described(value.dtype), value.shape, tuple(value.ravel().tolist())]
    array = np.asarray(value)
    name = "array" if array is value else "scalar"
    return [name, _described(array.dtype), array.shape, array.tobytes()]


def _described(dtype: Any) -> Any:
    return tuple(dtype.descr) if dtype.names else "T" if dtype.kind == "T" else dtype.str


def _dtype(np: Any, described: Any) -> Any:
    return np.dtype(list(described) if isinstance(described, tuple) else str(described))


def _array(np: Any, dtype: Any, shape: tuple[int, ...], content: bytes) -> Any:
    return np.frombuffer(content, _dtype(np, dtype)).reshape(shape).copy()


def _objects(np: Any, dtype: Any, shape: tuple[int, ...], items: tuple[Any, ...]) -> Any:
    flat = np.fromiter(items, object, len(items))
    return flat.astype(_dtype(np, dtype)).reshape(shape)


def _of_pandas(value: Any) -> list[Any] | None:
    pd = sys.modules["pandas"]
    if isinstance(value, pd.DataFrame):
        return ["frame", value.index, value.columns, *(_cells(c) for _, c in value.items())]
    if isinstance(value, pd.Series):
        return ["series", value.index, value.name, _cells(value)]
    if isinstance(value, pd.RangeIndex):
        return ["range", value.start, value.stop, value.step, value.name]
    if isinstance(value, pd.MultiIndex):
        return ["levels", tuple(value.levels), tuple(value.codes), tuple(value.names)]
    if isinstance(value, pd.Index):
        step = value.freqstr if isinstance(value, pd.DatetimeIndex | pd.TimedeltaIndex) else None
        return ["index", _cells(value), value.name, step]
    if isinstance(value, pd.api.extensions.ExtensionArray):
        return _of_extension_array(pd, value)
    if isinstance(value, pd.CategoricalDtype):
        return ["categories", value.categories, value.ordered]
    if isinstance(value, pd.api.extensions.ExtensionDtype):
        return ["extension", str(value)]
    if isinstance(value, pd.Timestamp):
        return ["timestamp", value.to_datetime64(), value.tz and str(value.tz)]
    if isinstance(value, pd.Timedelta):
        return ["timedelta", value.to_timedelta64()]
    if isinstance(value, pd.Period):
        return ["period", value.ordinal, value.freqstr]
    if isinstance(value, pd.Interval):
        return ["interval", value.left, value.right, value.closed]
    return ["missing", value is pd.NaT]


def _cells(column: Any) -> Any:
    is_numpy = isinstance(column.dtype, sys.modules["numpy"].dtype)
    return column.to_numpy()[...] if is_numpy else column.array


def _of_extension_array(pd: Any, cells: Any) -> list[Any]:
    if isinstance(cells, pd.Categorical):
        return ["categorical", cells.codes, cells.dtype]
    if isinstance(cells.dtype, pd.DatetimeTZDtype):
        return ["times", cells.tz_convert(None).to_numpy(), str(cells.tz)]
    return ["cells", tuple(cells.tolist()), cells.dtype]


def _frame(pd: Any, index: Any, columns: Any, *cells: Any) -> Any:
    series = {n: pd.Series(one, dtype=one.dtype, copy=False) for n, one in enumerate(cells)}
    frame = pd.DataFrame(series, index=pd.RangeIndex(len(index)))
    frame.index, frame.columns = index, columns
    return frame


def _index(pd: Any, cells: Any, name: Any, step: str | None) -> Any:
    index = pd.Index(cells, dtype=cells.dtype, name=name, tupleize_cols=False)
    return type(index)(index, freq=step) if step else index


def _of_sympy(value: Any) -> list[Any] | None:
    sympy, name = sys.modules["sympy"], type(value).__name__
    if isinstance(value, sympy.MatrixBase):
        return ["sympy matrix", isinstance(value, sympy.Basic), *value.shape, *value]
    if type(value) is sympy.Symbol:
        return ["symbol", value.name, tuple(value.assumptions0.items())]
    if getattr(sympy.S, name, None) is value or name in ("BooleanTrue", "BooleanFalse"):
        return ["constant", {"BooleanTrue": "true", "BooleanFalse": "false"}.get(name, name)]
    if isinstance(value, sympy.Rational):
        return ["rational", int(value.p), int(value.q)]
    if isinstance(value, sympy.Float):
        return ["float", str(value)]
    if getattr(sympy, name, None) is type(value) and value.args and not value.atoms(sympy.Dummy):
        is_pair = isinstance(value, sympy.Piecewise)
        return ["formula", name, *(tuple(a.args) if is_pair else a for a in value.args)]
    return None


def _formula(sympy: Any, name: str, *parts: Any) -> Any:
    kind = getattr(sympy, name)
    pieces = [piece for part in parts for piece in (part if type(part) is tuple else [part])]
    if not issubclass(kind, sympy.Basic):
        raise ValueError(f"{name} makes no formula")
    _require_formulas(sympy, pieces)
    is_arithmetic = kind in (sympy.Add, sympy.Mul, sympy.Pow)  # `2*(x + 1)` must stay factored.
    return kind(*parts, evaluate=False) if is_arithmetic else kind(*parts)


def _require_formulas(sympy: Any, parts: Any) -> Any:
    """SymPy would run text as code."""
    if not all(issubclass(type(part), sympy.Basic) for part in parts):
        raise ValueError("part of this formula cannot be passed to a test")
    return parts


def _constant(sympy: Any, name: str) -> Any:
    return _require_formulas(sympy, [getattr(sympy.S, name)])[0]


_BUILDERS: dict[str, dict[str, Any]] = {
    "numpy": {
        "array": _array,
        "scalar": lambda np, *parts: _array(np, *parts)[()] if parts[-1] else np.str_(),
        "objects": _objects,
        "dtype": _dtype,
        "matrix": lambda np, array: array.view(np.matrix),
        "masked": lambda np, array, mask, fill: np.ma.MaskedArray(array, mask, fill_value=fill),
    },
    "pandas": {
        "frame": _frame,
        "series": lambda pd, index, name, cells: pd.Series(cells, index, cells.dtype, name),
        "range": lambda pd, start, stop, step, name: pd.RangeIndex(start, stop, step, name=name),
        "levels": lambda pd, levels, codes, names: pd.MultiIndex(levels, codes, names=names),
        "index": _index,
        "categorical": lambda pd, codes, dtype: pd.Categorical.from_codes(codes, dtype=dtype),
        "categories": lambda pd, categories, ordered: pd.CategoricalDtype(categories, ordered),
        "extension": lambda pd, name: pd.api.types.pandas_dtype(str(name)),
        "cells": lambda pd, items, dtype: pd.array(list(items), dtype),
        "times": lambda pd, times, zone: pd.DatetimeIndex(times, tz="UTC").tz_convert(zone).array,
        "timestamp": lambda pd, time, zone: (
            pd.Timestamp(time, tz="UTC").tz_convert(zone) if zone else pd.Timestamp(time)
        ),
        "timedelta": lambda pd, span: pd.Timedelta(span),
        "period": lambda pd, ordinal, step: pd.Period(ordinal=ordinal, freq=step),
        "interval": lambda pd, *parts: pd.Interval(*parts),
        "missing": lambda pd, is_time: pd.NaT if is_time else pd.NA,
    },
    "sympy": {
        "formula": _formula,
        "constant": _constant,
        "symbol": lambda sympy, name, facts: sympy.Symbol(str(name), **dict(facts)),
        "rational": lambda sympy, p, q: sympy.Rational(int(p), int(q)),
        "float": lambda sympy, digits: sympy.Float(str(digits)),
        "undefined": lambda sympy, name, *parts: sympy.Function(str(name))(
            *_require_formulas(sympy, parts)
        ),
        "sympy matrix": lambda sympy, is_fixed, rows, columns, *cells: (
            sympy.ImmutableMatrix if is_fixed else sympy.Matrix
        )(int(rows), int(columns), _require_formulas(sympy, cells)),
    },
}
