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
    res = []
    libre = 0  # moment when the doctor is free
    for k, arr in enumerate(arrivals):
        libre = max(libre, arr) + durations[k]
        res.append(libre - arr)
    return np.array(res)

# %% [markdown]
# ## 2. A day
# Write `simulate_day(rate, mean_duration, hours, rng)`, which returns the mean wait and the longest queue of one day.

# %%
def simulate_day(rate, mean_duration, hours, rng):
    # Poisson law for the number of patients in each hour
    arrivals = []
    for h in range(hours):
        nb = rng.poisson(rate)
        arrivals += list(60 * (h + rng.random(nb)))
    arrivals = np.sort(arrivals)
    nb_total = len(arrivals)
    if nb_total == 0:
        return 0, 0
    durations = rng.exponential(mean_duration, nb_total)
    espera = waits(arrivals, durations)

    events = [(t, 1) for t in arrivals] + [(t, -1) for t in arrivals + espera]
    size, size_max = 0, 0
    for t, change in sorted(events):
        size += change
        if size > size_max:
            size_max = size
    return espera.mean(), size_max

# %% [markdown]
# ## 3. An interval
# Write `bootstrap_interval(values, level, rng)`, a percentile bootstrap interval for the median.

# %%
def bootstrap_interval(values, level, rng):
    nb_rep = 1000
    medianas = np.zeros(nb_rep)
    for k in range(nb_rep):
        muestra = rng.choice(values, len(values))
        medianas[k] = np.median(muestra)
    inf = np.quantile(medianas, (1 - level) / 2)
    sup = np.quantile(medianas, (1 + level) / 2)
    return inf, sup

# %% [markdown]
# ## 4. A plot
# Plot the mean wait against the rate, from 1 to 6 per hour, for visits of 10 minutes, with its uncertainty.

# %%
rng = np.random.default_rng(7)
list_rates = np.arange(1, 7)
table = np.zeros((6, 3))
for k, rate in enumerate(list_rates):
    values = [simulate_day(rate, 10, 10, rng)[0] for d in range(365)]
    table[k, 0] = np.median(values)
    table[k, 1:] = bootstrap_interval(values, 0.9, rng)

plt.figure(figsize=(8, 5))
plt.plot(list_rates, table[:, 0], "g.-", label="Median")
plt.fill_between(list_rates, table[:, 1], table[:, 2], color="g", alpha=0.2, label="Confidence interval 90%")
plt.title("Evolution of the wait in function of the rate")
plt.xlabel("Patients by hour")
plt.ylabel("Time (min)")
plt.grid()
plt.legend()
plt.show()

# %% [markdown]
# ## 5. Advice
# In a paragraph, tell the clinic's manager what your plot shows, and what the model leaves out.

# %% [markdown]
# I simulated one year with days of 10 hours. We can observe in the graphic that the wait is near 10 minutes when there is only 1 patient by hour, and it increases each time faster until approximately 45 minutes with 6 patients, because the doctor is saturated and cannot recover the delay. For this reason I recommend to give appointments, so the arrivals are more regular, or to contract a second doctor from 5 patients by hour. However the model is a simplification: it does not take in account the urgencies, the pause for eating, or the people who are already in the door before the opening.
