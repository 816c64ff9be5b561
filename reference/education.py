"""A joint table whose rows are a child's qualification and whose columns are a parent's."""

Table = list[list[float]]

LEVELS = ["primary", "high school", "degree"]


def parent_marginal(joint: Table) -> list[float]:
    return [sum(column) for column in zip(*joint, strict=True)]


def child_marginal(joint: Table) -> list[float]:
    return [sum(row) for row in joint]


def p_either(joint: Table, parent_level: str, child_level: str) -> float:
    overlap = joint[LEVELS.index(child_level)][LEVELS.index(parent_level)]
    return _p_parent(joint, parent_level) + _p_child(joint, child_level) - overlap


def p_degree_and(joint: Table, parent_level: str) -> float:
    return joint[LEVELS.index("degree")][LEVELS.index(parent_level)]


def p_degree_given(joint: Table, parent_level: str) -> float:
    return p_degree_and(joint, parent_level) / _p_parent(joint, parent_level)


def _p_parent(joint: Table, level: str) -> float:
    return parent_marginal(joint)[LEVELS.index(level)]


def _p_child(joint: Table, level: str) -> float:
    return child_marginal(joint)[LEVELS.index(level)]


# Mistakes


def p_either_counted_twice(joint: Table, parent_level: str, child_level: str) -> float:
    return _p_parent(joint, parent_level) + _p_child(joint, child_level)


def p_parent_given_degree(joint: Table, parent_level: str) -> float:
    return p_degree_and(joint, parent_level) / _p_child(joint, "degree")
