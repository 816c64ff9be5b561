"""Good evidence for an unlikely thing: a witness, and a drug test."""

from reference import bayes, screening


def p_says_blue(blue: float, reliability: float) -> float:
    return bayes.p_evidence(blue, reliability, 1 - reliability)


def p_blue_after(blue: float, reliability: float, say_blue: int, say_green: int) -> float:
    if_blue = reliability**say_blue * (1 - reliability) ** say_green
    if_green = reliability**say_green * (1 - reliability) ** say_blue
    return bayes.updated(blue, if_blue, if_green)


def p_blue_unanimous(blue: float, reliability: float, witnesses: int) -> float:
    return p_blue_after(blue, reliability, witnesses, 0)


def p_blue_after_two(blue: float, reliability: float) -> float:
    return p_blue_unanimous(blue, reliability, 2)


def true_positives(people: int, prevalence: float, sensitivity: float) -> float:
    return people * screening.p_ill_and_positive(prevalence, sensitivity)


def false_positives(people: int, prevalence: float, specificity: float) -> float:
    return people * (1 - prevalence) * (1 - specificity)


# Mistakes


def not_both_wrong(blue: float, reliability: float) -> float:
    return 1 - (1 - reliability) ** 2


def both_right(blue: float, reliability: float) -> float:
    return reliability**2


def unanimous_without_base_rate(blue: float, reliability: float, witnesses: int) -> float:
    return p_blue_unanimous(1 / 2, reliability, witnesses)


def green_reports_ignored(blue: float, reliability: float, say_blue: int, say_green: int) -> float:
    return p_blue_unanimous(blue, reliability, say_blue)


def reports_without_base_rate(
    blue: float, reliability: float, say_blue: int, say_green: int
) -> float:
    return p_blue_after(1 / 2, reliability, say_blue, say_green)


def true_positives_rounded(people: int, prevalence: float, sensitivity: float) -> int:
    return round(true_positives(people, prevalence, sensitivity))


def false_positives_rounded(people: int, prevalence: float, specificity: float) -> int:
    return round(false_positives(people, prevalence, specificity))


def p_user_from_rounded(
    people: int, prevalence: float, sensitivity: float, specificity: float
) -> float:
    return bayes.share(
        true_positives_rounded(people, prevalence, sensitivity),
        false_positives_rounded(people, prevalence, specificity),
    )
