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
    end = 0
    for a, d in zip(arrivals, durations):
        begin = max(a, end)
        res.append(begin - a)
        end = begin + d
    return res

# %% [markdown]
# ## 2. A day
# Write `simulate_day(rate, mean_duration, hours, rng)`, which returns the mean wait and the longest queue of one day.

# %%
from collections import deque

def simulate_day(rate, mean_duration, hours, rng):
    T = hours * 60  # unit: min
    arr_list, dur_list = [], []
    now = rng.exponential(60 / rate)
    while now <= T:
        arr_list.append(now)
        dur_list.append(rng.exponential(mean_duration))
        now += rng.exponential(60 / rate)
    if not arr_list:  # no patient come
        return 0, 0
    wait_list = waits(arr_list, dur_list)

    q = deque()  # save the begin time of people who is waiting
    max_len = 0
    for a, w in zip(arr_list, wait_list):
        q.append(a + w)
        while q and q[0] <= a:
            q.popleft()
        max_len = max(max_len, len(q))
    return np.mean(wait_list), max_len

# %% [markdown]
# ## 3. An interval
# Write `bootstrap_interval(values, level, rng)`, a percentile bootstrap interval for the median.

# %%
def bootstrap_interval(values, level, rng):
    data = np.array(values)
    n = len(data)
    med_list = []
    for _ in range(2000):
        idx = rng.integers(0, n, n)
        med_list.append(np.median(data[idx]))
    med_list.sort()
    k = int(2000 * (1 - level) / 2)
    return med_list[k], med_list[-k - 1]

# %% [markdown]
# ## 4. A plot
# Plot the mean wait against the rate, from 1 to 6 per hour, for visits of 10 minutes, with its uncertainty.

# %%
rng = np.random.default_rng(666)
x_list = [1, 2, 3, 4, 5, 6]
y_list, low_list, high_list = [], [], []
for x in x_list:
    tmp = [simulate_day(x, 10, 8, rng)[0] for _ in range(300)]
    low, high = bootstrap_interval(tmp, 0.95, rng)
    y_list.append(np.median(tmp))
    low_list.append(low)
    high_list.append(high)
    print("rate=%d, wait=%.2f, [%.2f, %.2f]" % (x, y_list[-1], low, high))

plt.figure(dpi=120)
plt.plot(x_list, y_list, 's-')
plt.fill_between(x_list, low_list, high_list, alpha=0.2)
plt.xlabel('rate/(person/h)')
plt.ylabel('wait time/min')
plt.grid(True)
plt.show()

# %% [markdown]
# ## 5. Advice
# In a paragraph, tell the clinic's manager what your plot shows, and what the model leaves out.

# %% [markdown]
# As shown in the figure, with the increase of rate, the waiting time shows a rising trend. When rate
# is less than 3, it rise slowly. When rate is more than 4, it rise rapidly, and the confidence
# interval also become larger. So I suggest the clinic can use online appointment to control the
# patient number within 4 per hour. However, this model still has some shortcomings. Firstly, it does
# not consider the peak period. Secondly, doctor cannot work 8 hours without rest. Thirdly, some
# patient will go to do blood test and come back to queue again. In summary, the result is only for
# reference.
