"""Tells which of several names a legend entry, a title or an axis label speaks of."""

import re

_SAME_WORDS = {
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


def mixed_up(names: list[str], texts: list[str]) -> list[int]:
    """The positions of texts that name another's thing, whose own text is wrong as well.

    One odd label may be the student's own wording. Two that cross are not.
    """
    meant = [named_by(text, names) for text in texts]
    wrong = {own for own, found in enumerate(meant) if found and own not in found}
    return [own for own in sorted(wrong) if meant[own] <= wrong]


def named_by(text: str, names: list[str]) -> set[int]:
    """The positions of the names that fit a text best. Empty if it has no word of any."""
    said = _words(_NOT_THE_SUBJECT.sub(" ", text[:300].casefold()))
    scores = [
        (len(said & words) / (len(words) or 1), len(said & words)) for words in map(_words, names)
    ]
    return {number for number, score in enumerate(scores) if score == max(scores) and score[1]}


def says_only(text: str, name: str) -> bool:
    """Whether a text has words, and all of them are a name's."""
    return set() < _words(text[:300]) <= _words(name)


def _words(text: str) -> set[str]:
    plain = re.sub(r"(?<=\d),(?=\d{3}\b)|(?<=\d)\.0+\b", "", text.casefold())
    found = set(re.findall(r"\d+(?:\.\d+)?|[^\W\d_]+", plain)) - _LINKS
    singular = (word.removesuffix("s") if len(word) > 3 else word for word in found)
    return {_SAME_WORDS.get(word, word) for word in singular}
