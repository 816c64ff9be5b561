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
    """Lindley recursion, solved as a reflected random walk: W = S - running min of S."""
    a = np.asarray(arrivals, dtype=float)
    d = np.asarray(durations, dtype=float)
    if a.size == 0:
        return a
    S = np.r_[0.0, np.cumsum(d[:-1] - np.diff(a))]
    return S - np.minimum.accumulate(S)

# %% [markdown]
# ## 2. A day
# Write `simulate_day(rate, mean_duration, hours, rng)`, which returns the mean wait and the longest queue of one day.

# %%
def simulate_day(rate, mean_duration, hours, rng):
    """M/M/1 started empty. mean_duration and the returned wait are in hours."""
    N = rng.poisson(rate * hours)
    if N == 0:
        return np.nan, 0
    # conditional on N, the arrival times are uniform order statistics
    a = np.sort(rng.uniform(0, hours, N))
    W = waits(a, rng.exponential(mean_duration, N))
    # Q jumps upwards only at arrivals, so the sup is attained at one
    Q = np.arange(1, N + 1) - np.searchsorted(a + W, a, side="right")
    return W.mean(), int(Q.max())

# %% [markdown]
# ## 3. An interval
# Write `bootstrap_interval(values, level, rng)`, a percentile bootstrap interval for the median.

# %%
def bootstrap_interval(values, level, rng, B=4000):
    x = np.asarray(values)
    theta = np.median(x[rng.integers(x.size, size=(B, x.size))], axis=1)
    return tuple(np.quantile(theta, [(1 - level) / 2, (1 + level) / 2]))

# %% [markdown]
# ## 4. A plot
# Plot the mean wait against the rate, from 1 to 6 per hour, for visits of 10 minutes, with its uncertainty.

# %%
rng = np.random.default_rng(1729)
mu = 6
lam = np.linspace(1, 6, 21)
X = 60 * np.array([[simulate_day(l, 1 / mu, 8, rng)[0] for _ in range(500)] for l in lam])
ci = np.array([bootstrap_interval(x[~np.isnan(x)], 0.95, rng) for x in X])

fig, ax = plt.subplots()
ax.plot(lam, np.nanmedian(X, axis=1), "k", label="8 h day (median, 95% CI)")
ax.fill_between(lam, *ci.T, color="0.8")
l = np.linspace(1, 5.5, 200)
ax.plot(l, 60 * l / (mu * (mu - l)), "k:", label=r"stationary $\lambda/\mu(\mu-\lambda)$")
ax.set(xlabel=r"$\lambda$ (per hour)", ylabel="mean wait (min)", ylim=(0, 70))
ax.legend();

# %% [markdown]
# ## 5. Advice
# In a paragraph, tell the clinic's manager what your plot shows, and what the model leaves out.

# %% [markdown]
# The wait is convex in the arrival rate: each extra patient per hour costs more than the
# one before. In the long run it would diverge as utilisation $\rho \to 1$, i.e. at six
# per hour (dotted curve). The simulated curve stays finite because the clinic starts each
# morning empty, and it lies lower throughout partly because it is the median of a
# right-skewed distribution. In practical terms, leave the doctor idle about a third of
# the time. Note that the band measures Monte Carlo error in the median and says nothing
# about how bad a single day may be. I have assumed homogeneous Poisson arrivals and
# independent exponential visits; the latter is doubtful, since it makes the shortest
# visits the most likely.
