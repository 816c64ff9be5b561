"""Writes values for people to read."""

from decimal import Decimal
from fractions import Fraction
from typing import Any

from grader.text import count, shorten
from grader.values.plain import Frame, Opaque, Quantity, Series
from grader.values.plain.frames import LargeFrame

_MAX_ITEMS = 12
_MAX_LENGTH = 400


def show(value: Any, digits: int = 6) -> str:
    return shorten(_show(value, digits), _MAX_LENGTH)


def _show(value: Any, digits: int) -> str:
    def each(items: Any) -> list[str]:
        return [_show(item, digits) for item in list(items)[: _MAX_ITEMS + 1]]

    match value:
        case bool() | None:
            return str(value)
        case int():
            return str(value) if abs(value) < 10**40 else f"{Decimal(value):.{digits}g}"
        case float():
            whole = value.is_integer() and abs(value) < 1e15
            return f"{value:.0f}" if whole else f"{value:.{digits}g}"
        case Fraction():
            if value.denominator == 1 or max(abs(value.numerator), value.denominator) < 10**5:
                return _show(int(value), digits) if value.denominator == 1 else str(value)
            return f"{Decimal(value.numerator) / value.denominator:.{digits}g}"
        case complex():
            sign = "-" if value.imag < 0 else "+"
            return f"{_show(value.real + 0.0, digits)}{sign}{_show(abs(value.imag), digits)}j"
        case Quantity():
            size = (
                float(value.size)
                if isinstance(value.size, Fraction) and abs(value.size) < 1e300
                else value.size
            )
            return f"{_show(size, digits)} {value.unit}"
        case LargeFrame():
            return describe(value)
        case str():
            return repr(shorten(value, 80))
        case list():
            return f"[{_joined(each(value))}]"
        case tuple():
            return f"({_joined(each(value))})"
        case set():
            return f"{{{_joined(each(sorted(value, key=_set_order)))}}}" if value else "set()"
        case dict():
            pairs = zip(each(value), each(value.values()), strict=True)
            return f"{{{_joined([f'{label}: {item}' for label, item in pairs])}}}"
        case Series():
            pairs = zip(each(value.labels), each(value.values), strict=False)
            return f"{{{_joined([f'{label}: {item}' for label, item in pairs])}}}"
        case Frame():
            return _show(value.rows, digits)
        case Opaque():
            return value.description
    return str(value)


def _set_order(item: Any) -> tuple[bool, Any]:
    return (False, item) if isinstance(item, int | float) else (True, repr(item))


def _joined(items: list[str]) -> str:
    return ", ".join([*items[:_MAX_ITEMS], "…"] if len(items) > _MAX_ITEMS else items)


def describe(value: Any) -> str:
    """What sort of thing a value is, as a noun phrase."""
    match value:
        case bool() | None:
            return f"`{value}`"
        case complex():
            return "a complex number"
        case int() | float() | Fraction():
            return "a single number"
        case str():
            return "text"
        case list() | tuple() | set() | dict():
            return f"a {type(value).__name__} of {count(len(value), 'entry', 'entries')}"
        case Series():
            return f"a Series of {count(len(value.values), 'entry', 'entries')}"
        case Frame():
            return f"a {len(value.index)} × {len(value.columns)} DataFrame"
        case LargeFrame(frame=frame, is_series=True):
            return f"a Series of {len(frame):,} entries"
        case LargeFrame(frame=frame):
            return f"a {len(frame):,} × {frame.shape[1]} DataFrame"
        case Quantity():
            return "a quantity with a unit"
    return show(value)
