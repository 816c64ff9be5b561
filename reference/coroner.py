"""A cause of death and a test for it. Tables have the rows cancer, other and the columns +, −."""

from math import isclose
from random import Random

from reference import bayes, tables
from reference.tables import Table


def result_given_cause(sensitivity: float, false_alarm: float) -> Table:
    return [[sensitivity, 1 - sensitivity], [false_alarm, 1 - false_alarm]]


def joint(prevalence: float, sensitivity: float, false_alarm: float) -> Table:
    causes = [prevalence, 1 - prevalence]
    return tables.joint_from_rows(result_given_cause(sensitivity, false_alarm), causes)


def p_cancer_given_negative(joint: Table) -> float:
    return tables.given_column(joint)[0][1]


def is_valid(row_sums: list[float]) -> bool:
    return all(isclose(total, 1) for total in row_sums)


def p_cancer_from_table(prevalence: float, claimed: Table) -> float:
    (sensitivity, _), (false_alarm, _) = claimed
    return bayes.updated(prevalence, sensitivity, false_alarm)


def p_cancer_transposed(prevalence: float, claimed: Table) -> float:
    return p_cancer_from_table(prevalence, tables.transposed(claimed))


def draw_joint(rng: Random) -> dict[str, Table]:
    cells = [rng.randint(1, 30) for _ in range(3)]
    cells.append(100 - sum(cells))
    return {"joint": [[cell / 100 for cell in row] for row in (cells[:2], cells[2:])]}


# Mistakes


def table_without_causes(prevalence: float, sensitivity: float, false_alarm: float) -> Table:
    return result_given_cause(sensitivity, false_alarm)


def p_negative_given_cancer(joint: Table) -> float:
    return tables.given_row(joint)[0][1]


def p_cancer_and_negative(joint: Table) -> float:
    return joint[0][1]
