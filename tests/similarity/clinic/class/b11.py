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
def waits(arrivals: list[float], durations: list[float]) -> list[float]:
    if len(arrivals) != len(durations):
        raise ValueError("need one duration per arrival")
    result, free_at = [], float("-inf")
    for arrived, duration in zip(arrivals, durations):
        free_at = max(free_at, arrived)
        result.append(free_at - arrived)
        free_at += duration
    return result


assert waits([], []) == []
assert waits([0, 0, 0], [3, 3, 3]) == [0, 3, 6]
assert waits([1, 10], [2, 2]) == [0, 0]

# %% [markdown]
# ## 2. A day
# Write `simulate_day(rate, mean_duration, hours, rng)`, which returns the mean wait and the longest queue of one day.

# %%
def poisson_times(rate, hours, rng):
    t = 0.0
    while (t := t + rng.exponential(1 / rate)) < hours:
        yield 60 * t


def peak_queue(arrivals, waited):
    # +1 joins, -1 is called in. On ties -1 sorts first, so zero waits don't count
    events = [(a, +1) for a in arrivals] + [(a + w, -1) for a, w in zip(arrivals, waited)]
    size = peak = 0
    for _, change in sorted(events):
        size += change
        peak = max(peak, size)
    return peak


def simulate_day(rate, mean_duration, hours, rng):
    """mean_duration and the returned wait are in minutes."""
    arrivals = list(poisson_times(rate, hours, rng))
    if not arrivals:
        return 0.0, 0
    waited = waits(arrivals, rng.exponential(mean_duration, len(arrivals)))
    return float(np.mean(waited)), peak_queue(arrivals, waited)

# %% [markdown]
# ## 3. An interval
# Write `bootstrap_interval(values, level, rng)`, a percentile bootstrap interval for the median.

# %%
def bootstrap_interval(values, level, rng, n_boot=4000):
    assert 0 < level < 1
    values = np.asarray(values)
    picks = rng.integers(values.size, size=(n_boot, values.size))
    tail = (1 - level) / 2
    lo, hi = np.quantile(np.median(values[picks], axis=1), [tail, 1 - tail])
    return lo, hi

# %% [markdown]
# ## 4. A plot
# Plot the mean wait against the rate, from 1 to 6 per hour, for visits of 10 minutes, with its uncertainty.

# %%
VISIT_MIN, OPEN_HOURS, DAYS = 10, 8, 400
rng = np.random.default_rng(7)

runs = {r: [simulate_day(r, VISIT_MIN, OPEN_HOURS, rng)[0] for _ in range(DAYS)]
        for r in np.arange(1, 6.01, 0.25)}
rates = list(runs)
lo, hi = zip(*(bootstrap_interval(v, 0.95, rng) for v in runs.values()))

fig, ax = plt.subplots(figsize=(7, 4))
ax.plot(rates, [np.median(v) for v in runs.values()], label="median day")
ax.fill_between(rates, lo, hi, alpha=0.3, label="95% bootstrap CI")
ax.plot(rates, [np.percentile(v, 90) for v in runs.values()], "--", label="bad day (90th pct)")
ax.set_xlabel("arrivals / hour")
ax.set_ylabel("mean wait (min)")
ax.legend(loc="upper left")
fig.tight_layout()

# %% [markdown]
# ## 5. Advice
# In a paragraph, tell the clinic's manager what your plot shows, and what the model leaves out.

# %% [markdown]
# Don't try to run the doctor flat out. If your target is a 15 minute average
# wait, you'll hit it on a normal day up to a bit over 4 patients an hour, but if
# you want to hit it nine days out of ten (dashed line) the limit is nearer 2.5.
# Past 5 an hour, one long visit can hold things up for the rest of the day. I
# assumed pure walk-ins at a constant rate, an empty room at opening and a doctor
# who stays until everyone's been seen. Booked slots would make things better
# than the plot, and a line at the door at 9am would make them worse.
