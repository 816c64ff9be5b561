"""Functions that simulate nothing. In `verify` they stand in for mistakes and lazy answers."""

import math
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from grader.kinds.simulation.results import SOLE
from grader.kinds.simulation.target import Target
from grader.values.comparison import leaves
from grader.values.plain.samples import DRAWS

Simulator = Callable[[int, Any], Any]


def imitation(key: Target, usual_n: int, samples: Mapping[str, str]) -> Simulator:
    """The target, with the noise that `n` trials would have."""

    def simulate(n: int, rng: Any) -> Any:
        noise = rng.normal(0, key.spreads) * math.sqrt(usual_n / n)
        result = _shifted(key.value, iter(noise.tolist()))
        named = {SOLE: result} if SOLE in samples else result
        summary = {statistic: named[name] for name, statistic in samples.items()}
        return {DRAWS: n, **summary} if samples else result

    return simulate


def lazy_answers(key: Target, usual_n: int, samples: Mapping[str, str]) -> dict[str, Simulator]:
    """By a description of each."""
    honest = imitation(key, usual_n, samples)
    if not samples:
        centre, row = key.value, (len(key.spreads),) if isinstance(key.value, list) else ()
    elif key.profile and key.profile.centre:
        centre, row = key.profile.centre, (len(key.profile.centre),)
    else:
        name = next(iter(samples))
        wanted = key.value if name == SOLE else key.value[name]
        row = (len(wanted),) if isinstance(wanted, list) else ()
        centre = wanted if samples[name] == "mean" else [0.0] * math.prod(row)

    def noisy(size: float) -> Simulator:
        if samples:
            means = [float(mean) for mean in leaves(centre)]
            return lambda n, rng: rng.normal(means, size, (n, len(means)))
        return lambda n, rng: _shifted(centre, iter(rng.normal(0, size, len(key.spreads)).tolist()))

    return {
        "a constant": noisy(0),
        "a constant with noise": noisy(max(key.spreads) or 1e-9),
        "uniform noise": lambda n, rng: rng.random((n, *row)),
        "a function that ignores n": lambda n, rng: honest(usual_n, rng),
    }


def _shifted(value: Any, shifts: Iterator[float]) -> Any:
    if isinstance(value, dict):
        return {name: _shifted(item, shifts) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [_shifted(item, shifts) for item in value]
    return float(value) + next(shifts)
