"""Writes YAML as a person would, with all longer text in `|` blocks.

PyYAML puts text with tabs or trailing spaces in double quotes, where nobody can read or edit it.
"""

import re
from collections.abc import Iterator
from typing import Any

from grader.course.yaml_reading import parse

_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]"
)
_INDENT = "  "


def as_yaml(mapping: dict[str, Any]) -> str:
    """Keys whose value is None, or an empty list or mapping, are left out."""
    return "".join(f"{line}\n" for line in _lines(mapping))


def _lines(value: dict[str, Any] | list[Any]) -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            if isinstance(item, dict):
                first, *rest = _lines(item)
                yield from (f"- {first}", *_indented(rest))
            else:
                yield from _entry("-", item)
        return
    for key, item in value.items():
        if item not in (None, [], {}):
            yield from _entry(f"{_scalar(key)}:", item)


def _entry(start: str, value: Any) -> Iterator[str]:
    text = _UNPRINTABLE.sub(" ", value).strip("\n") if isinstance(value, str) else ""
    if isinstance(value, dict | list):
        yield from (start, *_indented(list(_lines(value))))
    elif "\n" in text:
        yield f"{start} |{len(_INDENT) if text[0].isspace() else ''}-"
        yield from _indented(text.split("\n"))
    else:
        yield f"{start} {_scalar(text if isinstance(value, str) else value)}"


def _indented(lines: list[str]) -> list[str]:
    return [_INDENT + line if line else "" for line in lines]


def _scalar(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if not isinstance(value, str):
        return f"{value:.12g}"
    is_plain = re.fullmatch(r"\w[\w .,()/=-]*", value) and parse(f"a: {value}")[0] == {"a": value}
    return value if is_plain else "'" + value.replace("'", "''") + "'"
