"""A test for a rare condition."""

from reference import bayes


def p_positive(prevalence: float, sensitivity: float, false_alarm: float) -> float:
    return bayes.p_evidence(prevalence, sensitivity, false_alarm)


def p_ill_and_positive(prevalence: float, sensitivity: float) -> float:
    return prevalence * sensitivity


def p_ill(prevalence: float, sensitivity: float, p_positive: float) -> float:
    return p_ill_and_positive(prevalence, sensitivity) / p_positive


def likely_ill(p_ill: float) -> bool:
    return p_ill > 1 / 2


# Mistakes


def the_sensitivity(sensitivity: float) -> float:
    return sensitivity
