"""Fills `{{ name }}` in prompts, hints and solutions."""

import re
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from functools import cache
from typing import Any

import jinja2
from jinja2 import meta

from grader.course.yaml_reading import Ratio
from grader.text import suggestion
from grader.values import plain
from grader.values.display import show

_GIVEN_DIGITS = 12
_LIST = re.compile(r"^1[.)] ", re.MULTILINE)


def _spell(value: Any) -> str:
    if isinstance(value, str | Ratio | Fraction):
        return str(value)
    if isinstance(value, list):
        return f"[{', '.join(repr(v) if isinstance(v, str) else _spell(v) for v in value)}]"
    text = show(plain.as_data(value), _GIVEN_DIGITS)
    # Decimals read the same in prose, in maths and in Python, which 1e-05 does not.
    return f"{Decimal(text):f}" if re.fullmatch(r"-?[\d.]+e-(0\d|1[0-2])", text) else text


def _table(
    rows: Any, row_labels: Iterable[Any] = (), column_labels: Iterable[Any] = (), corner: str = ""
) -> str:
    """A list of rows as a Markdown table."""
    body = [[_spell(entry) for entry in row] for row in rows]
    head = [_spell(label) for label in column_labels] or [""] * len(body[0])
    if labels := [f"**{_spell(label)}**" for label in row_labels]:
        head, body = (
            [corner, *head],
            [[label, *row] for label, row in zip(labels, body, strict=True)],
        )
    return "\n".join(f"| {' | '.join(line)} |" for line in [head, ["---"] * len(head), *body])


def _significant(value: Any, digits: int = 4) -> Any:
    def rounded(item: Any) -> Any:
        if isinstance(item, list | tuple):
            return [rounded(entry) for entry in item]
        if isinstance(item, dict):
            return {name: rounded(entry) for name, entry in item.items()}
        return float(f"{float(item):.{digits}g}") if isinstance(item, float | Fraction) else item

    return rounded(plain.as_data(value))


def _matrix(rows: Any) -> str:
    """A list of rows, for use inside maths."""
    body = r" \\ ".join(" & ".join(map(_spell, row)) for row in rows)
    return rf"\begin{{pmatrix}} {body} \end{{pmatrix}}"


def _percent(value: Any, digits: int = _GIVEN_DIGITS) -> str:
    return f"{_spell(_significant(float(value) * 100, digits))}%"


# LaTeX is full of `{%` and `{#`, so only `{{ }}` keeps its meaning.
_JINJA = jinja2.Environment(
    undefined=jinja2.StrictUndefined,
    finalize=lambda value: _spell(str(value) if isinstance(value, jinja2.Undefined) else value),
    block_start_string="\0%",
    comment_start_string="\0#",
    keep_trailing_newline=True,
)
_JINJA.filters.update(sig=_significant, percent=_percent, table=_table, matrix=_matrix)


def fault_in(text: str, known: Iterable[str]) -> str | None:
    if "{{" not in text:
        return None
    names = list(known)
    try:
        unknown = meta.find_undeclared_variables(_JINJA.parse(text)).difference(names)
    except jinja2.TemplateError as error:
        return f"{{{{ }}}} cannot be read: {error.message}; in LaTeX, write {{ {{ with a space"
    for name in sorted(unknown):
        return f"{{{{ {name} }}}} is not known here; {suggestion(name, names)}"
    return None


def fill(text: str, values: Mapping[str, Any]) -> str:
    if "{{" not in text:
        return text
    # A given may be a text that holds other givens.
    stories = {n: v for n, v in values.items() if isinstance(v, str) and "{{" in v and n in text}
    told = {name: _template(story).render(values) for name, story in stories.items()}
    filled = _template(text).render({**values, **told})
    # A number that starts a wrapped line, with a full stop after it, is not a list's.
    return re.sub(r"(?<=\S)\n(?=1[.)] )", " ", filled) if not _LIST.search(text) else filled


@cache
def condition(text: str) -> Callable[[Mapping[str, Any]], Any]:
    return _JINJA.compile_expression(text)


@cache
def _template(text: str) -> jinja2.Template:
    return _JINJA.from_string(text)
