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
    n = len(arrivals);
    w = np.zeros(n)
    tend = np.zeros(n)
    for k in range(0,n):
        if k == 0:
            w[k] = 0
        else:
            w[k] = max(0, tend[k-1]-arrivals[k])
        tend[k] = arrivals[k] + w[k] + durations[k]
    return w

# %% [markdown]
# ## 2. A day
# Write `simulate_day(rate, mean_duration, hours, rng)`, which returns the mean wait and the longest queue of one day.

# %%
def simulate_day(rate, mean_duration, hours, rng):
    T = hours*60                              # [min]
    dt = rng.exponential(60/rate, 500)        # more than enough
    ta = np.cumsum(dt)
    ta = ta[ta<T]
    n = len(ta)
    if n == 0:
        return 0, 0
    td = mean_duration*np.ones(n)             # [min]
    w = waits(ta,td)

    # queue length on 1 min grid
    tt = np.arange(0,T+1)
    q = np.zeros(len(tt))
    for k in range(0,n):
        q[(tt>=ta[k]) & (tt<ta[k]+w[k])] += 1
    return np.mean(w), np.max(q)

# %% [markdown]
# ## 3. An interval
# Write `bootstrap_interval(values, level, rng)`, a percentile bootstrap interval for the median.

# %%
def bootstrap_interval(values, level, rng):
    Nb = 2000
    v = np.array(values)
    n = len(v)
    M = np.zeros(Nb)
    for k in range(0,Nb):
        idx = rng.integers(0,n,n)
        M[k] = np.median(v[idx])
    M = np.sort(M)
    i1 = int(Nb*(1-level)/2)
    i2 = Nb-1-i1
    return M[i1], M[i2]

# %% [markdown]
# ## 4. A plot
# Plot the mean wait against the rate, from 1 to 6 per hour, for visits of 10 minutes, with its uncertainty.

# %%
rng = np.random.default_rng(1)
R = np.linspace(1,6,11)
Nd = 250
W = np.zeros((len(R),Nd))
CI = np.zeros((len(R),2))
for i in range(0,len(R)):
    for j in range(0,Nd):
        W[i,j], _ = simulate_day(R[i],10,8,rng)
    CI[i,:] = bootstrap_interval(W[i,:],0.95,rng)

plt.figure(1)
plt.plot(R,np.median(W,1),'b-o')
plt.plot(R,CI[:,0],'r--')
plt.plot(R,CI[:,1],'r--')
plt.grid(True)
plt.xlabel('Rate [1/h]'); plt.ylabel('Mean wait [min]')
plt.legend(['Median','95% CI'])
plt.show()

# %% [markdown]
# ## 5. Advice
# In a paragraph, tell the clinic's manager what your plot shows, and what the model leaves out.

# %% [markdown]
# Figure 1 shows mean wait vs. arrival rate for an 8 h shift. The nominal
# capacity of the system is 6 patients/h. Below approx. 4 patients/h (67% load)
# the wait is under 10 min, above this it increases rapidly to approx. 20 min at
# full load. It is recommended to apply a safety factor of 1.5 and design for 4
# patients/h. Effects not modelled: variation in visit length (fixed at 10 min),
# changeover time between patients, doctor downtime, peak hours. All of these
# would increase the wait, so the results should be treated as a lower bound.
