"""Frames beyond their rows: the types that make one again, and the packing of very large ones."""

import base64
import json
import zlib
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module
from typing import Any

MAX_CELLS = 20_000_000
MAX_PACKED_BYTES = 60 << 20
"""For one answer. It must stay below what the channel from a run carries in all."""
_MAX_TEXT_BYTES = 128 << 20
_MAX_COLUMNS = 2_000
_TRIAL_BYTES = 1 << 16
_NUMERIC = "biufmM"


class OversizeError(Exception):
    """A value is beyond what can travel."""


@dataclass(frozen=True, eq=False)
class LargeFrame:
    """A DataFrame or Series that is too large to travel as rows."""

    frame: Any
    """A pandas DataFrame. For a Series, it has one column."""
    is_series: bool = False
    checksum: int = 0

    def original(self) -> Any:
        """The pandas DataFrame or Series."""
        return self.frame.iloc[:, 0] if self.is_series else self.frame

    def __repr__(self) -> str:
        return f"LargeFrame({self.frame.shape}, {self.checksum})"


def types_of(value: Any) -> dict[str, Any]:
    """What a pandas object has beside its labels and entries."""
    columns = [value] if value.ndim == 1 else [column for _, column in value.items()]
    index = value.index
    return {
        "entries": [_type_of(column.dtype) for column in columns],
        "index": [_type_of(index.get_level_values(n).dtype) for n in range(index.nlevels)],
        "names": [_label(name) for name in index.names],
        "name": _label(value.name if value.ndim == 1 else value.columns.name),
    }


def live_series(labels: list[Any], values: list[Any], types: dict[str, Any]) -> Any:
    series = _typed(values, types.get("entries", [None])[0])
    return series.set_axis(_index(labels, types)).rename(types.get("name"))


def live_frame(index: list[Any], columns: list[Any], rows: list[Any], types: dict[str, Any]) -> Any:
    if types.get("library") == "polars":
        return import_module("polars").DataFrame(rows, schema=columns, orient="row")
    import pandas as pd

    kinds = types.get("entries") or [None] * len(columns)
    typed = {n: _typed([row[n] for row in rows], kind) for n, kind in enumerate(kinds)}
    frame = pd.DataFrame(typed, index=range(len(index))).set_axis(_index(index, types))
    return frame.set_axis(pd.Index(columns), axis=1).rename_axis(columns=types.get("name"))


def packed(value: Any) -> dict[str, Any]:
    """A pandas or polars object column by column, as bytes. Raises `OversizeError`."""
    import pandas as pd

    is_series = len(value.shape) == 1
    frame = value.to_frame() if is_series else value
    if frame.shape[1] > _MAX_COLUMNS or frame.shape[0] * (frame.shape[1] + 1) > MAX_CELLS:
        raise OversizeError
    if not isinstance(frame, pd.DataFrame):
        frame = pd.DataFrame({column.name: column.to_numpy() for column in frame}, copy=False)
    is_numbered = frame.index.equals(pd.RangeIndex(len(frame))) and frame.index.name is None
    levels = [] if is_numbered else range(frame.index.nlevels)
    parts, room = [], MAX_PACKED_BYTES
    for column in [*map(frame.index.get_level_values, levels), *(c for _, c in frame.items())]:
        parts.append(_packed_column(column))
        if (room := room - sum(map(len, parts[-1]))) < 0:
            raise OversizeError
    names = [_label(frame.index.names[level]) for level in levels]
    head = [len(frame), is_series, names, [_label(name) for name in frame.columns]]
    return {"type": "large", "head": head, "parts": parts}


