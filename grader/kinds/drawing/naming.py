"""Tells which of several names a legend entry, a title or an axis label speaks of."""

import math
import re
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

_SAME_WORDS = {
    "boy": "man",
    "girl": "woman",
    "men": "man",
    "male": "man",
    "women": "woman",
    "female": "woman",
    "total": "sum",
    "ln": "log",
    "logarithm": "log",
}
_LINKS = {"a", "an", "and", "for", "in", "of", "on", "s", "the", "to"}
# In "women called men" and "P(man | woman)", the subject is the women.
_NOT_THE_SUBJECT = re.compile(
    r"^[^|]*\|(?=[^|]*$)|(?:\b(?:as|call\w*|false\w*|guess\w*|labell?ed|predict\w*|says?|said|not"
    r"|(?:mis)?taken for)\b|→|->)\W*(?:(?:a|an|as|to be)\b\W*)*\w+"
)
_NUMBER = re.compile(r"(?:(?<![\w.)])-)?(?:\d+(?:\.\d+)?|\.\d+)(?:/[1-9]\d*)?")


class Subject(NamedTuple):
    """A thing that a text may speak of: its name, and the numbers that describe it."""

    name: str
    figures: list[float]


class LabelCheck(NamedTuple):
    """By their positions, the texts that name each other's things, and those that may do so."""

    crossed: list[int]
    unclear: list[int]


def checked(subjects: list[Subject], texts: list[str]) -> LabelCheck:
    """Whether each text stands with its own subject, by its words, numbers or initials."""
    crossed: list[int] = []
    left = list(range(len(texts)))
    ways: list[Callable[[str, list[Subject]], set[int]]] = [_by_words, _by_figures, _by_initials]
    for way in ways:
        if len(left) > 1:
            meant = [way(texts[n][:300], [subjects[n] for n in left]) for n in left]
            wrong = _crossed(meant)
            crossed += [left[own] for own in wrong]
            left = [n for own, n in enumerate(left) if meant[own] != {own} and own not in wrong]
    left = [n for n in left if texts[n].strip()]
    names, said = [subjects[n].name for n in left], [texts[n][:300] for n in left]
    is_clear = len(set(said)) < 2 or _rise_together(names, said) or _name_the_error(names, said)
    return LabelCheck(crossed, [] if is_clear else left)


def mixed_up(names: list[str], texts: list[str]) -> list[int]:
    """The positions of texts that name another's thing, whose own text is wrong as well.

    One odd label may be the student's own wording. Two that cross are not.
    """
    return _crossed([named_by(text, names) for text in texts])


def _crossed(meant: list[set[int]]) -> list[int]:
    wrong = {own for own, found in enumerate(meant) if found and own not in found}
    return [own for own in sorted(wrong) if meant[own] <= wrong]


def named_by(text: str, names: list[str]) -> set[int]:
    """The positions of the names that fit a text best. Empty if it has no word of any."""
    text = _NOT_THE_SUBJECT.sub(" ", text[:300].casefold())
    # "off-shore" and "off shore" are "offshore".
    said = _words(text) | {a + b for a, b in pairwise(re.findall(r"[^\W\d_]{2,}", text))}
    scores = [
        (len(said & words) / (len(words) or 1), len(said & words)) for words in map(_words, names)
    ]
    return {number for number, score in enumerate(scores) if score == max(scores) and score[1]}


def abbreviated(texts: list[str], names: list[str]) -> list[int] | None:
    """The position of each text's name, if every one is short for its own, or the reverse.

    One match alone may be chance, as that of `C` with `control` among bars A, B and C.
    """

    def is_short(text: str, name: str) -> bool:
        short, long = sorted((text.casefold().rstrip("."), name.casefold().rstrip(".")), key=len)
        return short.isalpha() and long.startswith(short)

    meant = [[n for n, name in enumerate(names) if is_short(text, name)] for text in texts]
    positions = [found[0] for found in meant if len(found) == 1]
    return positions if len(set(positions)) == len(texts) else None


def says_only(text: str, name: str) -> bool:
    """Whether a text has words, and all of them are a name's."""
    return set() < _words(text[:300]) <= _words(name)


def _by_words(text: str, subjects: list[Subject]) -> set[int]:
    return named_by(text, [subject.name for subject in subjects])


def _by_figures(text: str, subjects: list[Subject]) -> set[int]:
    """As in `N(3, 0.25)`. A lone whole number may only count the things, as in `curve 2`."""
    said = _numbers(text)
    if len(said) == 1 and said[0] in range(10) and "=" not in text:
        return set()
    scores = [
        sum(any(math.isclose(a, b, rel_tol=0.02, abs_tol=1e-9) for b in figures) for a in said)
        for _, figures in subjects
    ]
    return {
        n
        for n, score in enumerate(scores)
        if score == max(scores) and 2 * score > len(said) - 1 and score
    }


def _by_initials(text: str, subjects: list[Subject]) -> set[int]:
    """As in `F` for women, or `MC` for marginal cost. `f(x)` and `N(0, 1)` are formulas."""
    if not (short := re.match(r"([^\W\d_]{1,4})\.?(?:$| )(?! *=)", text.strip().casefold())):
        return set()
    shared = set.intersection(*(_words(subject.name) for subject in subjects))
    found = set()
    for number, subject in enumerate(subjects):
        own = _words(subject.name) - shared
        spellings = own | {word for word, meaning in _SAME_WORDS.items() if meaning in own}
        # Letters that merely count, as A and B do, must not stand for "boys".
        is_acronym = short[1] == "".join(word[0] for word in subject.name.casefold().split())
        is_acronym = is_acronym and len(short[1]) > 1
        if is_acronym or any(word.startswith(short[1]) for word in spellings - {"boy", "girl"}):
            found.add(number)
    return found


def _rise_together(names: list[str], texts: list[str]) -> bool:
    """As `5 heads` and `50 heads` do with `10 tosses` and `100 tosses`."""
    pairs = sorted(zip(map(_numbers, names), map(_numbers, texts), strict=True))
    steps = pairwise(pairs)
    return all(
        [] < name < next_name and [] < text < after for (name, text), (next_name, after) in steps
    )


def _name_the_error(names: list[str], texts: list[str]) -> bool:
    """Of two groups, those who are `wrongly called men` are the others."""
    wrongly = [re.search(r"\b(?:false|wrong|mis|incorrect).*", text.casefold()) for text in texts]
    taken_for = [found and named_by(found[0].split()[-1], names) for found in wrongly]
    return taken_for == [{1}, {0}]


def _numbers(text: str) -> list[float]:
    plain = re.sub(r"(?<=\d),(?=\d{3}\b)|\^\{?\d\}?|_\{?\d\}?", "", text[:300].replace("−", "-"))
    parts = (number.partition("/") for number in _NUMBER.findall(plain))
    return [float(top) / float(bottom or 1) for top, _, bottom in parts]


def _words(text: str) -> set[str]:
    plain = re.sub(r"(?<=\d),(?=\d{3}\b)|(?<=\d)\.0+\b", "", text.casefold())
    found = set(re.findall(r"\d+(?:\.\d+)?|[^\W\d_]+", plain)) - _LINKS
    singular = (word.removesuffix("s") if len(word) > 3 else word for word in found)
    return {_SAME_WORDS.get(word, word) for word in singular}
