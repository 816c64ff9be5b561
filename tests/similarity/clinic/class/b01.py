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
    wait_times = []
    doctor_free = 0
    for i in range(len(arrivals)):
        # patient is seen when they arrive or when the doctor is free, whichever is later
        start = max(arrivals[i], doctor_free)
        wait_times.append(start - arrivals[i])
        doctor_free = start + durations[i]
    return wait_times

print(waits([0, 5, 30], [10, 10, 10]))  # should be 0, 5, 0

# %% [markdown]
# ## 2. A day
# Write `simulate_day(rate, mean_duration, hours, rng)`, which returns the mean wait and the longest queue of one day.

# %%
def simulate_day(rate, mean_duration, hours, rng):
    # everything is in minutes
    arrivals = []
    t = rng.exponential(60 / rate)
    while t < hours * 60:
        arrivals.append(t)
        t += rng.exponential(60 / rate)

    if len(arrivals) == 0:
        return 0, 0

    durations = rng.exponential(mean_duration, len(arrivals))
    w = waits(arrivals, durations)

    longest = 0
    for i in range(len(arrivals)):
        queue = 0
        for j in range(i + 1):
            if arrivals[j] + w[j] > arrivals[i]:
                queue += 1
        if queue > longest:
            longest = queue
    return np.mean(w), longest

# %% [markdown]
# ## 3. An interval
# Write `bootstrap_interval(values, level, rng)`, a percentile bootstrap interval for the median.

# %%
def bootstrap_interval(values, level, rng):
    medians = []
    for i in range(1000):
        sample = rng.choice(values, size=len(values), replace=True)
        medians.append(np.median(sample))
    lower = np.percentile(medians, (1 - level) / 2 * 100)
    upper = np.percentile(medians, (1 + level) / 2 * 100)
    return lower, upper

# %% [markdown]
# ## 4. A plot
# Plot the mean wait against the rate, from 1 to 6 per hour, for visits of 10 minutes, with its uncertainty.

# %%
rng = np.random.default_rng(42)
rates = [1, 2, 3, 4, 5, 6]
middles = []
lowers = []
uppers = []

for rate in rates:
    daily_waits = []
    for day in range(200):
        mean_wait, longest = simulate_day(rate, 10, 8, rng)
        daily_waits.append(mean_wait)
    lower, upper = bootstrap_interval(daily_waits, 0.95, rng)
    middles.append(np.median(daily_waits))
    lowers.append(lower)
    uppers.append(upper)

plt.plot(rates, middles, marker="o")
plt.fill_between(rates, lowers, uppers, alpha=0.3)
plt.xlabel("Arrival rate (patients per hour)")
plt.ylabel("Mean wait (minutes)")
plt.title("Waiting time at the clinic")
plt.show()

# %% [markdown]
# ## 5. Advice
# In a paragraph, tell the clinic's manager what your plot shows, and what the model leaves out.

# %% [markdown]
# The plot shows that the waiting time goes up as more patients arrive per hour, but not in a
# straight line. Up to 3 patients an hour the wait on a typical day is under 10 minutes, but at 6
# an hour it is around half an hour. The shaded area (95% interval) also gets wider. I would
# recommend keeping to about 4 patients per hour and getting a second doctor in if it is busier
# than that. The model leaves out that the doctor needs a lunch break, that some patients are
# emergencies and would be seen first, and that mornings are usually busier than afternoons, so
# the real waits could be longer.
