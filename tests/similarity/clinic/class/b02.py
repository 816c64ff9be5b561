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
    # Lindley recursion
    w = np.zeros(len(arrivals))
    for k in range(1, len(w)):
        w[k] = max(0.0, w[k-1] + durations[k-1] - (arrivals[k] - arrivals[k-1]))
    return w

# %% [markdown]
# ## 2. A day
# Write `simulate_day(rate, mean_duration, hours, rng)`, which returns the mean wait and the longest queue of one day.

# %%
def simulate_day(rate, mean_duration, hours, rng):
    """mean_duration in h. Returns (mean wait [h], max queue)."""
    n = rng.poisson(rate*hours)
    if n == 0:
        return 0.0, 0
    a = np.sort(rng.uniform(0, hours, n))
    w = waits(a, rng.exponential(mean_duration, n))
    q = np.arange(1, n+1) - np.searchsorted(a + w, a, side='right')
    return w.mean(), int(q.max())

# %% [markdown]
# ## 3. An interval
# Write `bootstrap_interval(values, level, rng)`, a percentile bootstrap interval for the median.

# %%
def bootstrap_interval(values, level, rng, B=2000):
    m = np.median(rng.choice(values, (B, len(values))), axis=1)
    return tuple(np.quantile(m, [(1-level)/2, (1+level)/2]))

# %% [markdown]
# ## 4. A plot
# Plot the mean wait against the rate, from 1 to 6 per hour, for visits of 10 minutes, with its uncertainty.

# %%
rng = np.random.default_rng(0)
lam = np.linspace(1, 6, 11)
W = 60*np.array([[simulate_day(l, 1/6, 8, rng)[0] for _ in range(500)] for l in lam])
ci = np.array([bootstrap_interval(row, .95, rng) for row in W])

fig, ax = plt.subplots()
ax.plot(lam, np.median(W, axis=1), 'k.-', label='median of 500 days')
ax.fill_between(lam, *ci.T, color='0.8', label='95% CI')
ax.set(xlabel=r'$\lambda$ [1/h]', ylabel='daily mean wait [min]')
ax.legend();

# %% [markdown]
# ## 5. Advice
# In a paragraph, tell the clinic's manager what your plot shows, and what the model leaves out.

# %% [markdown]
# Capacity is 6 patients/h. Wait is small below 50% utilisation and then grows quickly, roughly tripling between 4/h and 6/h. At 6/h it only stays finite because the queue resets every morning. Design for 4/h or less. Not modelled: time-varying demand, breaks, triage, patients leaving. Exponential visit times are an assumption and should be checked against measurements.
