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
import pandas as pd

def waits(arrivals, durations):
    df = pd.DataFrame({"arrive": arrivals, "length": durations})
    df["seen"] = 0.0
    df["leave"] = 0.0
    for row in df.index:
        if row == 0:
            df.loc[row, "seen"] = df.loc[row, "arrive"]
        else:
            df.loc[row, "seen"] = max(df.loc[row, "arrive"], df.loc[row - 1, "leave"])
        df.loc[row, "leave"] = df.loc[row, "seen"] + df.loc[row, "length"]
    return (df["seen"] - df["arrive"]).values

# %% [markdown]
# ## 2. A day
# Write `simulate_day(rate, mean_duration, hours, rng)`, which returns the mean wait and the longest queue of one day.

# %%
def simulate_day(rate, mean_duration, hours, rng):
    # draw more than we need then drop the ones after closing
    arrive = rng.exponential(scale=60 / rate, size=200).cumsum()
    arrive = arrive[arrive < 60 * hours]
    length = rng.exponential(scale=mean_duration, size=arrive.size)
    wait = waits(arrive, length)
    seen = arrive + wait
    in_line = [((arrive <= a) & (seen > a)).sum() for a in arrive]
    return wait.mean(), max(in_line, default=0)

# %% [markdown]
# ## 3. An interval
# Write `bootstrap_interval(values, level, rng)`, a percentile bootstrap interval for the median.

# %%
def bootstrap_interval(values, level, rng):
    s = pd.Series(values).dropna()
    draws = pd.Series([s.sample(frac=1, replace=True, random_state=rng).median() for _ in range(999)])
    alpha = 1 - level
    return draws.quantile(alpha / 2), draws.quantile(1 - alpha / 2)

# %% [markdown]
# ## 4. A plot
# Plot the mean wait against the rate, from 1 to 6 per hour, for visits of 10 minutes, with its uncertainty.

# %%
rng = np.random.default_rng(1)

# takes a little while
records = []
for rate in range(1, 7):
    for day in range(100):
        w, q = simulate_day(rate, 10, 8, rng)
        records.append({"rate": rate, "wait": w, "queue": q})
sim = pd.DataFrame(records)

summary = sim.groupby("rate").median()
for rate, group in sim.groupby("rate"):
    summary.loc[rate, ["ci_low", "ci_high"]] = bootstrap_interval(group["wait"], 0.95, rng)
print(summary.round(1))

ax = summary["wait"].plot(title="Congestion at the clinic")
ax.fill_between(summary.index, summary["ci_low"], summary["ci_high"], alpha=0.25)
ax.set_xlabel("Demand (patients per hour)")
ax.set_ylabel("Average wait, median day (min)")
plt.show()

# %% [markdown]
# ## 5. Advice
# In a paragraph, tell the clinic's manager what your plot shows, and what the model leaves out.

# %% [markdown]
# The curve is convex, meaning the marginal cost of an extra patient is increasing: moving from 1 to 2 per hour
# adds a couple of minutes, whereas moving from 5 to 6 adds over ten, and this falls on everyone in the queue (a
# negative externality). There is therefore a trade-off between keeping the doctor fully employed and patients'
# time, and some spare capacity is not wasteful. At 6 per hour patients collectively lose three hours or more
# for each hour you are open, which should be weighed against the wage of a second doctor. The main omission is
# that demand is treated as exogenous. In reality people would respond to long waits by coming at another time
# or going elsewhere, so the right hand end is probably overstated. The model also has no data on costs, so it
# cannot tell you the optimal rate.
