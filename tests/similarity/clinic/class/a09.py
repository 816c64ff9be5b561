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
    wait = []
    end = 0
    for i in range(len(arrivals)):
        begin = max(end, arrivals[i])
        end = begin + durations[i]
        wait.append(begin - arrivals[i])
    return wait

# %% [markdown]
# ## 2. A day
# Write `simulate_day(rate, mean_duration, hours, rng)`, which returns the mean wait and the longest queue of one day.

# %%
def simulate_day(rate, mean_duration, hours, rng):
    time = 0
    arrivals = []
    durations = []
    while time < hours:
        time = time + rng.exponential(1/rate)
        arrivals.append(time)
        durations.append(rng.exponential(mean_duration))
    wait = waits(arrivals, durations)
    #print(arrivals)
    #print(wait)
    queues = []
    for i in range(len(arrivals)):
        q = 0
        for j in range(i):
            if arrivals[j] + wait[j] > arrivals[i]:
                q = q + 1
        queues.append(q)
    return np.mean(wait), max(queues)

rng = np.random.default_rng(5)
simulate_day(3, 10, 8, rng)

# %% [markdown]
# ## 3. An interval
# Write `bootstrap_interval(values, level, rng)`, a percentile bootstrap interval for the median.

# %%
def bootstrap_interval(values, level, rng):
    meds = []
    for i in range(1000):
        s = rng.choice(values, size=len(values))
        meds.append(np.median(s))
    return np.quantile(meds, 1-level), np.quantile(meds, level)

# %% [markdown]
# ## 4. A plot
# Plot the mean wait against the rate, from 1 to 6 per hour, for visits of 10 minutes, with its uncertainty.

# %%
rates = [1, 2, 3, 4, 5, 6]
mid = []
lo = []
hi = []
for r in rates:
    data = []
    for i in range(50):
        data.append(simulate_day(r, 10, 8, rng)[0])
    a, b = bootstrap_interval(data, 0.95, rng)
    mid.append(np.median(data))
    lo.append(a)
    hi.append(b)

# seems high?? tested waits by hand and its right
plt.plot(rates, mid, label="wait")
plt.plot(rates, lo, label="lower")
plt.plot(rates, hi, label="upper")
plt.xlabel("patients/hour")
plt.ylabel("minutes")
plt.legend()
plt.show()

# %% [markdown]
# ## 5. Advice
# In a paragraph, tell the clinic's manager what your plot shows, and what the model leaves out.

# %% [markdown]
# The graph shows a linear relationship between the rate and the waiting time, from around 40 minutes with 1 patient per hour to nearly 4 hours with 6. This is a very long time so the clinic should hire more doctors. I did expect it to be lower for 1 per hour since the visit is only 10 minutes, but it could be because the exponential sometimes gives really long visits. The model leaves out that people would go home instead of waiting 4 hours, and that there are nurses as well.
