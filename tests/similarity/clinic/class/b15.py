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
    free = 0
    ans = []
    for p in range(len(arrivals)):
        seen = max(free, arrivals[p])
        free = seen + durations[p]
        ans.append(seen - arrivals[p])
    return np.array(ans)

# %% [markdown]
# ## 2. A day
# Write `simulate_day(rate, mean_duration, hours, rng)`, which returns the mean wait and the longest queue of one day.

# %%
def simulate_day(rate, mean_duration, hours, rng):
    no_patients = rng.poisson(rate * hours)
    arrivals = np.cumsum(rng.exponential(1 / rate, no_patients))
    durations = rng.exponential(mean_duration / 60, no_patients)  # mins to hrs
    todays_waits = waits(arrivals, durations) * 60  # and back again
    # TODO longest queue - ran out of time, this is just an estimate (longest wait / visit length)
    longest_q = round(todays_waits.max() / mean_duration)
    return todays_waits.mean(), longest_q

# %% [markdown]
# ## 3. An interval
# Write `bootstrap_interval(values, level, rng)`, a percentile bootstrap interval for the median.

# %%
def bootstrap_interval(values, level, rng):
    samples = []
    while len(samples) < 1000:
        samples.append(rng.choice(values, len(values)))
    cut = (1 - level) / 2
    return np.quantile(samples, cut), np.quantile(samples, 1 - cut)

# %% [markdown]
# ## 4. A plot
# Plot the mean wait against the rate, from 1 to 6 per hour, for visits of 10 minutes, with its uncertainty.

# %%
rng = np.random.default_rng(10)

r1 = [simulate_day(1, 10, 9, rng)[0] for i in range(40)]
r2 = [simulate_day(2, 10, 9, rng)[0] for i in range(40)]
r3 = [simulate_day(3, 10, 9, rng)[0] for i in range(40)]
r4 = [simulate_day(4, 10, 9, rng)[0] for i in range(40)]
r5 = [simulate_day(5, 10, 9, rng)[0] for i in range(40)]
r6 = [simulate_day(6, 10, 9, rng)[0] for i in range(40)]

plt.boxplot([r1, r2, r3, r4, r5, r6], showmeans=True)
plt.xlabel("Patients an hour")
plt.ylabel("Average wait in minutes")
plt.show()

print("3 an hour", bootstrap_interval(r3, 0.95, rng))
print("6 an hour", bootstrap_interval(r6, 0.95, rng))

# %% [markdown]
# ## 5. Advice
# In a paragraph, tell the clinic's manager what your plot shows, and what the model leaves out.

# %% [markdown]
# I used a boxplot to show the uncertainty, with the clinic open 8 to 5. When it's quiet hardly anyone waits, but at 5 or 6 an hour the boxes are much higher and more spread out, and some days are over an hour. The confidence interval for 6 is very wide so basically you can't predict what the wait will be. I'd say stick to 3 or 4 an hour, or shorten the visits. From working on reception at a vet's, what the model misses is that everybody comes first thing or after work instead of evenly through the day, and there's cleaning up to do between patients.
