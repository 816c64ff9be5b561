"""A simulation's key, and how it is measured from the author's sampler."""

import warnings
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from grader.kinds.simulation.band import RUNS, spread_of
from grader.kinds.simulation.distribution import DrawProfile
from grader.kinds.simulation.faults import SimulationError
from grader.kinds.simulation.noise import clearly_shrinks, short_sizes
from grader.kinds.simulation.results import as_outcomes, is_summary, numbers_in
from grader.values.errors import KeyFaultError, UnreadableError
from grader.values.plain.samples import DRAWS, ROWS

_SHORT_ROUNDS = 5


@dataclass(frozen=True)
class Target:
    """A simulation's key: the value to estimate, and how the usual method's results scatter."""

    value: Any
    spreads: list[float]
    """For each entry, the standard deviation of one run's estimate by the usual method."""
    must_shrink: bool = True
    """False if even the sampler's noise does not clearly shrink as `n` grows."""
    count: int | None = None
    """How many draws are due, if the sampler always gives `n`."""
    profile: DrawProfile | None = None


def measured(
    run: Callable[[int], Any], value: Any, n: int, samples: Mapping[str, str], compare: bool
) -> Target:
    """`run` gives the sampler's result for a number of trials, as the judge would see it."""
    results = [run(n) for _ in range(RUNS)]
    try:
        full = list(zip(*(numbers_in(result, value, samples) for result in results), strict=True))
        spreads = [spread_of(values) for values in full]
        if samples:
            count = n if all(result[DRAWS] == n for result in results) else None
            is_comparable = compare and all(ROWS in r or "frequencies" in r for r in results)
            profile = DrawProfile.of(results) if is_comparable else None
            return Target(value, spreads, count=count, profile=profile)
    except (UnreadableError, SimulationError) as error:
        raise KeyFaultError(f"the sampler's results do not fit the answer. {error}") from None
    try:
        with warnings.catch_warnings(action="ignore"):
            short = short_columns([*map(run, short_sizes(n) * _SHORT_ROUNDS)], results, value)
    except Exception:  # It needs more trials than a short run has, and so may a student's.
        short = None
    return Target(value, spreads, short is not None and clearly_shrinks(short, full, spreads))


def short_columns(short: list[Any], full: list[Any], value: Any) -> list[tuple[float, ...]] | None:
    """Each quantity's estimates from the short runs. None if one of those runs gave none."""
    if is_summary(full[0]):
        short = [as_outcomes(result, value) for result in short]
    try:
        return list(zip(*(numbers_in(result, value, {}) for result in short), strict=True))
    except (UnreadableError, SimulationError):
        return None
