"""Data with its exact type, as JSON, for the wire between a test and a student's code.

Decoding builds only the types that are named here, so it is safe on what a student sends.
"""

import base64
import datetime
import decimal
from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Callable, Iterable
from fractions import Fraction
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from grader.values.plain import exact_libraries

_JSON_TYPES = {type(None), bool, float, str}
_LARGEST_JSON_INT = 1 << 2000  # Python refuses to print or read much longer ones.
_MAPPINGS = (dict, OrderedDict, Counter, defaultdict)
_CHANGEABLE = {kind.__name__: kind for kind in (list, set, deque, bytearray, *_MAPPINGS)}

Form = tuple[type, Callable[[Any], Any], Callable[..., Any]]
"""A type, how to take a value of it apart, and how to build one from those parts."""


def _zone(zone: datetime.tzinfo | None, offset: datetime.timedelta | None) -> object:
    return zone and (getattr(zone, "key", None) or offset)


def _zoned(zone: str | datetime.timedelta | None) -> datetime.tzinfo | None:
    if zone is None:
        return None
    return ZoneInfo(zone) if isinstance(zone, str) else datetime.timezone(zone)


_FORMS: list[Form] = [
    (tuple, lambda v: v, lambda *items: items),
    (frozenset, lambda v: v, lambda *items: frozenset(items)),
    (int, lambda v: [hex(v)], lambda digits: int(digits, 16)),
    (complex, lambda v: [v.real, v.imag], complex),
    (range, lambda v: [v.start, v.stop, v.step], range),
    (slice, lambda v: [v.start, v.stop, v.step], slice),
    (type(...), lambda v: [], lambda: ...),
    (type(NotImplemented), lambda v: [], lambda: NotImplemented),
    (type({}.keys()), lambda v: v, lambda *keys: dict.fromkeys(keys).keys()),
    (type({}.values()), lambda v: v, lambda *values: dict(enumerate(values)).values()),
    (type({}.items()), lambda v: v, lambda *items: dict(items).items()),
    (Fraction, lambda v: [v.numerator, v.denominator], lambda a, b: Fraction(+a, +b)),
    (decimal.Decimal, lambda v: [str(v)], decimal.Decimal),
    (type(Path()), lambda v: [str(v)], Path),
    (datetime.date, lambda v: [v.isoformat()], datetime.date.fromisoformat),
    (datetime.time, lambda v: [v.isoformat()], datetime.time.fromisoformat),
    (datetime.timedelta, lambda v: [v.days, v.seconds, v.microseconds], datetime.timedelta),
    (
        datetime.datetime,
        lambda v: [v.replace(tzinfo=None).isoformat(), _zone(v.tzinfo, v.utcoffset()), v.fold],
        lambda text, zone, fold: datetime.datetime.fromisoformat(text).replace(
            tzinfo=_zoned(zone), fold=fold
        ),
    ),
]
_TAKE_APART = {kind: parts for kind, parts, _ in _FORMS}
_BUILD = {kind.__name__: build for kind, _, build in _FORMS}
DATA_TYPES = {*_JSON_TYPES, bytes, *_TAKE_APART, *_CHANGEABLE.values()}
"""Those of the standard library."""


