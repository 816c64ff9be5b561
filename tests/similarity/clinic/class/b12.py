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
    attente = []
    libre = 0  # hour where the doctor is free
    for k in range(len(arrivals)) :
        debut = max(libre, arrivals[k])
        attente += [debut - arrivals[k]]
        libre = debut + durations[k]
    return(attente)

# %% [markdown]
# ## 2. A day
# Write `simulate_day(rate, mean_duration, hours, rng)`, which returns the mean wait and the longest queue of one day.

# %%
def simulate_day(rate, mean_duration, hours, rng):
    # all the times are in hours ! (exponential law by inversion)
    A = []
    t = -np.log(rng.random())/rate
    while t < hours :
        A.append(t)
        t = t - np.log(rng.random())/rate
    n = len(A)
    if n == 0 :
        return(0, 0)
    D = [-mean_duration*np.log(rng.random()) for k in range(n)]
    W = waits(A, D)
    S = [A[k] + W[k] + D[k] for k in range(n)]  # hours of exit
    file_max = 0
    for k in range(n) :
        file = len([s for s in S[:k] if s > A[k]])  # persons before the patient k
        file_max = max(file, file_max)
    return(sum(W)/n, file_max)

# %% [markdown]
# ## 3. An interval
# Write `bootstrap_interval(values, level, rng)`, a percentile bootstrap interval for the median.

# %%
def bootstrap_interval(values, level, rng):
    n = len(values)
    L = []
    for k in range(1000) :
        tirage = [values[rng.integers(0, n-1)] for j in range(n)]
        L.append(np.median(tirage))
    L = sorted(L)
    return(L[int(1000*(1-level)/2)], L[int(1000*(1+level)/2)])

# %% [markdown]
# ## 4. A plot
# Plot the mean wait against the rate, from 1 to 6 per hour, for visits of 10 minutes, with its uncertainty.

# %%
rng = np.random.default_rng()
X = [1 + 0.5*k for k in range(11)]
Y, Ymin, Ymax = [], [], []
for x in X :
    jours = [60*simulate_day(x, 10/60, 10, rng)[0] for k in range(150)]
    a, b = bootstrap_interval(jours, 0.9, rng)
    Y.append(np.median(jours))
    Ymin.append(a)
    Ymax.append(b)

plt.plot(X, Y, "+-")
plt.vlines(X, Ymin, Ymax, color = "red")
plt.title("Evolution of the wait in function of the rate")
plt.xlabel("rate (patients/h)")
plt.ylabel("wait (mn)")
plt.show()

# %% [markdown]
# ## 5. Advice
# In a paragraph, tell the clinic's manager what your plot shows, and what the model leaves out.

# %% [markdown]
# We remark that the wait is a croissant function of the rate : for a day of 10 hours, it passes from some minutes to more than 30 minutes when we approach of 6 patients by hour. Indeed, the doctor has no more the time to recuperate his delay. The incertitude (in red, at 90%) is also more important. Thus I advise you to not exceed 4 patients by hour, or eventually to propose rendez-vous. Nevertheless we have made strong hypothesis : the rate is constant during all the day, the doctor never does a pause and the patients are infinitely patient, which is not very realistic.
