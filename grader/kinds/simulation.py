"""A function of `(n, rng)`, judged by its sampling error. The docs derive the band."""

import math
import random
import statistics
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Literal

from pydantic import Field, field_validator

from grader.kinds.finding import Answer, CallResult, Finding, Gauge, Mismatch
from grader.kinds.function import missing_return, require_outcomes
from grader.kinds.question import Collected, Question
from grader.kinds.source import Source
from grader.text import listing
from grader.values import plain
from grader.values.comparison import blanked, is_number, leaves, paired
from grader.values.display import show
from grader.values.errors import KeyFaultError, UnreadableError
from grader.values.plain.samples import DRAWS, MIN_DRAWS, summarise
from grader.values.reading import as_key, conform, label
from grader.values.slips import Slip

RUNS = 100
FALSE_ALARM = 1e-7
"""The chance allowed that a correct simulation lands outside its band, all quantities together."""
MAX_SPREAD = 8
"""How many times noisier than the usual method a simulation may be."""
MIN_SUCCESSES = 25
"""Expected in one run, for its estimate to be nearly normal."""
_SAMPLER_RUNS = 40
_MAX_GAUGES = 6
_SOLE = ""
_WORDS = {"sd": "standard deviation", "cov": "covariance matrix"}

Statistic = Literal["mean", "sd", "variance", "cov", "frequencies"]


@dataclass(frozen=True)
class Target:
    """A simulation's key: the value to estimate, and how much estimates scatter."""

    value: Any
    spreads: list[float]
    """For each entry, the standard deviation of one run's estimate by the usual method."""


@dataclass(frozen=True)
class Estimate:
    """What a student's simulation gave, over all its runs."""

    where: str
    mean: float
    spread: float
    target: float
    usual_spread: float
    band: float

    @property
    def is_too_noisy(self) -> bool:
        return self.spread > MAX_SPREAD * self.usual_spread + _noise(self.target)

    def covers(self, value: float) -> bool:
        return abs(self.mean - value) <= self.band


