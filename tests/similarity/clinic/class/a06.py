# %% [markdown]
# # Lab 4: queues at the clinic
# Patients arrive at a clinic at random, at an average rate of `rate` per hour. One doctor sees them in order.

# %%
import numpy as np
import matplotlib.pyplot as plt

# %% [markdown]
# ## 1. Waiting times
# Write `waits(arrivals, durations)`, which returns how long each patient waits before being seen.

# %%
def waits(arrivals: np.ndarray, durations: np.ndarray) -> np.ndarray:
    """Return each patient's wait, in the same unit as the inputs.

    Raises:
        ValueError: if the lengths differ or arrivals are out of order.
    """
    if len(arrivals) != len(durations):
        raise ValueError("need exactly one duration per arrival")
    if np.any(np.diff(arrivals) < 0):
        raise ValueError("arrivals must be sorted")

    wait_times = np.empty(len(arrivals))
    available_at = -np.inf
    for index, arrived_at in enumerate(arrivals):
        seen_at = max(available_at, arrived_at)
        wait_times[index] = seen_at - arrived_at
        available_at = seen_at + durations[index]
    return wait_times


assert waits([], []).size == 0
assert waits([0, 1, 2], [5, 5, 5]).tolist() == [0, 4, 8]
assert waits([0, 20], [5, 5]).tolist() == [0, 0]

# %% [markdown]
# ## 2. A day
# Write `simulate_day(rate, mean_duration, hours, rng)`, which returns the mean wait and the longest queue of one day.

# %%
from collections import deque
from typing import Iterator, NamedTuple

MINUTES_PER_HOUR = 60


class DayResult(NamedTuple):
    mean_wait: float
    longest_queue: int


def _arrival_times(rate: float, hours: float, rng: np.random.Generator) -> Iterator[float]:
    clock = 0.0
    while (clock := clock + rng.exponential(1 / rate)) < hours:
        yield clock * MINUTES_PER_HOUR


def _peak_queue(arrivals: np.ndarray, seen_times: np.ndarray) -> int:
    waiting_room = deque()
    peak = 0
    for now, seen_at in zip(arrivals, seen_times):
        waiting_room.append(seen_at)
        while waiting_room and waiting_room[0] <= now:
            waiting_room.popleft()
        peak = max(peak, len(waiting_room))
    return peak


def simulate_day(rate: float, mean_duration: float, hours: float, rng: np.random.Generator) -> DayResult:
    """Simulate one day (durations in minutes). The patient being seen is not in the queue."""
    arrivals = np.fromiter(_arrival_times(rate, hours, rng), dtype=float)
    if not arrivals.size:
        return DayResult(0.0, 0)
    wait_times = waits(arrivals, rng.exponential(mean_duration, size=arrivals.size))
    return DayResult(float(wait_times.mean()), _peak_queue(arrivals, arrivals + wait_times))

# %% [markdown]
# ## 3. An interval
# Write `bootstrap_interval(values, level, rng)`, a percentile bootstrap interval for the median.

# %%
N_RESAMPLES = 5_000


def bootstrap_interval(values, level: float, rng: np.random.Generator) -> tuple[float, float]:
    """Percentile bootstrap interval for the median."""
    if not 0 < level < 1:
        raise ValueError(f"level must be between 0 and 1, got {level}")
    resamples = rng.choice(values, size=(N_RESAMPLES, len(values)))
    tail = (1 - level) / 2
    low, high = np.quantile(np.median(resamples, axis=1), [tail, 1 - tail])
    return float(low), float(high)

# %% [markdown]
# ## 4. A plot
# Plot the mean wait against the rate, from 1 to 6 per hour, for visits of 10 minutes, with its uncertainty.

# %%
def plot_waits(rates, n_days: int = 400, seed: int = 2024) -> None:
    rng = np.random.default_rng(seed)
    rows = []
    for rate in rates:
        days = [simulate_day(rate, mean_duration=10, hours=8, rng=rng) for _ in range(n_days)]
        mean_waits = [day.mean_wait for day in days]
        rows.append((np.median(mean_waits), *bootstrap_interval(mean_waits, 0.95, rng)))
    centre, low, high = np.transpose(rows)

    fig, ax = plt.subplots(figsize=(7, 4))
    ax.errorbar(rates, centre, yerr=[centre - low, high - centre], fmt="o-", capsize=3)
    ax.set_xlabel("Arrivals per hour")
    ax.set_ylabel("Daily mean wait (min)")
    ax.set_title(f"Median of {n_days} simulated days, with 95% CI")
    fig.tight_layout()
    plt.show()


plot_waits(np.linspace(1, 6, 11))

# %% [markdown]
# ## 5. Advice
# In a paragraph, tell the clinic's manager what your plot shows, and what the model leaves out.

# %% [markdown]
# **Plan for four patients an hour, not six.** At four, people wait a little over ten
# minutes on an ordinary day; at six they wait nearly three times as long. A doctor who is
# fully booked has no headroom, so one long visit delays everyone after it. The bars show
# how precisely I've measured an ordinary day, and individual days will often fall far
# outside them. The simulation doesn't cover triage, appointments, paperwork or the
# overtime needed to clear the waiting room after closing. Before changing the rota, I'd
# replay a few weeks of real check-in times through it.
