"""Finds the formulas in Markdown. Like Jupyter, it looks before the Markdown is read."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from grader.reports.latex import MAX_FORMULA


class MathsSpan(NamedTuple):
    """Some LaTeX, and where it stands in the text, delimiters included."""

    latex: str
    is_display: bool
    start: int
    end: int


_SOME = f"{{1,{MAX_FORMULA}}}?"
_IN_PARAGRAPH = r"(?!\n[ \t]*\n)"
_CODE_OR_OPENING = re.compile(
    rf"""
      ^[ \t>]*+(?:[-*+]\ |\d+[.)]\ )? (?P<fence>`{{3,}}+(?![^\n]*`)|~{{3,}}+)
        .*? (?:^[ \t>]*(?P=fence)[`~]*[ \t\r]*$|\Z)
    | (?P<ticks>`++) (?: (?:{_IN_PARAGRAPH}.){_SOME} (?<!`)(?P=ticks)(?!`) )?
    | (?P<opening>\$\$? | \\begin\{{[A-Za-z]+\*?\}} | \\\\[(\[])
    | \\\\?[$`] | \\\\
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_TEXT_WITH_MATHS = r"\\(?:text[a-z]*|mbox)\{[^{}$]*+(?:\$[^$]*+\$[^{}$]*+)++\}"
_INLINE = re.compile(rf"((?:{_TEXT_WITH_MATHS}|\\.|{_IN_PARAGRAPH}[^$`\\])++)\$", re.DOTALL)
_BLANK_LINE = re.compile(r"\n[ \t]*\n")
_CLOSINGS = {"$$": "$$", r"\\(": r"\\)", r"\\[": r"\\]"}
_AMOUNT = re.compile(r" ?[-−.]?\d")
_UP_TO_AN_AMOUNT = re.compile(r"(?:[,.;/]| \| ?\s| [^\W\d]{2})[^=]*\d ")


def formulas(text: str) -> Iterator[MathsSpan]:
    position = 0
    while found := _CODE_OR_OPENING.search(text, position):
        position = found.end()
        if opening := found["opening"]:
            start = found.start()
            formula = _inline(text, start) if opening == "$" else _enclosed(text, start, opening)
            if formula:
                position = formula.end
                yield formula


def _inline(text: str, start: int) -> MathsSpan | None:
    found = _INLINE.match(text, start + 1, start + MAX_FORMULA)
    if not found:
        return None
    end = found.end()
    is_money = _is_money(text[max(0, start - 2) : start], found[1], text[end : end + 3])
    return None if is_money else MathsSpan(found[1], False, start, end)


def _is_money(before: str, between: str, after: str) -> bool:
    """Whether the first of two dollar signs is a currency. Maths may be spaced, as in `$ 2x $`."""
    if between.startswith(")"):  # cost ($)
        return True
    if "\\" in between or "^" in between:
        return False
    if before[-1:].isdigit():  # 5$ or 10$
        return between[0] in " \n/,.;" or between[-1].isdigit()
    if re.fullmatch(r"\d ", before) and _UP_TO_AN_AMOUNT.fullmatch(between):  # 5 $ or 10 $
        return True
    opens_another = between[-1] in " \n(*" and (_AMOUNT.match(after) or re.match(r"[\w\\(]", after))
    return bool(_AMOUNT.match(between) and (after[:1].isdigit() or opens_another))  # $5 or $10


def _enclosed(text: str, start: int, opening: str) -> MathsSpan | None:
    closing = _CLOSINGS.get(opening) or opening.replace("begin", "end", 1)
    inside = start + len(opening)
    end = text.find(closing, inside, inside + 10 * MAX_FORMULA)
    if end <= inside:
        return None
    margin = text[max(0, start - 40) : start].rpartition("\n")[2]
    # A stray opening within a sentence must not swallow the paragraphs after it.
    if margin.strip(" \t>") and _BLANK_LINE.search(text, inside, end):
        return None
    stop = end + len(closing)
    latex = text[inside:end] if opening in _CLOSINGS else text[start:stop]
    if margin.lstrip().startswith(">"):
        latex = re.sub(r"\n[ \t>]*>", "\n", latex)
    return MathsSpan(latex, opening != r"\\(", start, stop)
