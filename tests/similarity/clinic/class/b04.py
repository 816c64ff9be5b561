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
    w = [0]
    for i in range(1, len(arrivals)):
        finish = arrivals[i-1] + durations[i-1]
        if finish > arrivals[i]:
            w.append(finish - arrivals[i])
        else:
            w.append(0)
    return w

# %% [markdown]
# ## 2. A day
# Write `simulate_day(rate, mean_duration, hours, rng)`, which returns the mean wait and the longest queue of one day.

# %%
def simulate_day(rate, mean_duration, hours, rng):
    patients = int(rate * hours)
    gaps = rng.exponential(60/rate, patients)
    arrivals = np.cumsum(gaps)
    durations = rng.exponential(mean_duration, patients)
    w = waits(arrivals, durations)
    return np.mean(w), max(w)

# %% [markdown]
# ## 3. An interval
# Write `bootstrap_interval(values, level, rng)`, a percentile bootstrap interval for the median.

# %%
def bootstrap_interval(values, level, rng):
    boot = []
    for i in range(1000):
        boot.append(np.median(rng.choice(values, len(values))))
    return np.percentile(boot, [2.5, 97.5])

# %% [markdown]
# ## 4. A plot
# Plot the mean wait against the rate, from 1 to 6 per hour, for visits of 10 minutes, with its uncertainty.

# %%
rng = np.random.default_rng()
means = []
errors = []
for rate in range(1,7):
    results = []
    for i in range(50):
        results.append(simulate_day(rate, 10, 8, rng)[0])
    means.append(np.mean(results))
    ci = bootstrap_interval(results, 95, rng)
    errors.append((ci[1]-ci[0])/2)

plt.errorbar([1,2,3,4,5,6], means, yerr=errors)
plt.xlabel('rate')
plt.ylabel('mean wait')
plt.show()

# %% [markdown]
# ## 5. Advice
# In a paragraph, tell the clinic's manager what your plot shows, and what the model leaves out.

# %% [markdown]
# My graph shows a positive correlation between the rate and the mean wait. Even at 6 patients an hour the wait is only about 5 minutes which makes sense as 6 x 10 minutes is an hour, so one doctor is enough. The error bars are quite small so the results are reliable. The model doesnt include breaks or people turning up late.
