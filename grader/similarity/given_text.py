"""Takes the text that students were given out of their submissions."""

import re
from collections.abc import Iterable, Sequence
from copy import copy

import numpy as np

from grader.similarity.findings import MEDIA, Medium
from grader.similarity.passages import Passage
from grader.similarity.phrases import Hashes, is_among, phrases

# Such a line stays, or the rest of the cell would be read as a string.
_LONG_QUOTES = re.compile("\"\"\"|'''")


class GivenText:
    """The handout, and whatever else came from the course."""

    def __init__(self, passages: Iterable[Passage]) -> None:
        self._passages = list(passages)
        self._lines = _lines(one.text for one in self._passages)
        self._phrases = {medium: self._given_phrases(medium) for medium in MEDIA}

    def with_lines(self, texts: Iterable[str]) -> "GivenText":
        wider = copy(self)
        wider._lines = self._lines | _lines(texts)
        return wider

    def blanked(self, passage: Passage) -> str:
        """Its text, with spaces in place of each given line."""
        lines = passage.text.split("\n")
        return "\n".join(" " * len(one) if one.strip() in self._lines else one for one in lines)

    def own_phrases(self, passages: Sequence[Passage], medium: Medium) -> Hashes:
        """Sorted, each once. A given line that was edited or renamed still has given phrases."""
        texts = (self.blanked(one) for one in passages if one.medium == medium)
        found = np.unique(phrases((text for text in texts if not text.isspace()), medium).hashes)
        return found[~is_among(found, self._phrases[medium])]

    def _given_phrases(self, medium: Medium) -> Hashes:
        texts = (one.text for one in self._passages if one.medium == medium)
        return np.unique(phrases(texts, medium).hashes)


def _lines(texts: Iterable[str]) -> set[str]:
    lines = (line.strip() for text in texts for line in text.split("\n"))
    return {line for line in lines if not _LONG_QUOTES.search(line)}