class Simulation(Question):
    """`answer` or `reference` is the exact value that the simulation should estimate."""

    public_fields: ClassVar[set[str]] = {"n", "samples"}
    collects: ClassVar[Collected] = "simulation"

    n: int = Field(default=5000, ge=2 * MIN_DRAWS, le=1_000_000)
    """The trials in each of the 100 runs."""
    sampler: str | None = None
    """A reference simulation, of `n`, `rng` and givens, whose noise sets the scale. It is needed
    unless every target is a probability."""
    samples: dict[str, Statistic] = Field(default_factory=dict)
    """Ask for draws, and check a statistic of them, or a list of statistics. For a list, the
    answer is a dict of them."""

    @field_validator("samples", mode="before")
    @classmethod
    def _named(cls, samples: Any) -> Any:
        if isinstance(samples, str):
            return {_SOLE: samples}
        return {str(name): name for name in samples} if isinstance(samples, list) else samples

    def helpers(self) -> list[str]:
        return [self.sampler] if self.sampler else []

    def solve(self, source: Source) -> tuple[Any, Target]:
        value = source.value()
        target = self._target(source, value)
        if self.sampler:
            return value, Target(target, self._measured_spreads(source, target))
        if not all(0 <= p <= 1 for p in leaves(target)) or {*self.samples.values()} - {
            "frequencies"
        }:
            raise KeyFaultError("the target is not a probability, so name a 'sampler'")
        rarest = min((min(p, 1 - p) for p in leaves(target) if 0 < p < 1), default=1)
        if rarest * self.n < MIN_SUCCESSES:
            raise KeyFaultError(
                f"the event is rare; raise 'n' to {math.ceil(MIN_SUCCESSES / rarest)}"
            )
        return value, Target(target, [math.sqrt(p * (1 - p) / self.n) for p in leaves(target)])

    def solve_mistake(self, source: Source, key: Target) -> Target:
        mistaken = self._target(source, source.value())
        entries = zip(paired(conform(mistaken, key.value), key.value), key.spreads, strict=True)
        if all(abs(e.given - e.expected) <= _reach(s, len(key.spreads)) for e, s in entries):
            raise KeyFaultError("this mistake would sometimes pass as right; raise 'n'")
        return replace(key, value=mistaken)

    def calls(self, key: Target) -> list[list[Any]]:
        return [[self.n, plain.FRESH_RNG]] * RUNS

    def public_calls(self, key: Target) -> int:
        return RUNS

    def published(self, key: Target) -> Any:
        return key.value

    def rule(self, key: Target) -> str:
        returns = "its estimate"
        if self.samples:
            words = dict.fromkeys(_WORDS.get(name, name) for name in self.samples.values())
            returns = f"`n` draws, whose {listing(words)} will be checked"
        return (
            f"A function of `(n, rng)` that runs `n` trials and returns {returns}. It is run "
            f"{RUNS} times with `n` = {self.n:,}, and must be right to within its sampling error."
        )

    def assess(self, answer: Answer, key: Target) -> Finding:
        outcomes = require_outcomes(answer)
        if failure := next((outcome.failure for outcome in outcomes if outcome.failure), None):
            return Finding("wrong", rows=[Mismatch(f"{answer.variable}({self.n}, rng)", failure)])
        estimates = self.estimates(outcomes, key)
        means = [estimate.mean for estimate in estimates]
        given = f"{show(means[0] if len(means) == 1 else means, 4)} over {RUNS * self.n:,} trials"
        missed = [estimate for estimate in estimates if not estimate.covers(estimate.target)]
        if all(e.spread <= _noise(e.mean) for e in estimates) and any(key.spreads):
            return Finding("wrong", 0, given, _CONSTANT)
        if any(estimate.is_too_noisy for estimate in estimates):
            return Finding("wrong", 0, given, _NOISY)
        gauges = [Gauge(e.where, e.mean, e.target, e.band) for e in missed or estimates][
            :_MAX_GAUGES
        ]
        if not missed:
            return Finding("correct", 1, given, gauges=gauges)
        which = listing((f"`{e.where}`" for e in missed), most=4) if missed[0].where else "It"
        message = f"{which}: off by more than chance explains. Something else is being simulated."
        return Finding(
            "wrong",
            0,
            given,
            message.replace("It:", "It is"),
            gauges=gauges,
            gist=show(means[0] if len(means) == 1 else means, 2),
        )

    def slip(self, answer: Answer, key: Target) -> Slip | None:
        outcomes = require_outcomes(answer)
        if any(outcome.failure or outcome.value is None for outcome in outcomes):
            return missing_return(outcomes)
        distortions: dict[Slip, tuple[float, float]] = {
            "percentage": (100, 0),
            "count": (self.n, 0),
            "complement": (-1, 1),
        }
        estimates = self.estimates(outcomes, key)
        for slip, (scale, shift) in distortions.items():
            if all(
                abs((e.mean - shift) / scale - e.target) <= _band(0, e.usual_spread, 1, FALSE_ALARM)
                and not e.covers(e.target)
                for e in estimates
            ):
                return slip
        return None

    def stub(self, variable: str, key: Target) -> str:
        return f"def {variable}(n, rng):\n    ..."

    def pack(self, key: Target) -> Any:
        return plain.encode([key.value, key.spreads])

    def unpack(self, data: Any) -> Target:
        return Target(*plain.decode(data))

    def form(self, key: Target) -> Target:
        return Target(blanked(key.value), [0.0] * len(key.spreads))

    def check_form(self, answer: Answer, form: Target) -> Finding:
        found = self.assess(answer, form)
        return found if found.rows else Finding("unchecked", given=found.given)

    def model(self, source: Source, key: Target) -> Any:
        """The sampler, if it aims at this key; else the target itself, with the usual noise."""
        if self.sampler and not source.is_mistake:
            return lambda n, rng: source.call(source.helpers[self.sampler or ""], n=n, rng=rng)

        def simulate(n: int, rng: Any) -> Any:
            result = _shifted(key.value, iter(rng.normal(0, key.spreads)))
            named = {_SOLE: result} if _SOLE in self.samples else result
            summary = {statistic: named[name] for name, statistic in self.samples.items()}
            return {DRAWS: n, **summary} if self.samples else result

        return simulate

    def estimates(
        self, outcomes: list[CallResult], key: Target, false_alarm: float = FALSE_ALARM
    ) -> list[Estimate]:
        runs = [self._entries(outcome.value, key.value) for outcome in outcomes]
        estimates = []
        entries = zip(
            paired(key.value, key.value), zip(*runs, strict=True), key.spreads, strict=True
        )
        for (where, _, target), values, usual in entries:
            mean = statistics.fmean(values)
            spread = math.sqrt(math.fsum((x - mean) ** 2 for x in values) / (len(values) - 1))
            band = _band(spread, usual, len(key.spreads), false_alarm) + _noise(target)
            estimates.append(Estimate(where, mean, spread, float(target), usual, band))
        return estimates

    def _entries(self, result: Any, target: Any) -> list[float]:
        """One run's estimates, in the order of the target's entries."""
        is_draws = isinstance(result, dict) and DRAWS in result
        if self.samples and not is_draws:
            raise UnreadableError("Return the draws themselves: a list or array with one row each.")
        if _SOLE in self.samples:
            result = _statistic(result, self.samples[_SOLE], target)
        elif self.samples:
            result = {n: _statistic(result, s, target[n]) for n, s in self.samples.items()}
        elif is_draws:
            result = _statistic(
                result, "frequencies" if isinstance(target, dict) else "mean", target
            )
        values = [entry.given for entry in paired(conform(result, target), target)]
        if not all(abs(value) < 1e150 for value in values):
            raise UnreadableError("A run gave NaN or infinity. Look for a division by zero.")
        return [float(value) for value in values]

    def _target(self, source: Source, value: Any) -> Any:
        target = as_key(source.settled(value))
        if not all(is_number(leaf) and math.isfinite(leaf) for leaf in leaves(target)):
            raise KeyFaultError("a simulation's answer is the number, or numbers, to be estimated")
        names = self.samples.keys() - {_SOLE}
        if names and not (isinstance(target, dict) and target.keys() == names):
            raise KeyFaultError(f"the answer should be a dict of {listing(self.samples)}")
        return target

    def _measured_spreads(self, source: Source, target: Any) -> list[float]:
        import numpy as np

        sampler = source.helpers[self.sampler or ""]
        rng = np.random.default_rng(random.Random(source.seed).getrandbits(64))
        results = (source.call(sampler, n=self.n, rng=rng) for _ in range(_SAMPLER_RUNS))
        try:
            runs = [self._entries(plain.as_data(summarise(result)), target) for result in results]
        except UnreadableError as error:
            raise KeyFaultError(f"the sampler's results do not fit the answer. {error}") from None
        return [statistics.stdev(values) for values in zip(*runs, strict=True)]