class ExactCodec:
    """Encodes and decodes data. A subclass says what becomes of anything else.

    Each value that can be changed in place gets a number, so that sharing and cycles survive.
    """

    def __init__(self, first_number: int = 0) -> None:
        """Two codecs that talk to each other start from 0 and 1, and so never use one number."""
        self.numbered: dict[int, Any] = {}
        self._numbers: dict[int, int] = {}
        self._next = first_number
        self._is_inside_library_data = False

    def encode(self, value: Any) -> Any:
        kind = type(value)
        if kind in _JSON_TYPES or (kind is int and abs(value) < _LARGEST_JSON_INT):
            return value
        if id(value) in self._numbers:
            return ["again", self._numbers[id(value)]]
        if kind is bytes:
            return ["bytes", base64.b64encode(value).decode()]
        if kind in _TAKE_APART:
            return [kind.__name__, *self._encode_all(_TAKE_APART[kind](value))]
        if kind in DATA_TYPES:
            setting = getattr(value, "default_factory", None) or getattr(value, "maxlen", None)
            number = self._number(value)
            return [kind.__name__, number, self.encode(setting), self.contents(value)]
        if (parts := exact_libraries.taken_apart(value)) is None:
            return self._encode_other(value)
        is_followed = exact_libraries.is_changeable(value) and not self._is_inside_library_data
        return ["library", self._number(value) if is_followed else None, *self._encode_parts(parts)]

    def decode(self, data: Any) -> Any:
        if type(data) is not list:
            if type(data) is dict:
                raise ValueError("this is not encoded data")
            return data
        tag, *parts = data
        if tag == "again":
            return self.numbered[parts[0]]
        if tag == "bytes":
            return base64.b64decode(parts[0])
        if tag in _BUILD:
            return _BUILD[tag](*self._decode_all(parts))
        if tag in _CHANGEABLE:
            return self._container(_CHANGEABLE[tag], *parts)
        if tag != "library":
            return self._decode_other(tag, *parts)
        value = exact_libraries.built(*self._decode_all(parts[1:]))
        return value if parts[0] is None else self._keep(parts[0], value)

    def contents(self, value: Any) -> list[Any]:
        """What a numbered value holds now."""
        if type(value) in _MAPPINGS:
            return [self._encode_all(value), self._encode_all(value.values())]
        if type(value) in DATA_TYPES:
            return self._encode_all(value)
        return self._encode_parts(exact_libraries.taken_apart(value) or [])

    def refill(self, value: Any, contents: list[Any]) -> None:
        if type(value) in _MAPPINGS:
            items = dict(zip(*map(self._decode_all, contents), strict=True))
            value.clear()
            value.update(items)
        elif type(value) in DATA_TYPES:
            members = self._decode_all(contents)
            value.clear()
            (value.update if type(value) is set else value.extend)(members)
        elif contents:
            exact_libraries.refill(value, exact_libraries.built(*self._decode_all(contents)))

    def forget(self, number: int) -> None:
        if number in self.numbered:
            self._numbers.pop(id(self.numbered.pop(number)), None)

    def _encode_other(self, value: Any) -> Any:
        raise TypeError(f"a {type(value).__name__} is not data")

    def _decode_other(self, tag: str, *parts: Any) -> Any:
        raise ValueError(f"unknown tag {tag!r}")

    def _container(self, kind: type, number: int, setting: Any, contents: list[Any]) -> Any:
        setting = self.decode(setting)
        options = [setting] if kind is defaultdict else [(), setting] if kind is deque else []
        container = self._keep(number, kind(*options))
        self.refill(container, contents)
        return container

    def _encode_all(self, items: Iterable[Any]) -> list[Any]:
        values = list(items)
        kinds = set(map(type, values))
        if kinds <= _JSON_TYPES or (kinds == {int} and max(map(abs, values)) < _LARGEST_JSON_INT):
            return values
        return list(map(self.encode, values))

    def _encode_parts(self, parts: list[Any]) -> list[Any]:
        """The arrays in a frame change with it, and need no numbers of their own."""
        before, self._is_inside_library_data = self._is_inside_library_data, True
        try:
            return self._encode_all(parts)
        finally:
            self._is_inside_library_data = before

    def _decode_all(self, data: list[Any]) -> list[Any]:
        is_flat = set(map(type, data)).isdisjoint((list, dict))
        return data if is_flat else list(map(self.decode, data))

    def _number(self, value: Any) -> int:
        self._next += 2
        self._keep(self._next, value)
        return self._next

    def _keep(self, number: int, value: Any) -> Any:
        self.forget(number)
        self.numbered[number], self._numbers[id(value)] = value, number
        return value


def is_data(value: Any) -> bool:
    """Whether it crosses by value. What it holds may not."""
    return type(value) in DATA_TYPES or exact_libraries.is_known(type(value))
