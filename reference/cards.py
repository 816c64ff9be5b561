"""A standard deck, and chances found by counting its cards and its ordered pairs of cards."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import permutations
from typing import NamedTuple, TypeVar

CallResult = TypeVar("CallResult")

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
TEN_VALUED = ("10", "J", "Q", "K")
COLOURS = {"clubs": "black", "diamonds": "red", "hearts": "red", "spades": "black"}


class Card(NamedTuple):
    rank: str
    suit: str

    @property
    def colour(self) -> str:
        return COLOURS[self.suit]


Pair = tuple[Card, Card]

DECK = tuple(Card(rank, suit) for suit in COLOURS for rank in RANKS)
PAIRS = tuple(permutations(DECK, 2))
"""Every deal of a first and a second card, without replacement."""


def chance(event: Callable[[CallResult], bool], outcomes: Sequence[CallResult]) -> Fraction:
    """The share of equally likely outcomes in which the event happens."""
    return Fraction(sum(map(event, outcomes)), len(outcomes))


def having(features: Sequence[str]) -> list[Card]:
    """The cards with all of these ranks, suits and colours, such as `["A", "red"]`."""
    return [card for card in DECK if {*features} <= {card.rank, card.suit, card.colour}]


def p_card(features: Sequence[str], known: Sequence[str] = ()) -> Fraction:
    """The chance that one card has the features, given that it has the known ones."""
    return Fraction(len(having([*features, *known])), len(having(known)))


def is_blackjack(pair: Pair, ten_valued: Sequence[str] = TEN_VALUED) -> bool:
    ranks = [card.rank for card in pair]
    return "A" in ranks and any(rank in ten_valued for rank in ranks)
