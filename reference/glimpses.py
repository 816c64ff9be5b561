"""Conditioning by counting: keep the cases that fit what is known, and count again."""

from fractions import Fraction
from pathlib import Path

from reference import body, body_joint, cards
from reference.multinormal import Floats


def _shoulders(data_folder: Path, heights: list[float]) -> Floats:
    """Of the men from the first height up to, but not including, the second."""
    return body_joint.slices(data_folder, heights)[0]


def men_in_slice(data_folder: Path, heights: list[float]) -> int:
    return len(_shoulders(data_folder, heights))


def mean_shoulder(data_folder: Path, heights: list[float]) -> float:
    return float(_shoulders(data_folder, heights).mean())


def p_shoulder(
    data_folder: Path, heights: list[float], widths: list[float], count: int
) -> Fraction:
    width = _shoulders(data_folder, heights)
    return Fraction(int(((widths[0] <= width) & (width <= widths[1])).sum()), count)


def p_blackjack_given_first_ace() -> Fraction:
    return cards.chance(cards.is_blackjack, [pair for pair in cards.PAIRS if pair[0].rank == "A"])


def p_blackjack_given_aces(aces: list[int]) -> Fraction:
    """Given that the number of aces is one of these."""
    fitting = [pair for pair in cards.PAIRS if sum(card.rank == "A" for card in pair) in aces]
    return cards.chance(cards.is_blackjack, fitting)


# Mistakes


def share_of_all_men(data_folder: Path, heights: list[float], widths: list[float]) -> Fraction:
    return p_shoulder(data_folder, heights, widths, len(body.column(data_folder, "men", "height")))
