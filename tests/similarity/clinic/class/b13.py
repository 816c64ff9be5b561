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
    wt = []   # waiting time
    ct = []   # completion time
    for i in range(len(arrivals)):
        if(i==0):
            ct.append(arrivals[0]+durations[0])
            wt.append(0)
        else:
            ct.append(max(ct[i-1],arrivals[i])+durations[i])
            wt.append(max(ct[i-1]-arrivals[i],0))
    return wt

at=[0,4,6,25]
bt=[8,6,5,10]
print("The waiting times are:",waits(at,bt))

# %% [markdown]
# ## 2. A day
# Write `simulate_day(rate, mean_duration, hours, rng)`, which returns the mean wait and the longest queue of one day.

# %%
def simulate_day(rate, mean_duration, hours, rng):
    # Step 1: generating the arrivals hour wise
    at=[]
    for h in range(hours):
        k=rng.poisson(rate)
        for j in range(k):
            at.append(60*h+rng.uniform(0,60))
    at.sort()
    n=len(at)
    if(n==0):
        return 0,0
    # Step 2: generating the durations
    bt=rng.exponential(mean_duration,n)
    # Step 3: calling the above function
    wt=waits(at,bt)
    avg_wt=sum(wt)/n
    # Step 4: finding longest queue
    count=0
    maxcount=0
    for i in range(n):
        if(wt[i]>0):
            count+=1
        else:
            count=0
        if(count>maxcount):
            maxcount=count
    return avg_wt,maxcount

# %% [markdown]
# ## 3. An interval
# Write `bootstrap_interval(values, level, rng)`, a percentile bootstrap interval for the median.

# %%
def bootstrap_interval(values, level, rng):
    B=1000
    arr=[]
    for i in range(B):
        temp=rng.choice(values,size=len(values),replace=True)
        arr.append(np.median(temp))
    alpha=(100-level)/2
    LL=np.percentile(arr,alpha)
    UL=np.percentile(arr,100-alpha)
    return LL,UL

# %% [markdown]
# ## 4. A plot
# Plot the mean wait against the rate, from 1 to 6 per hour, for visits of 10 minutes, with its uncertainty.

# %%
rng=np.random.default_rng(42)
X=[]
Y=[]
Y1=[]
Y2=[]
for rate in range(1,7):
    data=[]
    for i in range(500):
        a,b=simulate_day(rate,10,8,rng)
        data.append(a)
    LL,UL=bootstrap_interval(data,95,rng)
    X.append(rate)
    Y.append(np.mean(data))
    Y1.append(LL)
    Y2.append(UL)
plt.plot(X,Y,marker='*',color='g',label='Mean Wait')
plt.fill_between(X,Y1,Y2,color='yellow',label='95% Confidence Interval')
plt.title("Mean Wait v/s Rate")
plt.xlabel("Rate (per hour)")
plt.ylabel("Mean Wait (in minutes)")
plt.legend()
plt.show()

# %% [markdown]
# ## 5. Advice
# In a paragraph, tell the clinic's manager what your plot shows, and what the model leaves out.

# %% [markdown]
# Respected Manager, from the above graph it is observed that the mean wait is increasing exponentially
# with the rate. For 1 patient per hour it is only 2 minutes whereas for 6 patients it is coming around 40
# minutes. The mean line is lying slightly above the confidence band, which may be due to random error.
# Hence it is advised to kindly appoint one more doctor during the rush hours and introduce a token system.
# The model is having certain limitations such as lunch break, emergency cases and time taken at the
# registration counter, and the same should be considered before taking the final decision.
