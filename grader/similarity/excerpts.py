"""Finds the lines that two submissions share, and marks the shared parts."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import median_low

import numpy as np

from grader.similarity.findings import Excerpt, Medium, SharedText
from grader.similarity.given_text import GivenText
from grader.similarity.passages import Passage
from grader.similarity.phrases import phrases, token_spans

_MOST_LINES_BETWEEN = 4
_MOST_CHARACTERS = 1_500
"""Of one excerpt, about. A longer stretch goes on in the next."""
_MOST_CONTEXT = 200
_MOST_SIDE_BY_SIDE = 3


@dataclass
class _Stretch:
    """Shared tokens that are close together in one passage."""

    passage: Passage
    spans: list[tuple[int, int]] = field(default_factory=list)
    hashes: set[int] = field(default_factory=set)

    def reaches(self, passage: Passage, start: int) -> bool:
        return (
            passage is self.passage
            and start - self.spans[0][0] < _MOST_CHARACTERS
            and passage.text.count("\n", self.spans[-1][1], start) <= _MOST_LINES_BETWEEN
        )


class MarkedWork:
    """One submission's code or prose, with the place of each phrase."""

    def __init__(self, passages: Sequence[Passage], given: GivenText, medium: Medium) -> None:
        self.medium = medium
        own = [(one, given.blanked(one)) for one in passages if one.medium == medium]
        self._tokens = [(one, span) for one, text in own for span in token_spans(text, medium)]
        self._phrases = phrases((text for _, text in own), medium)

    def stretches(self, shared: Mapping[int, int]) -> list[_Stretch]:
        is_shared = np.isin(self._phrases.hashes, np.array(list(shared), np.uint64))
        hashes, starts, ends = (one[is_shared].tolist() for one in self._phrases)
        found: list[_Stretch] = []
        homes: dict[int, _Stretch] = {}
        done = 0
        for start, end, phrase in sorted(zip(starts, ends, hashes, strict=True)):
            for token in range(max(start, done), end):
                passage, span = self._tokens[token]
                if not (found and found[-1].reaches(passage, span[0])):
                    found.append(_Stretch(passage))
                found[-1].spans.append(span)
                homes[token] = found[-1]
            done = max(done, end)
            homes[(start + end) // 2].hashes.add(phrase)
        return found


def shared_texts(
    left: MarkedWork, right: MarkedWork, shared: Mapping[int, int]
) -> Iterator[tuple[int, SharedText]]:
    """Each with its number of phrases. `shared` has the number of holders of each phrase."""
    theirs, homes = right.stretches(shared), defaultdict[int, list[int]](list)
    for position, stretch in enumerate(theirs):
        for phrase in stretch.hashes:
            homes[phrase].append(position)
    seen: set[int] = set()
    for stretch in left.stretches(shared):
        if not (new := stretch.hashes - seen):
            continue
        seen |= new
        uncovered, beside = set(new), list[int]()
        while uncovered and len(beside) < _MOST_SIDE_BY_SIDE:
            counts = Counter(position for one in sorted(uncovered) for position in homes[one])
            beside.append(counts.most_common(1)[0][0])
            uncovered -= theirs[beside[-1]].hashes
        holders = median_low(shared[phrase] for phrase in new)
        others = [_excerpt(theirs[position]) for position in sorted(beside)]
        yield len(new), SharedText(left.medium, holders, [_excerpt(stretch)], others)


def _excerpt(stretch: _Stretch) -> Excerpt:
    passage, text = stretch.passage, stretch.passage.text
    first, last = stretch.spans[0][0], stretch.spans[-1][1]
    start = max(text.rfind("\n", 0, first) + 1, first - _MOST_CONTEXT)
    end = last + len(text[last : last + _MOST_CONTEXT].partition("\n")[0])
    cuts = [start]
    for opening, closing in stretch.spans:
        gap, after = text[cuts[-1] : opening], text[closing : min(end, closing + 20)]
        closing += len(after) - len(after.lstrip("()]}:"))
        if len(cuts) > 1 and "\n" not in gap and not any(map(str.isalnum, gap)):
            cuts[-1] = closing
        else:
            cuts += [opening, closing]
    pieces = [text[a:b][:_MOST_CHARACTERS] for a, b in zip(cuts, [*cuts[1:], end], strict=True)]
    line = text.count("\n", 0, start) + 1
    place = f"cell {passage.cell}" if passage.cell else f"line {line}"
    return Excerpt(f"{passage.file}, {place}", pieces)
