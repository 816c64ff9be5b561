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
    waiting=[]
    total=0
    for x in range(0,len(arrivals)):
        w=total-arrivals[x]
        if w<0:
            w=0
        waiting.append(w)
        total=total+durations[x]
    return(waiting)

# %% [markdown]
# ## 2. A day
# Write `simulate_day(rate, mean_duration, hours, rng)`, which returns the mean wait and the longest queue of one day.

# %%
def simulate_day(rate, mean_duration, hours, rng):
    patients=rate*hours
    arrivals=sorted(np.random.randint(0,hours*60,patients))
    durations=[mean_duration]*patients
    waiting=waits(arrivals,durations)
    mean_wait=np.mean(waiting)
    longest_queue=max(waiting)/mean_duration
    return(mean_wait,longest_queue)

# %% [markdown]
# ## 3. An interval
# Write `bootstrap_interval(values, level, rng)`, a percentile bootstrap interval for the median.

# %%
def bootstrap_interval(values, level, rng):
    medians=[]
    for x in range(0,100):
        sample=np.random.choice(values,len(values))
        medians.append(np.median(sample))
    lower=np.percentile(values,(100-level)/2)
    upper=np.percentile(values,level+(100-level)/2)
    return(lower,upper)

# %% [markdown]
# ## 4. A plot
# Plot the mean wait against the rate, from 1 to 6 per hour, for visits of 10 minutes, with its uncertainty.

# %%
rng=0
day1=[simulate_day(1,10,8,rng)[0] for x in range(20)]
day2=[simulate_day(2,10,8,rng)[0] for x in range(20)]
day3=[simulate_day(3,10,8,rng)[0] for x in range(20)]
day4=[simulate_day(4,10,8,rng)[0] for x in range(20)]
day5=[simulate_day(5,10,8,rng)[0] for x in range(20)]
day6=[simulate_day(6,10,8,rng)[0] for x in range(20)]

means=[np.mean(day1),np.mean(day2),np.mean(day3),np.mean(day4),np.mean(day5),np.mean(day6)]
stds=[np.std(day1),np.std(day2),np.std(day3),np.std(day4),np.std(day5),np.std(day6)]
plt.bar([1,2,3,4,5,6],means,yerr=stds)
plt.title("Clinic Waiting Times")
plt.xlabel("Rate")
plt.ylabel("Wait")
plt.show()
print(bootstrap_interval(day6,95,rng))

# %% [markdown]
# ## 5. Advice
# In a paragraph, tell the clinic's manager what your plot shows, and what the model leaves out.

# %% [markdown]
# From the bar chart we can see that there is basically no wait for rates 1 to 4 and then it gets bigger at 5 and is the biggest at 6. The uncertainty is also the biggest at 6. It changes a bit every time I run it. My advice is to not have more than 5 patients in an hour. The model leaves out the age of the patients and what is wrong with them, which could effect how long they take.
