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
    start_time = np.array(arrivals, dtype = float)
    for i in range(1, n):
        start_time[i] = max(start_time[i], start_time[i - 1] + durations[i - 1])
    return start_time - np.array(arrivals)

# %% [markdown]
# ## 2. A day
# Write `simulate_day(rate, mean_duration, hours, rng)`, which returns the mean wait and the longest queue of one day.

# %%
def simulate_day(rate, mean_duration, hours, rng):
    n = rng.poisson(lam = rate * hours)
    if n < 1:
        return (0, 0)
    arr = np.sort(rng.uniform(low = 0, high = 60 * hours, size = n))
    # gamma, shape 4: right-skewed but few very short visits.
    # NB numpy wants scale, not rate like rgamma()
    dur = rng.gamma(shape = 4, scale = mean_duration / 4, size = n)
    wt = waits(arr, dur)
    q_len = [sum(arr <= x) - sum(arr + wt <= x) for x in arr]
    return (np.mean(wt), max(q_len))

# %% [markdown]
# ## 3. An interval
# Write `bootstrap_interval(values, level, rng)`, a percentile bootstrap interval for the median.

# %%
def bootstrap_interval(values, level, rng):
    R = 2000
    t_star = np.full(R, np.nan)
    for b in range(R):
        t_star[b] = np.median(rng.choice(values, size = len(values), replace = True))
    alpha = 1 - level
    return np.quantile(t_star, q = [alpha / 2, 1 - alpha / 2])

# %% [markdown]
# ## 4. A plot
# Plot the mean wait against the rate, from 1 to 6 per hour, for visits of 10 minutes, with its uncertainty.

# %%
rng = np.random.default_rng(seed = 20240312)
n_sim = 200

for rate in range(1, 7):
    y = np.array([simulate_day(rate, 10, 8, rng)[0] for i in range(n_sim)])
    lwr, upr = bootstrap_interval(y, level = 0.95, rng = rng)
    jitter = rng.uniform(-0.15, 0.15, size = n_sim)
    plt.scatter(rate + jitter, y, s = 6, color = "grey", alpha = 0.4)
    plt.vlines(rate, lwr, upr, color = "firebrick", linewidth = 3)
    plt.hlines(np.median(y), rate - 0.2, rate + 0.2, color = "firebrick")

plt.xlabel("Arrival rate (patients / hour)")
plt.ylabel("Mean wait (minutes)")
plt.title("Simulated days (grey), median and 95% CI (red)")
plt.show()

# %% [markdown]
# ## 5. Advice
# In a paragraph, tell the clinic's manager what your plot shows, and what the model leaves out.

# %% [markdown]
# Each grey dot is one simulated day and the red mark is a typical day. The
# typical wait is about five minutes or less at up to three patients an hour, and
# around 25 minutes at six. Just as important is the spread: at six an hour some
# days average ten minutes and others more than an hour, purely by chance, so one
# bad day is not evidence that the doctor was slow. The red intervals are narrow
# only because I simulated many days; they do not account for the assumptions
# being wrong. In particular I chose the distribution of visit lengths without any
# data, and have ignored seasonality, day-of-week effects and urgent cases.
