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
    out = []
    t = 0
    for i in range(len(arrivals)):
        if t < arrivals[i]:
            t = arrivals[i]
        out.append(t - arrivals[i])
        t += durations[i]
    return out

# %% [markdown]
# ## 2. A day
# Write `simulate_day(rate, mean_duration, hours, rng)`, which returns the mean wait and the longest queue of one day.

# %%
def simulate_day(rate, mean_duration, hours, rng):
    n = np.random.poisson(rate*hours)
    arr = np.sort(np.random.rand(n)*hours*60)
    w = waits(arr, [mean_duration]*n)
    if n == 0: return 0, 0
    return np.mean(w), int(np.ceil(max(w)/mean_duration)) # 1 person per 10 min of wait

# %% [markdown]
# ## 3. An interval
# Write `bootstrap_interval(values, level, rng)`, a percentile bootstrap interval for the median.

# %%
def bootstrap_interval(values, level, rng):
    b = [np.mean(np.random.choice(values, len(values))) for i in range(500)]
    return np.percentile(b, 50-level/2), np.percentile(b, 50+level/2)

# %% [markdown]
# ## 4. A plot
# Plot the mean wait against the rate, from 1 to 6 per hour, for visits of 10 minutes, with its uncertainty.

# %%
for r in range(1,7):
    v = [simulate_day(r,10,8,None)[0] for i in range(100)]
    lo,hi = bootstrap_interval(v,95,None)
    plt.plot(r,np.mean(v),'bo')
    plt.plot([r,r],[lo,hi],'b')
plt.xlabel('patients/hr')
plt.ylabel('mins')

# %% [markdown]
# ## 5. Advice
# In a paragraph, tell the clinic's manager what your plot shows, and what the model leaves out.

# %% [markdown]
# More patients = longer waits, and it gets a lot worse after 4 per hour. Hire another doctor if its above that. Model assumes every visit is exactly 10 mins and no one leaves the queue.
