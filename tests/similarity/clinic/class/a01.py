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
def waits(arrivals, durations):
    result = []
    doctor_free = 0
    for arrival, duration in zip(arrivals, durations):
        start = max(arrival, doctor_free)
        result.append(start - arrival)
        doctor_free = start + duration
    return np.array(result)

# %% [markdown]
# ## 2. A day
# Write `simulate_day(rate, mean_duration, hours, rng)`, which returns the mean wait and the longest queue of one day.

# %%
def simulate_day(rate, mean_duration, hours, rng):
    # all times in minutes
    arrivals = []
    t = rng.exponential(60 / rate)
    while t < hours * 60:
        arrivals.append(t)
        t += rng.exponential(60 / rate)
    if len(arrivals) == 0:
        return 0.0, 0

    arrivals = np.array(arrivals)
    durations = rng.exponential(mean_duration, len(arrivals))
    w = waits(arrivals, durations)
    starts = arrivals + w

    longest = 0
    for t in arrivals:
        in_queue = np.sum((arrivals <= t) & (starts > t))
        longest = max(longest, in_queue)
    return w.mean(), longest

# %% [markdown]
# ## 3. An interval
# Write `bootstrap_interval(values, level, rng)`, a percentile bootstrap interval for the median.

# %%
def bootstrap_interval(values, level, rng):
    medians = []
    for _ in range(1000):
        sample = rng.choice(values, size=len(values), replace=True)
        medians.append(np.median(sample))
    alpha = 1 - level
    lower = np.percentile(medians, 100 * alpha / 2)
    upper = np.percentile(medians, 100 * (1 - alpha / 2))
    return lower, upper

# %% [markdown]
# ## 4. A plot
# Plot the mean wait against the rate, from 1 to 6 per hour, for visits of 10 minutes, with its uncertainty.

# %%
rng = np.random.default_rng(42)
rates = np.arange(1, 6.5, 0.5)
meds, lows, highs = [], [], []

for rate in rates:
    daily = [simulate_day(rate, 10, 8, rng)[0] for _ in range(200)]
    lo, hi = bootstrap_interval(daily, 0.95, rng)
    meds.append(np.median(daily))
    lows.append(lo)
    highs.append(hi)

plt.plot(rates, meds, marker="o", label="median of 200 days")
plt.fill_between(rates, lows, highs, alpha=0.3, label="95% interval")
plt.xlabel("Arrival rate (patients per hour)")
plt.ylabel("Mean wait (minutes)")
plt.legend()
plt.show()

# %% [markdown]
# ## 5. Advice
# In a paragraph, tell the clinic's manager what your plot shows, and what the model leaves out.

# %% [markdown]
# The plot shows that waiting time does not grow in proportion to the number of patients. Up to 3
# patients per hour the average wait on a typical day is well under 10 minutes, but at 6 per hour it
# is around half an hour. Although one doctor can see 6 patients an hour on paper, patients arrive in
# clumps and there is no spare time to catch up. I would recommend keeping to about 4 per hour per
# doctor. The model assumes the arrival rate is the same all day, that the doctor takes no breaks and
# that nobody leaves the queue, so real waits could be different.
