"""Reduces a simulation's draws to their statistics, which are small enough to travel."""

from collections import Counter
from typing import Any

MIN_DRAWS = 50
"""A result this long is taken for draws; a shorter one, for estimates."""
MAX_COLUMNS = 20
MAX_CATEGORIES = 100
DRAWS = "#draws"


def summarise(result: Any) -> Any:
    """A dict of statistics, marked by the key `DRAWS`. What is not draws comes back as it is."""
    import numpy as np

    if not (isinstance(result, list | tuple) or hasattr(result, "__array__")):
        return result
    try:
        draws = np.asarray(result)
    except ValueError:
        return result
    if draws.ndim == 2 and draws.shape[0] < MIN_DRAWS <= draws.shape[1]:
        draws = draws.T
    if draws.ndim == 2 and draws.shape[1] == 1:
        draws = draws[:, 0]
    if draws.ndim not in (1, 2) or len(draws) < MIN_DRAWS or draws[0].size > MAX_COLUMNS:
        return result
    summary: dict[str, Any] = {DRAWS: len(draws)}
    if draws.ndim == 1 and len(set(draws[: 10 * MAX_CATEGORIES].tolist())) <= MAX_CATEGORIES:
        counts = Counter(draws.tolist()).most_common(MAX_CATEGORIES)
        summary["frequencies"] = {value: count / len(draws) for value, count in counts}
    try:
        numbers = draws.astype(float)
    except (TypeError, ValueError):
        return summary
    variance = numbers.var(axis=0, ddof=1)
    summary |= {"mean": numbers.mean(axis=0), "variance": variance, "sd": np.sqrt(variance)}
    return summary | ({"cov": np.cov(numbers.T)} if numbers.ndim == 2 else {})
