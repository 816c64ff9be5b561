"""The game show in which the host leaves one other door closed."""

from fractions import Fraction


def p_stay(doors: int) -> Fraction:
    return Fraction(1, doors)


def p_switch(doors: int) -> Fraction:
    # Not from the student's `p_stay`: a half for both is the misconception, not one slip.
    return 1 - p_stay(doors)


def best(p_stay: Fraction, p_switch: Fraction) -> str:
    if p_stay == p_switch:
        return "same"
    return "stay" if p_stay > p_switch else "switch"
