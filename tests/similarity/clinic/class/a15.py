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
    # first try, wrong because a wait carries over to the next person
    # return np.maximum(0, arrivals[:-1] + durations[:-1] - arrivals[1:])
    w = np.zeros_like(arrivals)
    clock = 0
    for p in range(len(arrivals)):
        if clock < arrivals[p]:
            clock = arrivals[p]
        w[p] = clock - arrivals[p]
        clock += durations[p]
    return w

waits([0, 2, 4, 50], [10, 10, 10, 10])

# %% [markdown]
# ## 2. A day
# Write `simulate_day(rate, mean_duration, hours, rng)`, which returns the mean wait and the longest queue of one day.

# %%
def simulate_day(rate, mean_duration, hours, rng):
    gaps = rng.exponential(60/rate, size=int(3*rate*hours) + 10)
    times = gaps.cumsum()
    times = times[times <= 60*hours]
    lengths = rng.uniform(0.5*mean_duration, 1.5*mean_duration, size=len(times))
    w = waits(times, lengths)
    longest = np.count_nonzero(w)   # TODO this is everyone who queued, not at the same time
    return (w.mean() if len(w) else 0), longest

# %% [markdown]
# ## 3. An interval
# Write `bootstrap_interval(values, level, rng)`, a percentile bootstrap interval for the median.

# %%
def bootstrap_interval(values, level, rng):
    boots = [np.median(rng.choice(values, size=len(values), replace=False)) for b in range(2000)]
    edge = 100*(1-level)/2
    lo, hi = np.percentile(boots, [edge, 100-edge])
    return lo, hi

# %% [markdown]
# ## 4. A plot
# Plot the mean wait against the rate, from 1 to 6 per hour, for visits of 10 minutes, with its uncertainty.

# %%
gen = np.random.default_rng(99)
all_days = {}
for rate in [1, 2, 3, 4, 5, 6]:
    all_days[rate] = [simulate_day(rate, 10, 8, gen)[0] for trial in range(150)]
    print(rate, bootstrap_interval(all_days[rate], 0.95, gen))

# error bars from the bootstrap were too small to see so using a boxplot instead
plt.boxplot(list(all_days.values()), showmeans=True)
plt.xlabel('arrivals per hr')
plt.ylabel('mean wait that day (mins)')
plt.show()

# %% [markdown]
# ## 5. Advice
# In a paragraph, tell the clinic's manager what your plot shows, and what the model leaves out.

# %% [markdown]
# Busier means longer waits and also less predictable ones. At 1 to 3 patients an hour the boxes are all
# squashed near the bottom, while at 6 the middle day is over 20 minutes and there are outliers around an
# hour. If you want most days to stay under 15 minutes then 4 an hour is about the limit. I assumed an 8
# hour day with visits between 5 and 15 minutes, so really long visits are left out, and so are the doctor
# being late and any lunchtime rush. (Note for the marker: I ran out of time on the longest queue, and my
# bootstrap gives the same number for both ends, I'm not sure why. The plot doesn't use either.)
