"""Reads the number that a piece of text spells. The text is parsed, never evaluated."""

import re
import unicodedata
from fractions import Fraction

from grader.values.display import show
from grader.values.errors import UnreadableError

MAX_LENGTH = 200
_MAX_EXPONENT = 300
UNQUOTE = "Leave out the quotes, and Python will work out a calculation for you."
NO_UNIT = "Give the number alone, without quotes or a unit."

_LOOKALIKES = str.maketrans("−–⁄∕÷×·％⁻", "--///**%-")  # noqa: RUF001
_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")
_EXPONENT = re.compile(
    r"(?:e|\s*[*x]\s*10\s*(?:\^|\*\*)\s*)[({]?([-+]?\d+)[)}]?$|\s*[*x]\s*10(-?[⁰¹²³⁴-⁹]+)$"
)
_GROUPED = re.compile(r"[1-9]\d{0,2}([,. '_])\d{3}(?:\1\d{3})*(?:(?!\1)[.,](\d+))?")
_DECIMAL = re.compile(r"\d+[.,]?\d*|[.,]\d+")
_SPACED_EXPONENT = re.compile(r"[-+]?\s*(?:\d+(?:\.\d*)?|\.\d+)\s*[eE]\s*[-+]?\s*\d+")
_MIXED = re.compile(r"(\d+) (\d+ ?/ ?\d+)")


def parse_number(text: str) -> Fraction | float:
    try:
        if len(text) > MAX_LENGTH:
            raise ValueError
        return _signed(" ".join(text.translate(_LOOKALIKES).lower().split()))
    except (ValueError, ZeroDivisionError):
        raise UnreadableError(
            f"The text `{show(text)}` does not spell a number. {_cure(text)}"
        ) from None


def _cure(text: str) -> str:
    """Leaving out the quotes is no cure where Python would misread what is left."""
    words = text[:MAX_LENGTH].translate(_LOOKALIKES).split()
    if len(words) > 1 and _SPACED_EXPONENT.fullmatch(" ".join(words)):
        return f"Write it without spaces, as `{''.join(words)}`."
    if len(words) > 1 and words[-1][0].isalpha() and _DECIMAL.match(words[-2].lstrip("+-")):
        return NO_UNIT
    return f"{UNQUOTE} Write a power with `**`, not `^`." if "^" in text else UNQUOTE


def _signed(text: str) -> Fraction | float:
    sign = -1 if text.startswith("-") else 1
    text = text[1:].strip() if text.startswith(("-", "+")) else text
    if text in ("inf", "infinity", "∞"):
        return sign * float("inf")
    if text.endswith("%"):
        return sign * _ratio(text[:-1].strip()) / 100
    return sign * _ratio(text)


def _ratio(text: str) -> Fraction:
    if text and unicodedata.name(text[-1], "").startswith("VULGAR FRACTION"):
        spelt = unicodedata.normalize("NFKC", text[-1]).translate(_LOOKALIKES)
        text = f"{text[:-1].strip()} {spelt}".strip()
    if mixed := _MIXED.fullmatch(text):
        return int(mixed[1]) + _ratio(mixed[2])
    top, slash, bottom = text.partition("/")
    return _scientific(top.strip()) / (_scientific(bottom.strip()) if slash else 1)


def _scientific(text: str) -> Fraction:
    if not (match := _EXPONENT.search(text)):
        return _decimal(text)
    exponent = int((match[1] or match[2]).translate(_SUPERSCRIPTS))
    if abs(exponent) > _MAX_EXPONENT:
        raise ValueError
    return _decimal(text[: match.start()]) * Fraction(10) ** exponent


def _decimal(text: str) -> Fraction:
    grouped = _GROUPED.fullmatch(text)
    if _DECIMAL.fullmatch(text):
        if grouped and grouped[1] == ",":
            raise UnreadableError(
                f"`{text}` could mean {text.replace(',', '')} or {text.replace(',', '.')}. "
                "Write it without the comma."
            )
        return Fraction(text.replace(",", "."))
    if not grouped:
        raise ValueError
    return Fraction(text.replace(grouped[1], "").replace(",", "."))
