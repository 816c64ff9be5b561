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
    out, t = [], 0
    for a, d in zip(arrivals, durations):
        t = max(t, a)
        out.append(t - a)
        t += d
    return out

# %% [markdown]
# ## 2. A day
# Write `simulate_day(rate, mean_duration, hours, rng)`, which returns the mean wait and the longest queue of one day.

# %%
def simulate_day(rate, mean_duration, hours, rng):
    n = int(rate * hours)
    a = np.cumsum(rng.exponential(60 / rate, n))
    w = waits(a, rng.exponential(mean_duration, n))
    return np.mean(w), max(w)

# %% [markdown]
# ## 3. An interval
# Write `bootstrap_interval(values, level, rng)`, a percentile bootstrap interval for the median.

# %%
def bootstrap_interval(values, level, rng):
    m = [np.median(rng.choice(values, len(values))) for _ in range(1000)]
    return np.percentile(m, [2.5, 97.5])

# %% [markdown]
# ## 4. A plot
# Plot the mean wait against the rate, from 1 to 6 per hour, for visits of 10 minutes, with its uncertainty.

# %%
rng = np.random.default_rng(0)
for r in range(1, 7):
    v = [simulate_day(r, 10, 8, rng)[0] for _ in range(100)]
    plt.plot([r, r], bootstrap_interval(v, .95, rng), 'k')
    plt.plot(r, np.median(v), 'ko')
plt.xlabel('rate')
plt.ylabel('wait')

# %% [markdown]
# ## 5. Advice
# In a paragraph, tell the clinic's manager what your plot shows, and what the model leaves out.

# %% [markdown]
# Waits are short until about 4 an hour and then go up fast, so get a second doctor if it's busier than that. Also less certain at high rates. Model ignores breaks, rush hours and people giving up.
