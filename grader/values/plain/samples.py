"""Reduces a simulation's draws to their statistics and a few rows, small enough to travel."""

import base64
import zlib
from collections import Counter
from typing import Any

MIN_DRAWS = 50
"""A result this long is taken for draws; a shorter one, for estimates."""
MAX_COLUMNS = 20
MAX_CATEGORIES = 100
DRAWS = "#draws"
ROWS = "#rows"
_KEPT_NUMBERS = 512
_MIN_KEPT_ROWS = 32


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
    if draws.ndim not in (1, 2) or len(draws) < MIN_DRAWS or draws[:1].size > MAX_COLUMNS:
        return result
    return summary_of(draws)


def summary_of(draws: Any) -> dict[str, Any]:
    """The statistics of an array that has one row for each draw."""
    import numpy as np

    if draws.ndim == 2 and draws.shape[1] == 1:
        draws = draws[:, 0]
    summary: dict[str, Any] = {DRAWS: len(draws)}
    if draws.ndim == 1 and len(set(draws[: 10 * MAX_CATEGORIES].tolist())) <= MAX_CATEGORIES:
        counts = Counter(draws.tolist()).most_common(MAX_CATEGORIES)
        summary["frequencies"] = {value: count / len(draws) for value, count in counts}
    try:
        numbers = draws.astype(float)
    except (TypeError, ValueError):
        return summary
    if len(numbers) < 2 or not numbers.size:
        return summary
    with np.errstate(all="ignore"):
        mean, variance = numbers.mean(axis=0), numbers.var(axis=0, ddof=1)
        sd = np.sqrt(variance)
        summary |= {"mean": mean, "variance": variance, "sd": sd, ROWS: _kept(numbers, mean, sd)}
        return summary | ({"cov": np.cov(numbers.T)} if numbers.ndim == 2 else {})


def kept_rows(summary: dict[str, Any]) -> Any:
    """The draws that a summary kept, as a 2-D array, to a thousandth of their spread."""
    import numpy as np

    mean, sd = (np.array(summary[name], dtype=float, ndmin=1) for name in ("mean", "sd"))
    scores = np.frombuffer(base64.b64decode(summary[ROWS]), "<f2")
    return mean + sd * scores.reshape(-1, len(mean))


def _kept(numbers: Any, mean: Any, sd: Any) -> str:
    """Rows picked at random, since draws may be sorted. Equal draws give an equal pick."""
    import numpy as np

    size = min(len(numbers), max(_KEPT_NUMBERS // np.size(mean), _MIN_KEPT_ROWS))
    rng = np.random.default_rng(zlib.crc32(numbers.tobytes()))
    scores = (numbers[rng.choice(len(numbers), size, replace=False)] - mean) / np.where(sd, sd, 1)
    return base64.b64encode(scores.astype("<f2").tobytes()).decode()
