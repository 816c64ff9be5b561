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
    N = len(arrivals)
    t_start = np.zeros(N)
    t_end = np.zeros(N)
    for i in range(0, N):
        if i == 0:
            t_start[i] = arrivals[i]
        else:
            t_start[i] = np.maximum(arrivals[i], t_end[i-1])
        t_end[i] = t_start[i] + durations[i]
    t_wait = t_start - np.array(arrivals)
    return t_wait

# %% [markdown]
# ## 2. A day
# Write `simulate_day(rate, mean_duration, hours, rng)`, which returns the mean wait and the longest queue of one day.

# %%
def simulate_day(rate, mean_duration, hours, rng):
    # Assumption: time step dt = 1 min, maximal one patient per step
    p = rate / 60
    t = np.arange(0, hours * 60)
    t_arr = t[rng.random(len(t)) < p]
    N = len(t_arr)
    if N == 0:
        return 0.0, 0

    # Assumption: duration normal distributed with sigma = 20 %
    t_dur = np.abs(rng.normal(mean_duration, 0.2 * mean_duration, N))
    t_wait = waits(t_arr, t_dur)

    L = np.zeros(len(t))   # length of the queue over the time
    for i in range(0, N):
        L[(t >= t_arr[i]) & (t < t_arr[i] + t_wait[i])] += 1

    return np.mean(t_wait), int(np.max(L))

# %% [markdown]
# ## 3. An interval
# Write `bootstrap_interval(values, level, rng)`, a percentile bootstrap interval for the median.

# %%
def bootstrap_interval(values, level, rng):
    N_boot = 1000
    x_med = np.zeros(N_boot)
    for k in range(0, N_boot):
        x_med[k] = np.median(rng.choice(values, len(values), replace=True))
    q_u = 0.5 - level / 2   # lower border
    q_o = 0.5 + level / 2   # upper border
    return np.quantile(x_med, q_u), np.quantile(x_med, q_o)

# %% [markdown]
# ## 4. A plot
# Plot the mean wait against the rate, from 1 to 6 per hour, for visits of 10 minutes, with its uncertainty.

# %%
rng = np.random.default_rng(seed=1234)
N_days = 200
r = np.linspace(1, 6, 21)
M = np.zeros((len(r), 3))   # columns: median, lower, upper

for i in range(0, len(r)):
    w = np.zeros(N_days)
    for j in range(0, N_days):
        w[j], L_max = simulate_day(r[i], 10, 8, rng)
    M[i, 0] = np.median(w)
    M[i, 1:3] = bootstrap_interval(w, 0.95, rng)

plt.figure(1)
plt.plot(r, M[:, 0], 'b-', linewidth=2)
plt.plot(r, M[:, 1], 'k:')
plt.plot(r, M[:, 2], 'k:')
plt.grid()
plt.xlabel('Rate in 1/h')
plt.ylabel('Mean waiting time in min')
plt.legend(['Median', '95 %-Confidence interval'])
plt.show()

# %% [markdown]
# ## 5. Advice
# In a paragraph, tell the clinic's manager what your plot shows, and what the model leaves out.

# %% [markdown]
# In the diagram one can see, that the waiting time is rising overproportional with the
# rate. Until ca. 4 patients per hour it stays under 10 min, what is in my opinion
# acceptable. At 6 patients per hour the doctor is loaded to 100 % and a delay can not
# be catched up anymore, so that the patients wait over 20 min. I recommend therefore
# to plan with a reserve of one third. Neglected are pauses, emergencies and the time
# for documentation. Also the scattering of the visit duration (2 min) is only
# estimated by me, with a bigger scattering the patients would become longer waiting
# times.
