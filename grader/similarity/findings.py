"""What comparing a class finds. The class page and similar.csv show these records."""

from dataclasses import dataclass, field
from typing import Literal

Medium = Literal["code", "prose"]
MEDIA: tuple[Medium, ...] = ("code", "prose")


@dataclass(frozen=True)
class Author:
    """A student whose work was compared."""

    id: str
    name: str
    report: str = ""
    """The report's file name, in this term only."""
    term: str = ""
    """The folder of an earlier term."""


@dataclass(frozen=True)
class SharedValue:
    """A wrong answer that both of a pair gave."""

    question: str
    given: str
    holders: int
    """How many submissions have it, these two included."""
    wrong: int
    """How many have any wrong answer to that question."""


@dataclass(frozen=True)
class Excerpt:
    """Some lines of one submission."""

    place: str
    pieces: list[str]
    """Its text, unmarked and marked by turns."""


@dataclass(frozen=True)
class SharedText:
    """Lines of two submissions that belong side by side."""

    medium: Medium
    holders: int
    """How many submissions have a typical marked phrase, these two included."""
    left: list[Excerpt]
    right: list[Excerpt]


@dataclass(frozen=True)
class SimilarPair:
    """Two submissions that stand out, and why. A group's work has several authors."""

    left: list[Author]
    right: list[Author]
    strength: float
    """1 is just enough to be listed."""
    shares: dict[Medium, float]
    """How much of the uncommon phrases of the one that has fewer are in the other too."""
    values: list[SharedValue]
    texts: list[SharedText] = field(default_factory=list)
    """Only for the pairs that the class page shows."""
    more_texts: int = 0
    """How many shorter ones are left out."""


@dataclass(frozen=True)
class Similarities:
    """The pairs of a class, most alike first."""

    pairs: list[SimilarPair] = field(default_factory=list)
    shown: int = 0
    """How many of them have their texts."""
    compared: int = 0
    """How many submissions of this term."""
    earlier: dict[str, int] = field(default_factory=dict)
    """And how many of each earlier one."""
    notices: list[str] = field(default_factory=list)
