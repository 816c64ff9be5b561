"""Finds the pairs who gave the same uncommon wrong answers."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from grader.similarity.findings import SharedValue
from grader.similarity.overlap import most_holders

# Imagined students who are wrong in other ways. Two who alone are wrong need not have agreed.
_IMAGINED = 6
# One slip can spoil a whole exercise, so its other wrong answers say less than the first.
_FURTHER_IN_EXERCISE = 0.5


class WrongValue(NamedTuple):
    """One submission's wrong answer to one question."""

    question: str
    identity: str
    given: str
    is_telling: bool
    """False for a mistake that the course expects, and for one that may be the grader's fault."""


class ValueIndex:
    """Knows which submissions have each uncommon wrong answer."""

    def __init__(self, works: Sequence[Sequence[WrongValue]], current: int) -> None:
        self._wrong = Counter(value.question for values in works for value in values)
        holders = defaultdict[tuple[str, str], list[int]](list)
        for work, values in enumerate(works):
            for value in values:
                if value.is_telling:
                    holders[value[:2]].append(work)
        self._holders = {
            answer: found
            for answer, found in holders.items()
            if 1 < len(found) <= most_holders(len(works))
            and sum(work < current for work in found) <= most_holders(current)
        }
        self._works = [
            {one[:2]: one.given for one in values if one.is_telling and one[:2] in self._holders}
            for values in works
        ]

    def others(self, work: int, least_bits: float) -> Iterator[int]:
        """All whose answers in common with this work may come to so many bits."""
        bits = defaultdict[int, float](float)
        for answer in self._works[work]:
            surprise = self._surprise(answer[0], len(self._holders[answer]))
            for other in self._holders[answer]:
                bits[other] += surprise
        return (other for other, most in bits.items() if most >= least_bits)

    def shared(self, work: int, other: int) -> list[SharedValue]:
        return [
            SharedValue(answer[0], given, len(self._holders[answer]), self._wrong[answer[0]])
            for answer, given in self._works[work].items()
            if answer in self._works[other]
        ]

    def bits(self, values: list[SharedValue]) -> float:
        """How unlikely it is that two who are wrong agree in all of these."""
        exercises = defaultdict[str, list[float]](list)
        for one in values:
            exercises[one.question.partition(".")[0]].append(
                self._surprise(one.question, one.holders)
            )
        return sum(
            max(bits) + _FURTHER_IN_EXERCISE * (sum(bits) - max(bits))
            for bits in exercises.values()
        )

    def _surprise(self, question: str, holders: int) -> float:
        return math.log2((self._wrong[question] - 1 + _IMAGINED) / (holders - 1))
