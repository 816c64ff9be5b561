"""A joint table whose rows are a child's qualification and whose columns are a parent's."""

from reference import tables
from reference.tables import Table

LEVELS = ["primary", "high school", "degree"]


def p_either(joint: Table, parent_level: str, child_level: str) -> float:
    overlap = _cell(joint, parent_level, child_level)
    return _p_parent(joint, parent_level) + _p_child(joint, child_level) - overlap


def p_degree_and(joint: Table, parent_level: str) -> float:
    return _cell(joint, parent_level, "degree")


def p_degree_given(joint: Table, parent_level: str) -> float:
    return _cell(tables.given_column(joint), parent_level, "degree")


def _cell(table: Table, parent_level: str, child_level: str) -> float:
    return table[LEVELS.index(child_level)][LEVELS.index(parent_level)]


def _p_parent(joint: Table, level: str) -> float:
    return tables.column_marginal(joint)[LEVELS.index(level)]


def _p_child(joint: Table, level: str) -> float:
    return tables.row_marginal(joint)[LEVELS.index(level)]


# Mistakes


def p_either_counted_twice(joint: Table, parent_level: str, child_level: str) -> float:
    return _p_parent(joint, parent_level) + _p_child(joint, child_level)


def p_parent_given_degree(joint: Table, parent_level: str) -> float:
    return _cell(tables.given_row(joint), parent_level, "degree")
