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
    ...

# %% [markdown]
# ## 2. A day
# Write `simulate_day(rate, mean_duration, hours, rng)`, which returns the mean wait and the longest queue of one day.

# %%
def simulate_day(rate, mean_duration, hours, rng):
    ...

# %% [markdown]
# ## 3. An interval
# Write `bootstrap_interval(values, level, rng)`, a percentile bootstrap interval for the median.

# %%
def bootstrap_interval(values, level, rng):
    ...

# %% [markdown]
# ## 4. A plot
# Plot the mean wait against the rate, from 1 to 6 per hour, for visits of 10 minutes, with its uncertainty.

# %%
...

# %% [markdown]
# ## 5. Advice
# In a paragraph, tell the clinic's manager what your plot shows, and what the model leaves out.
