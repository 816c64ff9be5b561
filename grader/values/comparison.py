"""Compares a conformed value with the key, entry by entry."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any, NamedTuple

from grader.values.display import show
from grader.values.errors import KeyFaultError, UnreadableError
from grader.values.plain import Opaque
from grader.values.reading import conform, label
from grader.values.tolerance import Tolerance


class Entry(NamedTuple):
    """One place in a value, with what was given there and what was expected."""

    where: str
    given: Any
    expected: Any


def is_number(value: Any) -> bool:
    return isinstance(value, int | float | Fraction) and not isinstance(value, bool)


def paired(value: Any, key: Any, where: str = "") -> Iterator[Entry]:
    if isinstance(key, dict):
        for index in key:
            yield from paired(value[index], key[index], f"{where}[{show(index)}]")
    elif isinstance(key, list | tuple):
        for index, item in enumerate(key):
            yield from paired(value[index], item, f"{where}[{index}]")
    else:
        yield Entry(where, value, key)


def leaves(key: Any) -> list[Any]:
    return [entry.expected for entry in paired(key, key)]


def texts(value: Any) -> set[str]:
    """Every piece of text in a value, labels too."""
    if isinstance(value, dict):
        return texts(list(value.items()))
    if isinstance(value, list | tuple | set):
        return {text for item in value for text in texts(item)}
    return {value} if isinstance(value, str) else set()


def agrees(given: Any, expected: Any, tolerance: Tolerance) -> bool:
    """For one entry."""
    if is_number(expected):
        return tolerance.accepts(given, expected)
    if isinstance(expected, complex) and (is_number(given) or isinstance(given, complex)):
        return bool(abs(given) < 1e300 and abs(given - expected) <= tolerance.width(abs(expected)))
    if isinstance(expected, str):
        return isinstance(given, str) and given.strip().casefold() == expected.strip().casefold()
    if isinstance(expected, set):
        extra, missing = set_difference(given, expected, tolerance)
        return not extra and not missing
    return bool(given is expected)


def matches(value: Any, key: Any, tolerance: Tolerance) -> bool:
    """For a whole value, as the student gave it."""
    try:
        conformed = conform(value, key)
    except UnreadableError:
        return False
    return all(agrees(given, expected, tolerance) for _, given, expected in paired(conformed, key))


def set_difference(given: list[Any], key: set[Any], tolerance: Tolerance) -> tuple[list[Any], int]:
    """The members that do not belong, and how many are missing."""
    exact = {_spelling(member): member for member in key}
    inexact = [m for m in key if any(isinstance(x, float | Fraction) for x in leaves(m))]
    extra, found = [], set()
    for item in given:
        if (spelling := _spelling(item)) in exact:
            found.add(exact[spelling])
        elif near := [member for member in inexact if matches(item, member, tolerance)]:
            found.add(next((member for member in near if member not in found), near[0]))
        else:
            extra.append(item)
            if len(extra) > len(key):  # Enough to know, and a long list must not take long.
                break
    return extra, len(key) - len(found)


def _spelling(member: Any) -> str:
    if isinstance(member, list | tuple):
        return f"({', '.join(map(_spelling, member))})"
    return member.strip() if isinstance(member, str) else label(member)


def require_data(key: Any) -> Any:
    for leaf in leaves(key):
        if isinstance(leaf, Opaque):
            raise KeyFaultError(f"the answer holds {leaf.description}; return numbers or text")
    return key


def blurred_wholes(key: Any, tolerance: Tolerance) -> Iterator[str]:
    """A warning for the first whole number that a default tolerance does not tell from the next."""
    for whole in leaves(key):
        if type(whole) is int and tolerance.accepts(whole + 1, whole):
            cure = "if it must be exact, add tolerance: {abs: 0}; if not, state a tolerance"
            yield f"{whole + 1} passes for {whole}; {cure}"
            return


def blanked(key: Any) -> Any:
    """The same shape, with nothing in it."""
    if isinstance(key, dict):
        return {name: blanked(item) for name, item in key.items()}
    if isinstance(key, list | tuple):
        return type(key)(map(blanked, key))
    return 0 if is_number(key) else None if key is None else type(key)()
