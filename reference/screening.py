"""A test for a rare condition."""

from numbers import Real

from reference import bayes


def p_positive(prevalence: float, sensitivity: float, false_alarm: float) -> float:
    return bayes.p_evidence(prevalence, sensitivity, false_alarm)


def p_ill_and_positive(prevalence: float, sensitivity: float) -> float:
    return prevalence * sensitivity


def p_ill(prevalence: float, sensitivity: float, p_positive: float) -> float:
    return bayes.rule(prevalence, sensitivity, p_positive)


def likely_ill(p_ill: float) -> bool:
    return p_ill > 1 / 2


def check_better_test(pair: object, prevalence: float) -> tuple[float, str]:
    match pair:
        case (Real() as sensitivity, Real() as false_alarm) if all(
            0 < float(rate) < 1 for rate in (sensitivity, false_alarm)
        ):
            p = bayes.updated(prevalence, float(sensitivity), float(false_alarm))
            advice = "" if likely_ill(p) else " Which of the two numbers matters more?"
            return likely_ill(p), f"With your test, P(ill | positive) is {p:.3g}.{advice}"
    return 0, "Give two numbers, each above 0 and below 1."


# Mistakes


def the_sensitivity(sensitivity: float) -> float:
    return sensitivity
