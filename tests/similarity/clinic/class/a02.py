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
    waitList = []
    waitList.append(0) #first patient doesnt wait
    for i in range(1, len(arrivals)):
        finishTime = arrivals[i-1] + durations[i-1]
        if finishTime > arrivals[i]:
            waitList.append(finishTime - arrivals[i])
        else:
            waitList.append(0)
    return waitList

print(waits([0, 5, 30], [10, 10, 10])) #should be 0 5 0

# %% [markdown]
# ## 2. A day
# Write `simulate_day(rate, mean_duration, hours, rng)`, which returns the mean wait and the longest queue of one day.

# %%
def simulate_day(rate, mean_duration, hours, rng):
    numPatients = rng.poisson(rate*hours)
    arrivals = []
    durations = []
    for i in range(numPatients):
        arrivals.append(rng.uniform(0, hours*60))
        durations.append(rng.exponential(mean_duration))
    arrivals.sort()
    waitList = waits(arrivals, durations)
    meanWait = sum(waitList)/len(waitList)
    queue = 0
    longestQueue = 0
    for w in waitList:
        if w > 0:
            queue = queue + 1
        else:
            queue = 0
        if queue > longestQueue:
            longestQueue = queue
    return meanWait, longestQueue

# %% [markdown]
# ## 3. An interval
# Write `bootstrap_interval(values, level, rng)`, a percentile bootstrap interval for the median.

# %%
def bootstrap_interval(values, level, rng):
    medianList = []
    for i in range(1000):
        newValues = rng.choice(values, len(values))
        medianList.append(np.median(newValues))
    low = np.percentile(medianList, (100-level)/2)
    high = np.percentile(medianList, 100-(100-level)/2)
    return low, high

# %% [markdown]
# ## 4. A plot
# Plot the mean wait against the rate, from 1 to 6 per hour, for visits of 10 minutes, with its uncertainty.

# %%
rng = np.random.default_rng()
x = [1,2,3,4,5,6]
y = []
err = []
for r in x:
    results = []
    for i in range(100):
        meanWait, longestQueue = simulate_day(r, 10, 8, rng)
        results.append(meanWait)
    y.append(np.mean(results))
    low, high = bootstrap_interval(results, 95, rng)
    err.append((high-low)/2)

plt.errorbar(x, y, yerr=err)
plt.title("Mean wait vs rate")
plt.xlabel("rate")
plt.ylabel("mean wait")
plt.show()

# %% [markdown]
# ## 5. Advice
# In a paragraph, tell the clinic's manager what your plot shows, and what the model leaves out.

# %% [markdown]
# Dear manager, my plot shows that when more patients come the wait gets longer. It goes up pretty steadily but even with 6 patients an hour it is only about 5 minutes so I think one doctor is enough for the clinic. The error bars are small so we can be confident in this. The model leaves out things like lunch breaks and emergencies.
