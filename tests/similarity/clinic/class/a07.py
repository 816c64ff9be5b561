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
    # keep track of when the doctor is done with the last person
    done = 0
    wait_times = []
    for i in range(len(arrivals)):
        if arrivals[i] >= done:
            # doctor is free, go straight in
            wait_times.append(0)
            done = arrivals[i] + durations[i]
        else:
            # doctor is busy
            wait_times.append(done - arrivals[i])
            done = done + durations[i]
    return wait_times

# %% [markdown]
# ## 2. A day
# Write `simulate_day(rate, mean_duration, hours, rng)`, which returns the mean wait and the longest queue of one day.

# %%
def simulate_day(rate, mean_duration, hours, rng):
    # go through the day one minute at a time and see if someone walks in
    arrivals = []
    durations = []
    for minute in range(int(hours * 60)):
        if rng.random() < rate / 60:
            arrivals.append(minute)
            # I wasn't sure what distribution to use so I used normal with sd 3
            visit = rng.normal(mean_duration, 3)
            if visit < 1:
                visit = 1  # can't have a negative visit!
            durations.append(visit)

    # got a nan once without this
    if arrivals == []:
        return 0, 0

    wait_times = waits(arrivals, durations)

    # count who is sitting in the waiting room each minute
    counts = []
    for minute in range(int(hours * 60)):
        people = 0
        for i in range(len(arrivals)):
            if arrivals[i] <= minute and minute < arrivals[i] + wait_times[i]:
                people += 1
        counts.append(people)

    return np.mean(wait_times), max(counts)

# %% [markdown]
# ## 3. An interval
# Write `bootstrap_interval(values, level, rng)`, a percentile bootstrap interval for the median.

# %%
def bootstrap_interval(values, level, rng):
    # resample WITH replacement lots of times
    boot = []
    for i in range(500):
        resample = rng.choice(values, len(values), replace=True)
        boot.append(np.mean(resample))
    # cut off the two ends
    cut = (1 - level) / 2 * 100
    return np.percentile(boot, cut), np.percentile(boot, 100 - cut)

# %% [markdown]
# ## 4. A plot
# Plot the mean wait against the rate, from 1 to 6 per hour, for visits of 10 minutes, with its uncertainty.

# %%
rng = np.random.default_rng(123)

rates = [1, 2, 3, 4, 5, 6]
averages = []
bottom = []
top = []
for rate in rates:
    print("working on", rate)
    month = []
    for day in range(30):
        result = simulate_day(rate, 10, 9, rng)  # open 8 to 5
        month.append(result[0])
    interval = bootstrap_interval(month, 0.95, rng)
    averages.append(np.mean(month))
    bottom.append(interval[0])
    top.append(interval[1])

plt.plot(rates, averages, color="purple")
plt.fill_between(rates, bottom, top, color="lavender")
plt.xlabel("Patients per hour")
plt.ylabel("Average wait in minutes")
plt.title("How long do patients wait?")
plt.show()

# %% [markdown]
# ## 5. Advice
# In a paragraph, tell the clinic's manager what your plot shows, and what the model leaves out.

# %% [markdown]
# When the clinic is quiet (1-3 patients an hour) people only wait a few minutes, but at 5 or 6 an hour the wait shoots up to 15-30 minutes. This surprised me because six 10 minute visits should fit in an hour, but they don't come evenly spaced. I worked on the front desk at a doctor's office one summer and there is a lot that this leaves out. Monday mornings were always much busier, someone with chest pain would go ahead of everybody, and the doctor had to write notes and return calls between patients. So I would take these as best case numbers and have a nurse practitioner help at the busy times.
