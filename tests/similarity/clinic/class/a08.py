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
    df = pd.DataFrame({"arrive": arrivals, "dur": durations}, dtype=float)
    df["work_before"] = df["dur"].cumsum().shift(fill_value=0)
    df["idle"] = (df["arrive"] - df["work_before"]).cummax()
    df["start"] = df["work_before"] + df["idle"]
    return (df["start"] - df["arrive"]).clip(lower=0).to_numpy()

# %% [markdown]
# ## 2. A day
# Write `simulate_day(rate, mean_duration, hours, rng)`, which returns the mean wait and the longest queue of one day.

# %%
def simulate_day(rate, mean_duration, hours, rng):
    n_obs = rng.poisson(rate * hours)
    if n_obs == 0:
        return np.nan, 0
    arrive = np.sort(rng.random(n_obs)) * hours * 60
    dur = rng.exponential(scale=mean_duration, size=n_obs)
    wait = waits(arrive, dur)
    # +1 on entry, -1 on exit
    flows = pd.concat([pd.Series(1, index=arrive),
                       pd.Series(-1, index=arrive + wait + dur)])
    stock = flows.sort_index().cumsum()
    return wait.mean(), stock.max()

# %% [markdown]
# ## 3. An interval
# Write `bootstrap_interval(values, level, rng)`, a percentile bootstrap interval for the median.

# %%
def bootstrap_interval(values, level, rng):
    s = pd.Series(values).dropna()
    reps = pd.Series([s.sample(frac=1, replace=True, random_state=rng).median()
                      for b in range(999)])
    return reps.quantile(0.5 - level / 2), reps.quantile(0.5 + level / 2)

# %% [markdown]
# ## 4. A plot
# Plot the mean wait against the rate, from 1 to 6 per hour, for visits of 10 minutes, with its uncertainty.

# %%
rng = np.random.default_rng(12345)

sims = pd.DataFrame(
    [(r, d, *simulate_day(r, 10, 8, rng)) for r in range(1, 7) for d in range(260)],
    columns=["rate", "day", "mean_wait", "max_queue"])

g = sims.groupby("rate")["mean_wait"]
tab = g.agg(["mean", "median"])
tab[["ci_lo", "ci_hi"]] = [bootstrap_interval(x, 0.95, rng) for _, x in g]
print(tab.round(1))

ax = tab[["mean", "median"]].plot(style=["--", "-o"])
ax.fill_between(tab.index, tab["ci_lo"], tab["ci_hi"], color="C1", alpha=0.2)
ax.set_ylabel("daily mean wait, minutes")
ax.set_title("260 working days per rate (95% CI on the median)")

# %% [markdown]
# ## 5. Advice
# In a paragraph, tell the clinic's manager what your plot shows, and what the model leaves out.

# %% [markdown]
# There is a trade-off between the doctor's idle time and the patients' time, and the marginal cost of
# congestion is increasing. Going from 1 to 2 arrivals an hour adds two or three minutes to the wait, whereas
# going from 5 to 6 adds ten or more. The mean lies above the median, which indicates that a minority of very
# bad days pull up the average. Whether a second doctor is worthwhile depends on the wage relative to the value
# of patients' time, which the model does not include. It also treats demand as exogenous: in reality people who
# see a full waiting room go elsewhere, so observed waits would be lower but with unmet demand.
