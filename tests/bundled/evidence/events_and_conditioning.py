import numpy as np

# Head counts among a hundred families. Rows are the child's level, and columns the parent's.
FAMILIES = np.array([[4, 1, 0], [6, 24, 5], [5, 30, 25]])
PRIMARY, HIGH_SCHOOL, DEGREE = range(3)

PRINTED = {
    "probability-interpretations.life_on_mars": "personal",
    "dice-even-or-high.p_even": "18/36",
    "dice-even-or-high.p_high": "21/36",
    "dice-even-or-high.p_both": "9/36",
    "dice-even-or-high.p_union": "30/36",
    "dice-two-or-three.p": "3/36",
    "education-marginals.parent": ["0.15", "0.55", "0.30"],
    "education-marginals.child": ["0.05", "0.35", "0.60"],
    "education-unions.degree_or_degree": "0.65",
    "education-unions.primary_or_primary": "0.16",
    "education-unions.degree_or_primary": "0.35",
    "education-conditionals.given_primary": "0.33",
    "education-conditionals.given_degree": "0.83",
    "exclusive-vs-independent.exclusive_can_be_independent": False,
    "exclusive-vs-independent.independent_can_be_exclusive": False,
}
ERRATA = {"education-conditionals.given_high_school": 0.54}
MISCONCEPTIONS = [
    ("dice-even-or-high.p_union", 39 / 36),
    ("dice-even-or-high.p_union", 24 / 36),
    ("dice-even-or-high.p_union", 9 / 11),
    ("dice-two-or-three.p", 2 / 11),
    ("education-unions.degree_or_degree", 0.90),
    ("education-conditionals.given_degree", 0.4167),
    ("education-conditionals.given_degree", 0.25),
]


def second_route():
    return _events() | _dice() | _education()


def _events():
    outcomes = np.arange(1, 21)
    a, b = outcomes <= 8, (outcomes >= 6) & (outcomes <= 15)
    return {
        "event-operations.p_a": [a.mean()],
        "event-operations.p_not_a": [1 - a.mean()],
        "event-operations.p_union": [1 - (~a & ~b).mean()],
        "event-operations.p_intersection": [a.mean() * b[a].mean()],
        # Of ten outcomes, five and four with two in common.
        "addition-rule.p_union": [len({0, 1, 2, 3, 4} | {3, 4, 5, 6}) / 10],
        "product-rule.p_joint": [FAMILIES[DEGREE, DEGREE] / FAMILIES.sum()],
    }


def _dice():
    face = np.array([0, 1, 1, 1, 1, 1, 1]) / 6
    total = np.convolve(face, face)
    return {
        "relative-frequency.p": total[7],
        "dice-even-or-high.p_even": total[::2].sum(),
        "dice-even-or-high.p_high": total[7:].sum(),
        "dice-even-or-high.p_both": total[8::2].sum(),
        "dice-even-or-high.p_union": 1 - total[3] - total[5],
        "dice-two-or-three.p": total[2] + total[3],
        "dice-independence.with_second_six": np.isclose(total[12], face[6] ** 2),
        "dice-independence.with_sum_seven": np.isclose(face[6] * face[1], face[6] * total[7]),
        "dice-independence.with_sum_eight": np.isclose(face[6] * face[2], face[6] * total[8]),
        "dice-independence.p_eight_given_six": face[2],
    }


def _education():
    child, parent = np.repeat(np.indices((3, 3)).reshape(2, -1), FAMILIES.ravel(), axis=1)
    graduate = child == DEGREE
    return {
        "education-marginals.parent": np.bincount(parent) / len(parent),
        "education-marginals.child": np.bincount(child) / len(child),
        "education-unions.degree_or_degree": np.mean((parent == DEGREE) | graduate),
        "education-unions.primary_or_primary": np.mean((parent == PRIMARY) | (child == PRIMARY)),
        "education-unions.degree_or_primary": np.mean((parent == DEGREE) | (child == PRIMARY)),
        "education-conditionals.given_primary": graduate[parent == PRIMARY].mean(),
        "education-conditionals.given_high_school": graduate[parent == HIGH_SCHOOL].mean(),
        "education-conditionals.given_degree": graduate[parent == DEGREE].mean(),
    }