def unpacked(data: dict[str, Any]) -> LargeFrame:
    """The data comes from student code, so every size is checked. Raises `ValueError`."""
    import pandas as pd

    length, is_series, names, labels = data["head"]
    parts = data["parts"]
    if not 0 < length * max(len(labels) + 1, len(parts) // 2) <= MAX_CELLS:
        raise ValueError("too many cells")
    if len(parts) != len(names) + len(labels) or not 0 < len(labels) <= _MAX_COLUMNS:
        raise ValueError("the columns do not add up")
    columns, checksum, room = [], zlib.crc32(repr(data["head"]).encode()), _MAX_TEXT_BYTES
    for dtype, numbers, texts in parts:
        words = _bytes_of(texts, room) if texts else b""
        room -= len(words)
        raw = _bytes_of(numbers, 8 * length)
        checksum = zlib.crc32(raw, zlib.crc32(words, checksum))
        columns.append(_column(raw, dtype, words, length))
    frame = pd.DataFrame(dict(enumerate(columns[len(names) :])), index=range(length), copy=False)
    frame.columns = pd.Index([_hashable(label) for label in labels], tupleize_cols=False)
    if len(names) == 1:
        frame.index = pd.Index(columns[0], name=_hashable(names[0]))
    elif names:
        frame.index = pd.MultiIndex.from_arrays(columns[: len(names)], names=map(_hashable, names))
    return LargeFrame(frame, bool(is_series), checksum)


def _type_of(dtype: Any) -> Any:
    if str(dtype) != "category":
        return str(dtype)
    return [[_label(category) for category in dtype.categories], bool(dtype.ordered)]


def _label(value: Any) -> Any:
    if isinstance(value, tuple):
        return [_label(part) for part in value]
    if hasattr(value, "dtype") and value.dtype.kind in "biuf":
        return value.item()
    return value if value is None or isinstance(value, str | int | float) else str(value)


def _hashable(label: Any) -> Any:
    return tuple(map(_hashable, label)) if isinstance(label, list) else label


def _typed(values: list[Any], kind: Any) -> Any:
    import pandas as pd

    if isinstance(kind, list):
        return pd.Series(pd.Categorical(values, categories=kind[0], ordered=kind[1]))
    if kind not in (None, "str"):  # An older pandas would make text of a missing entry.
        with suppress(TypeError, ValueError):  # The student's pandas may lack this type.
            return pd.Series(values, dtype=object).astype(kind)
    return pd.Series(values)


def _index(labels: list[Any], types: dict[str, Any]) -> Any:
    import pandas as pd

    names = [_hashable(name) for name in types.get("names", [None])]
    kinds = types.get("index", [None])
    if len(names) > 1:
        levels = [_typed([label[n] for label in labels], kind) for n, kind in enumerate(kinds)]
        return pd.MultiIndex.from_arrays(levels, names=names)
    if kinds[0] in (None, "int64") and labels == list(range(len(labels))):
        return pd.RangeIndex(len(labels), name=names[0])
    return pd.Index(_typed(labels, kinds[0]), name=names[0])


def _packed_column(column: Any) -> list[str]:
    """Its type, its numbers, and any texts for which the numbers stand."""
    import numpy as np
    import pandas as pd

    column, texts = pd.Series(column.array, copy=False).infer_objects(), ""
    if isinstance(column.dtype, pd.DatetimeTZDtype):
        column = column.dt.tz_convert(None)
    if column.dtype.kind not in _NUMERIC:
        numbers, distinct = pd.factorize(column)
        words = [word if type(word) is str else _label(word) for word in distinct.tolist()]
        texts = _text_of(json.dumps(words).encode())
    elif column.dtype.kind in "biu" and column.hasnans:
        numbers = column.to_numpy(dtype=float, na_value=np.nan)
    else:
        numbers = column.to_numpy(dtype=getattr(column.dtype, "numpy_dtype", None))
    if numbers.dtype.kind == "i":
        numbers = pd.to_numeric(numbers, downcast="integer")
    if numbers.itemsize > 8:
        numbers = numbers.astype(float)
    return [numbers.dtype.str, _text_of(numbers.tobytes()), texts]


def _column(raw: bytes, dtype: str, words: bytes, length: int) -> Any:
    import numpy as np

    if not isinstance(dtype, str) or np.dtype(dtype).kind not in _NUMERIC:
        raise ValueError(dtype)
    numbers = np.frombuffer(raw, dtype).reshape(length)
    if not words:
        return numbers.astype(np.int64) if numbers.dtype.kind == "i" else numbers
    distinct = [_hashable(word) for word in json.loads(words)]
    hash(tuple(distinct))
    return np.fromiter([*distinct, None], dtype=object)[numbers]  # A missing entry has -1.


def _text_of(raw: bytes) -> str:
    """Measured numbers hardly shrink, and trying takes longer than sending them."""
    trial = raw[:_TRIAL_BYTES]
    if len(zlib.compress(trial, 1)) < 0.6 * len(trial):
        return "z" + base64.b64encode(zlib.compress(raw, 1)).decode()
    return "r" + base64.b64encode(raw).decode()


def _bytes_of(text: str, most: int) -> bytes:
    raw = base64.b64decode(text[1:])
    try:
        return zlib.decompressobj().decompress(raw, max(most, 1)) if text[0] == "z" else raw
    except zlib.error as error:
        raise ValueError(error) from None
