"""Measures how much uncommon text submissions share, without going through all the pairs."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from grader.similarity.phrases import SPARE_BITS, Hashes, is_among

MOST_HOLDERS = 40
"""What more submissions have is common in any class. This keeps the work in step with its size."""


def most_holders(submissions: int) -> int:
    """What more than a third of a class has is no evidence."""
    return min(MOST_HOLDERS, max(2, submissions // 3))


class PhraseIndex:
    """Knows which submissions have each uncommon phrase."""

    def __init__(self, works: Sequence[Hashes], current: int) -> None:
        """The first `current` works are this term's."""
        self._works = works
        entries = np.concatenate([one | np.uint64(number) for number, one in enumerate(works)])
        entries.sort()
        self._owners = (entries & np.uint64(2 ** int(SPARE_BITS) - 1)).astype(np.int32)
        entries >>= SPARE_BITS
        is_first = np.ones(len(entries), bool)
        is_first[1:] = entries[1:] != entries[:-1]
        starts = np.flatnonzero(is_first)
        counts = np.diff(starts, append=len(entries))
        this_term = np.add.reduceat(self._owners < current, starts, dtype=np.int32)
        is_common = (counts > most_holders(len(works))) | (this_term > most_holders(current))
        weights = np.where(is_common, 0, _weight(counts, len(works)))
        self.totals = np.bincount(self._owners, np.repeat(weights, counts), len(works))
        """The weight of each work's uncommon phrases, shared or not."""
        kept = (counts > 1) & ~is_common
        self._hashes = entries[starts[kept]] << SPARE_BITS
        self._starts, self._counts, self._weights = starts[kept], counts[kept], weights[kept]

    def overlaps(self, work: int) -> tuple[NDArray[np.int32], NDArray[np.float64]]:
        """The other works that share any of its uncommon phrases, and the weight of those."""
        found = self._positions(self._works[work])
        counts = self._counts[found]
        firsts = np.repeat(self._starts[found] - (counts.cumsum() - counts), counts)
        others, inverse = np.unique(
            self._owners[firsts + np.arange(len(firsts))], return_inverse=True
        )
        weights = np.bincount(inverse, np.repeat(self._weights[found], counts), len(others))
        return others[others != work], weights[others != work].astype(np.float64)

    def weight(self, work: int, other: int) -> float:
        return float(self._weights[self._shared(work, other)].sum())

    def shared(self, work: int, other: int) -> dict[int, int]:
        """Their uncommon phrases, each with the number of works that have it."""
        found = self._shared(work, other)
        return dict(zip(self._hashes[found].tolist(), self._counts[found].tolist(), strict=True))

    def _shared(self, work: int, other: int) -> NDArray[np.intp]:
        own = self._works[work]
        return self._positions(own[is_among(own, self._works[other])])

    def _positions(self, hashes: Hashes) -> NDArray[np.intp]:
        return self._hashes.searchsorted(hashes[is_among(hashes, self._hashes)])


def _weight(holders: NDArray[np.intp], works: int) -> NDArray[np.float64]:
    """1 for a phrase that only two have, and quickly less the more of the class has it."""
    weights: NDArray[np.float64] = np.log(works / np.maximum(holders - 1, 1)) / np.log(works)
    return weights**3