_CONSTANT = (
    "Every run gave the same result, so nothing is left to chance. Draw from `rng` rather than "
    "working the value out, and do not fix a seed inside the function."
)
_NOISY = "The runs differ far more than `n` trials should. Does the function run all `n` of them?"


def _band(spread: float, usual_spread: float, quantities: int, false_alarm: float) -> float:
    from scipy.special import stdtrit

    tail = false_alarm / (2 * quantities)
    own = -float(stdtrit(RUNS - 1, tail)) * spread
    usual = -statistics.NormalDist().inv_cdf(tail) * usual_spread
    return max(own, usual) / math.sqrt(RUNS)


def _reach(spread: float, quantities: int) -> float:
    """A method that aims further off than this all but never lands in the band."""
    return _band(spread, spread, quantities, FALSE_ALARM) + 5 * spread / math.sqrt(RUNS)


def _shifted(value: Any, shifts: Iterator[float]) -> Any:
    if isinstance(value, dict):
        return {name: _shifted(item, shifts) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [_shifted(item, shifts) for item in value]
    return float(value) + next(shifts)


def _noise(value: float) -> float:
    return 1e-12 * (1 + abs(value))


def _statistic(summary: dict[str, Any], name: str, target: Any) -> Any:
    if name not in summary:
        raise UnreadableError(f"The draws have no {name}. Check their shape and type.")
    if name != "frequencies":
        return summary[name]
    shares = {label(value): share for value, share in summary[name].items()}
    return {value: shares.get(label(value), 0) for value in target}
