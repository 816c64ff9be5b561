"""Decides which pairs stand out from their class, and by how much."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median_low
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from grader.similarity.findings import MEDIA, Medium, SharedValue
from grader.similarity.overlap import MOST_HOLDERS, PhraseIndex
from grader.similarity.phrases import Hashes
from grader.similarity.wrong_values import ValueIndex, WrongValue

# The likeness that is enough in a class where nobody else shares anything.
_FLOOR = 2.2
# A small class cannot show what is common, so the floor is twice as high for one of this size.
_SMALL_CLASS = 6
# To the floor is added so many times the likeness that is usual in the class.
_TIMES_USUAL = 2.0
# Every work counts as this many phrases longer, so that two very short ones prove little.
_ADDED_PHRASES = 50
# Wrong answers are enough if chance would give them to some pair in one class of 2 ** 3.
_SPARE_BITS = 3


@dataclass(frozen=True)
class Profile:
    """All that ranking needs of one submission."""

    phrases: dict[Medium, Hashes]
    wrong_values: Sequence[WrongValue] = ()
    ties: frozenset[str] = frozenset()
    """Its students, groups and attempts. Two works with a tie in common are never a pair."""


class RankedPair(NamedTuple):
    """Two profiles by their positions, and what they share."""

    strength: float
    left: int
    right: int
    shares: dict[Medium, float]
    values: list[SharedValue]


class Ranking:
    """Compares this term's submissions with each other, and with those of earlier terms."""

    def __init__(self, current: Sequence[Profile], earlier: Sequence[Profile] = ()) -> None:
        """There must be two in all."""
        self._profiles, self._current = [*current, *earlier], len(current)
        self.indexes = {
            medium: PhraseIndex([one.phrases[medium] for one in self._profiles], len(current))
            for medium in MEDIA
        }
        self._values = ValueIndex([one.wrong_values for one in self._profiles], len(current))
        self._tied = defaultdict[str, list[int]](list)
        for work, profile in enumerate(self._profiles):
            for tie in profile.ties:
                self._tied[tie].append(work)
        self._nearest = {
            medium: [self._nearest_to(work, medium) for work in range(len(current))]
            for medium in MEDIA
        }
        floor = _FLOOR * (1 + _SMALL_CLASS / len(self._profiles))
        self._bars = {medium: floor + _TIMES_USUAL * self._usual(medium) for medium in MEDIA}
        pairs = len(current) * ((len(current) - 1) / 2 + len(earlier))
        self._bits_bar = math.log2(max(pairs, 16)) + _SPARE_BITS

    def pairs(self, least: float = 1) -> list[RankedPair]:
        """Those of at least this strength, the strongest first."""
        part = least / math.sqrt(len(MEDIA) + 1)  # One of its three parts is at least this.
        candidates = set()
        for work in range(self._current):
            others = set(self._values.others(work, part * self._bits_bar))
            for medium in MEDIA:
                near, likeness = self._nearest[medium][work]
                others.update(near[likeness >= part * self._bars[medium]].tolist())
            candidates |= {(min(work, one), max(work, one)) for one in others - self._kin(work)}
        ranked = (self._ranked(*pair) for pair in sorted(candidates))
        return sorted((one for one in ranked if one.strength >= least), key=lambda one: -one[0])

    def _ranked(self, left: int, right: int) -> RankedPair:
        values = self._values.shared(left, right)
        parts, shares = [self._values.bits(values) / self._bits_bar], {}
        for medium, index in self.indexes.items():
            weight, smaller = index.weight(left, right), min(index.totals[[left, right]])
            parts.append(float(_likeness(np.array(weight), smaller)) / self._bars[medium])
            shares[medium] = float(weight / smaller) if weight else 0.0
        return RankedPair(math.hypot(*parts), left, right, shares, values)

    def _kin(self, work: int) -> set[int]:
        return {work, *(other for tie in self._profiles[work].ties for other in self._tied[tie])}

    def _nearest_to(
        self, work: int, medium: Medium
    ) -> tuple[NDArray[np.int32], NDArray[np.float64]]:
        """Other works and their likeness to this one, the nearest first."""
        index = self.indexes[medium]
        others, weights = index.overlaps(work)
        likeness = _likeness(weights, np.minimum(index.totals[others], index.totals[work]))
        if len(kin := self._kin(work)) > 1:
            likeness[np.isin(others, list(kin))] = 0
        order = np.argsort(-likeness, kind="stable")[:MOST_HOLDERS]
        return others[order], likeness[order]

    def _usual(self, medium: Medium) -> float:
        """A typical work's likeness to the second nearest, since the nearest may be its source."""
        seconds = [float(likeness[1]) for _, likeness in self._nearest[medium] if len(likeness) > 1]
        return median_low(seconds) if seconds else 0


def _likeness(shared: NDArray[np.float64], smaller: NDArray[np.float64]) -> NDArray[np.float64]:
    """Between an amount, which would pick out long works, and a share, which would short ones."""
    return shared / (smaller + _ADDED_PHRASES) ** 0.5
