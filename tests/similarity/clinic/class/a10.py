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
    n = len(arrivals)
    ans = [0] * n
    for i in range(1, n):
        ans[i] = max(0, ans[i-1] + durations[i-1] - (arrivals[i] - arrivals[i-1]))
    return ans

# %% [markdown]
# ## 2. A day
# Write `simulate_day(rate, mean_duration, hours, rng)`, which returns the mean wait and the longest queue of one day.

# %%
def simulate_day(rate, mean_duration, hours, rng):
    a = []
    cur = 0
    while True:
        cur += -np.log(1 - rng.random()) * 60 / rate
        if cur > 60 * hours: break
        a.append(cur)
    n = len(a)
    if not n: return 0, 0
    w = waits(a, [-np.log(1 - rng.random()) * mean_duration for _ in a])
    # two pointers, O(n)
    best = l = 0
    for r in range(n):
        while l <= r and a[l] + w[l] <= a[r]: l += 1
        best = max(best, r - l + 1)
    return sum(w) / n, best

# %% [markdown]
# ## 3. An interval
# Write `bootstrap_interval(values, level, rng)`, a percentile bootstrap interval for the median.

# %%
def med(v):
    v = sorted(v)
    return (v[len(v) // 2] + v[(len(v) - 1) // 2]) / 2

def bootstrap_interval(values, level, rng):
    K, n = 1000, len(values)
    res = sorted(med(values[j] for j in rng.integers(n, size=n)) for _ in range(K))
    k = round(K * (1 - level) / 2)
    return res[k], res[-k-1]

# %% [markdown]
# ## 4. A plot
# Plot the mean wait against the rate, from 1 to 6 per hour, for visits of 10 minutes, with its uncertainty.

# %%
rng = np.random.default_rng(1337)
xs = [i / 4 for i in range(4, 25)]
runs = [[simulate_day(x, 10, 8, rng)[0] for _ in range(300)] for x in xs]
L, R = zip(*[bootstrap_interval(v, 0.95, rng) for v in runs])
plt.plot(xs, list(map(med, runs)))
plt.fill_between(xs, L, R, alpha=0.25)
plt.xlabel("rate (/h)")
plt.ylabel("mean wait (min), median over days")
plt.show()

# %% [markdown]
# ## 5. Advice
# In a paragraph, tell the clinic's manager what your plot shows, and what the model leaves out.

# %% [markdown]
# Wait grows faster than linearly: doubling the rate from 3 to 6 makes it about 5x worse. The reason
# is that idle time can't be saved for later but backlog carries over. Keep the rate at 4 or below, or
# make visits shorter. Not modelled: priorities (the queue is strictly FIFO), multiple doctors, a rate
# that changes during the day. The doctor also stays until the queue is empty no matter how late it
# gets.
