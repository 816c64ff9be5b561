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
    # time of leaving minus time of coming
    result = []
    clock = 0
    for number, come in enumerate(arrivals):
        clock = max(clock, come) + durations[number]
        result.append(clock - come)
    return result

# %% [markdown]
# ## 2. A day
# Write `simulate_day(rate, mean_duration, hours, rng)`, which returns the mean wait and the longest queue of one day.

# %%
def simulate_day(rate, mean_duration, hours, rng):
    amount = max(1, rng.poisson(rate * hours))
    come_times = rng.integers(0, hours * 60, amount)
    come_times.sort()
    visits = rng.uniform(mean_duration - 5, mean_duration + 5, amount)
    result = waits(come_times, visits)
    go_times = come_times + np.array(result)

    biggest = 0
    for minute in range(hours * 60):
        people = np.count_nonzero(come_times <= minute) - np.count_nonzero(go_times <= minute)
        if people > biggest:
            biggest = people
    return round(np.mean(result), 2), biggest

# %% [markdown]
# ## 3. An interval
# Write `bootstrap_interval(values, level, rng)`, a percentile bootstrap interval for the median.

# %%
def bootstrap_interval(values, level, rng):
    table = rng.choice(values, size=(1000, len(values)))
    medians = [np.median(line) for line in table]
    left = np.quantile(medians, 1 - level)
    right = np.quantile(medians, level)
    return [left, right]

# %% [markdown]
# ## 4. A plot
# Plot the mean wait against the rate, from 1 to 6 per hour, for visits of 10 minutes, with its uncertainty.

# %%
rng = np.random.default_rng(2005)
points = []
for rate in range(1, 7):
    month = [simulate_day(rate, 10, 8, rng)[0] for day in range(30)]
    points.append([rate, np.median(month)] + bootstrap_interval(month, 0.95, rng))
points = np.array(points)
print(points)

plt.scatter(points[:, 0], points[:, 1], c="black")
plt.fill_between(points[:, 0], points[:, 2], points[:, 3], color="orange", alpha=0.4)
plt.title("Dependence of waiting from amount of patients")
plt.xlabel("patients in hour")
plt.ylabel("waiting, min")
plt.show()

# %% [markdown]
# ## 5. Advice
# In a paragraph, tell the clinic's manager what your plot shows, and what the model leaves out.

# %% [markdown]
# On plot is shown dependence of waiting from amount of patients, for one month of work.
# Even with 1 patient in hour waiting is near 10 minutes, and with 6 patients it grows in
# three times. From economical point of view most profitable is 4-5 patients, because doctor
# does not sit without work and queue is still not big. Model does not count that in real
# polyclinic there are people who go without queue "only to ask", and that unsatisfied
# clients will go to competitors. Also 30 days is not so big sample, so interval on the
# right is quite wide.
