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
    waitlist = []
    finished = 0
    for x in range(len(arrivals)):
        wait = finished - arrivals[x]
        if wait < 0:
            wait = 0
        waitlist.append(wait)
        finished = arrivals[x] + wait + durations[x]
    return waitlist

# %% [markdown]
# ## 2. A day
# Write `simulate_day(rate, mean_duration, hours, rng)`, which returns the mean wait and the longest queue of one day.

# %%
def simulate_day(rate, mean_duration, hours, rng):
    arrivals = []
    durations = []
    time = 0
    while time < hours:
        time = time + rng.exponential(1/rate)
        arrivals.append(time)
        durations.append(rng.exponential(mean_duration))
    waitlist = waits(arrivals, durations)
    meanwait = sum(waitlist)/len(waitlist)
    # queue = people who had to wait
    queue = 0
    for x in waitlist:
        if x > 0:
            queue = queue + 1
    return meanwait, queue

# %% [markdown]
# ## 3. An interval
# Write `bootstrap_interval(values, level, rng)`, a percentile bootstrap interval for the median.

# %%
def bootstrap_interval(values, level, rng):
    meds = []
    for x in range(100):
        new = rng.choice(values, len(values))
        meds.append(np.median(new))
    bottom = np.percentile(meds, (100-level)/2)
    top = np.percentile(meds, 100-(100-level)/2)
    return bottom, top

# %% [markdown]
# ## 4. A plot
# Plot the mean wait against the rate, from 1 to 6 per hour, for visits of 10 minutes, with its uncertainty.

# %%
rng = np.random.default_rng(5)
averages = []
sds = []
for rate in [1,2,3,4,5,6]:
    days = []
    for x in range(30):
        day = simulate_day(rate, 10, 8, rng)
        days.append(day[0])
    #print(days)
    averages.append(np.mean(days))
    sds.append(np.std(days))

# tried using the bootstrap for yerr but kept getting a shape error so used SD
plt.bar([1,2,3,4,5,6], averages, yerr=sds, color='pink')
plt.xlabel("Patients per hour")
plt.ylabel("Mean wait (mins)")
plt.title("Mean wait vs rate")
plt.show()

# %% [markdown]
# ## 5. Advice
# In a paragraph, tell the clinic's manager what your plot shows, and what the model leaves out.

# %% [markdown]
# The bar chart shows the wait increases steadily with the number of patients, from about 40 minutes to nearly 4 hours. This seems really high, especially for 1 patient an hour, so I'm not sure if I have done something wrong but I couldn't find it. If it is right the clinic definitely needs more doctors. The error bars (standard deviation) overlap for rates next to each other so those differences may not be significant. The model leaves out nurses, who could deal with the minor cases, and how ill each person is.
