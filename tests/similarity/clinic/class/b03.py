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
    n = len(arrivals)
    espera = []
    fin = 0   # moment when the doctor finish with the anterior patient
    for i in range(n):
        if arrivals[i] >= fin:
            espera.append(0)
            fin = arrivals[i] + durations[i]
        else:
            espera.append(fin - arrivals[i])
            fin = fin + durations[i]
    return espera

# %% [markdown]
# ## 2. A day
# Write `simulate_day(rate, mean_duration, hours, rng)`, which returns the mean wait and the longest queue of one day.

# %%
def simulate_day(rate, mean_duration, hours, rng):
    n = rng.poisson(rate * hours)   # number of patients of the day
    if n == 0:
        return 0, 0
    llegadas = sorted(rng.uniform(0, hours * 60, n))
    duraciones = rng.exponential(mean_duration, n)
    espera = waits(llegadas, duraciones)

    # for each arrival I count the persons that are in the waiting room
    colas = []
    for t in llegadas:
        cont = 0
        for j in range(n):
            if llegadas[j] <= t and t < llegadas[j] + espera[j]:
                cont = cont + 1
        colas.append(cont)
    return sum(espera) / n, max(colas)

# %% [markdown]
# ## 3. An interval
# Write `bootstrap_interval(values, level, rng)`, a percentile bootstrap interval for the median.

# %%
def bootstrap_interval(values, level, rng):
    medianas = []
    for b in range(1000):
        muestra = rng.choice(values, len(values))
        medianas.append(np.median(muestra))
    alfa = 1 - level
    return np.quantile(medianas, alfa / 2), np.quantile(medianas, 1 - alfa / 2)

# %% [markdown]
# ## 4. A plot
# Plot the mean wait against the rate, from 1 to 6 per hour, for visits of 10 minutes, with its uncertainty.

# %%
rng = np.random.default_rng(123)
x = range(1, 7)
y = []
inf = []
sup = []
for r in x:
    datos = [simulate_day(r, 10, 8, rng)[0] for d in range(100)]
    ic = bootstrap_interval(datos, 0.95, rng)
    y.append(np.median(datos))
    inf.append(ic[0])
    sup.append(ic[1])

plt.plot(x, y, "b-o", label="wait")
plt.plot(x, inf, "r--", label="IC 95%")
plt.plot(x, sup, "r--")
plt.xlabel("Patients for hour")
plt.ylabel("Minutes of wait")
plt.legend()
plt.show()

# %% [markdown]
# ## 5. Advice
# In a paragraph, tell the clinic's manager what your plot shows, and what the model leaves out.

# %% [markdown]
# Dear manager, in the graphic we can observe that when arrive more patients the wait
# increases each time more fast. With 1 or 2 patients for hour practically there is no
# wait, but with 6 the people has to wait 30 minutes approximately. For this reason I
# recommend to contract other doctor if the demand is superior to 4 or 5 patients, always
# that the cost is reasonable. Is important to mention that the model is a simplification,
# because it does not have in account the urgencies, the rests of the doctor, or that in
# winter there are more persons sick.
