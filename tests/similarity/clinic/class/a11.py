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
    arrivals = np.array(arrivals)
    t_out = []
    for t_in, tau in zip(arrivals, durations):
        t_prev = t_out[-1] if t_out else 0.
        t_out.append(np.maximum(t_in, t_prev) + tau)
    return np.round(np.array(t_out) - np.array(durations) - arrivals, 10)  # rounding noise

# %% [markdown]
# ## 2. A day
# Write `simulate_day(rate, mean_duration, hours, rng)`, which returns the mean wait and the longest queue of one day.

# %%
def simulate_day(rate, mean_duration, hours, rng):
    # same statistics as counts in a Geiger tube
    tau = mean_duration/60.  # min -> h
    N = max(rng.poisson(lam=rate*hours), 1)
    t = np.sort(rng.uniform(0., hours, size=N))
    w = waits(t, rng.exponential(tau, size=N))
    # element ij: patient j is still waiting when i comes in
    still_waiting = np.tril((t + w)[None, :] > t[:, None])
    return 60.*np.mean(w), still_waiting.sum(axis=1).max()

# %% [markdown]
# ## 3. An interval
# Write `bootstrap_interval(values, level, rng)`, a percentile bootstrap interval for the median.

# %%
def bootstrap_interval(values, level, rng):
    N_boot = 10000
    fake_data = rng.choice(values, (N_boot, len(values)))
    m = np.median(fake_data, axis=1)
    return np.percentile(m, 50*(1 - level)), np.percentile(m, 50*(1 + level))

# %% [markdown]
# ## 4. A plot
# Plot the mean wait against the rate, from 1 to 6 per hour, for visits of 10 minutes, with its uncertainty.

# %%
rng = np.random.default_rng(137)
N_runs = 500
r = np.arange(1., 6.01, 0.5)
data = np.array([[simulate_day(ri, 10., 8., rng)[0] for n in range(N_runs)] for ri in r])

w_bar = data.mean(axis=1)
sigma = data.std(axis=1, ddof=1)/np.sqrt(N_runs)
p = np.polyfit(r, np.log(w_bar), 1)

fig, (ax1, ax2) = plt.subplots(1, 2, figsize=(10, 4))
for ax in (ax1, ax2):
    ax.errorbar(r, w_bar, sigma, fmt='s', ms=3, capsize=2, label=r'simulation ($\pm 1$ s.e.)')
    ax.plot(r, np.exp(np.polyval(p, r)), label='exponential fit')
    ax.set_xlabel(r'rate / h$^{-1}$')
    ax.set_ylabel(r'$\langle w \rangle$ / min')
ax2.set_yscale('log')
ax1.legend()
print('doubling every %.1f patients/h' % (np.log(2)/p[0]))

# %% [markdown]
# ## 5. Advice
# In a paragraph, tell the clinic's manager what your plot shows, and what the model leaves out.

# %% [markdown]
# The mean wait rises from about 2 min at one patient per hour to 35-40 min at six. It is
# roughly exponential over this range, nearly doubling with each additional patient per
# hour, though the log plot has some curvature so the fit should not be extrapolated. Error
# bars are the standard error on 500 runs (I used this rather than the bootstrap as I am
# plotting a mean). They are statistical only, and the systematic errors are surely larger:
# we assume a constant rate, independent arrivals (not true for families or in a flu
# outbreak) and a doctor with no dead time between patients. I would avoid running above
# about 4 per hour.
