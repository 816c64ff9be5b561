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
    """
    Work out how long each patient sits in the waiting room.

    arrivals  : arrival times in minutes after opening (in order)
    durations : length of each consultation in minutes
    """
    waiting_times = []
    previous_patient_leaves = 0.0

    for arrival_time, consultation_length in zip(arrivals, durations):
        # If the previous patient has already gone this comes out negative,
        # and you can't wait a negative amount of time, so I cap it at zero.
        time_waited = max(previous_patient_leaves - arrival_time, 0.0)
        waiting_times.append(time_waited)
        previous_patient_leaves = arrival_time + time_waited + consultation_length

    return np.array(waiting_times)


# Checked on paper first: I expect 0, 8, 11, 0
waits([0, 2, 4, 40], [10, 5, 5, 10])

# %% [markdown]
# ## 2. A day
# Write `simulate_day(rate, mean_duration, hours, rng)`, which returns the mean wait and the longest queue of one day.

# %%
def simulate_day(rate, mean_duration, hours, rng):
    """
    Simulate one day. I assume the doors shut after `hours` but that anybody
    already inside is still seen. The queue does not include the person who is
    with the doctor.
    """
    closing_time = hours * 60
    average_gap = 60 / rate

    arrival_times = []
    clock = 0
    while True:
        clock = clock + rng.exponential(average_gap)
        if clock > closing_time:
            break
        arrival_times.append(clock)

    # Very occasionally nobody comes at all
    if not arrival_times:
        return 0.0, 0

    arrival_times = np.array(arrival_times)
    consultation_lengths = rng.exponential(mean_duration, size=len(arrival_times))
    waiting_times = waits(arrival_times, consultation_lengths)
    called_in = arrival_times + waiting_times

    # The queue can only grow when someone walks in, so I only check those moments
    queue_lengths = []
    for moment in arrival_times:
        arrived_so_far = np.sum(arrival_times <= moment)
        called_so_far = np.sum(called_in <= moment)
        queue_lengths.append(arrived_so_far - called_so_far)

    return waiting_times.mean(), max(queue_lengths)

# %% [markdown]
# ## 3. An interval
# Write `bootstrap_interval(values, level, rng)`, a percentile bootstrap interval for the median.

# %%
def bootstrap_interval(values, level, rng):
    """Percentile bootstrap for the median. Give level as a proportion, e.g. 0.95."""
    number_of_resamples = 5000
    resampled_medians = np.zeros(number_of_resamples)

    for repeat in range(number_of_resamples):
        # It has to be with replacement or the median would be identical every time
        resample = rng.choice(values, size=len(values), replace=True)
        resampled_medians[repeat] = np.median(resample)

    percent_in_each_tail = 100 * (1 - level) / 2
    lower_limit = np.percentile(resampled_medians, percent_in_each_tail)
    upper_limit = np.percentile(resampled_medians, 100 - percent_in_each_tail)
    return lower_limit, upper_limit

# %% [markdown]
# ## 4. A plot
# Plot the mean wait against the rate, from 1 to 6 per hour, for visits of 10 minutes, with its uncertainty.

# %%
rng = np.random.default_rng(2024)
arrival_rates = np.arange(1, 6.5, 0.5)
replicates = 250  # roughly a year of working days

typical_wait, bar_below, bar_above = [], [], []
plt.figure(figsize=(8, 5))

for arrival_rate in arrival_rates:
    one_year = [simulate_day(arrival_rate, 10, 8, rng)[0] for _ in range(replicates)]
    lower_limit, upper_limit = bootstrap_interval(one_year, 0.95, rng)
    centre = np.median(one_year)
    typical_wait.append(centre)
    # errorbar wants distances from the point, not the limits themselves
    bar_below.append(centre - lower_limit)
    bar_above.append(upper_limit - centre)
    plt.scatter([arrival_rate] * replicates, one_year, s=5, color="lightgrey")

plt.errorbar(arrival_rates, typical_wait, yerr=[bar_below, bar_above],
             fmt="o-", color="darkgreen", capsize=4, label="Median day (95% CI)")
plt.xlabel("Arrival rate (patients per hour)")
plt.ylabel("Mean wait over the day (minutes)")
plt.title("Figure 1. Effect of arrival rate on waiting time (n = 250 days per rate)")
plt.legend()
plt.show()

# %% [markdown]
# ## 5. Advice
# In a paragraph, tell the clinic's manager what your plot shows, and what the model leaves out.

# %% [markdown]
# I simulated 250 eight-hour days at each arrival rate (Figure 1), where each
# grey dot is one day and the green line is the typical day. You might expect
# that a doctor who takes ten minutes per patient could comfortably see six an
# hour, and that is what I expected too, but at that rate patients typically
# wait more than half an hour. This is because people arrive in clumps, and time
# the doctor spends idle in a quiet spell cannot be saved up for later. Please
# note that the error bars only show how precisely I have estimated the typical
# day; individual days vary far more, and the worst have average waits of well
# over an hour. I would therefore suggest planning for no more than four
# patients an hour. There are several limitations, however. The doctor in my
# model never eats, writes notes or gets tired, nobody gives up and goes home,
# and a person with chest pain waits behind a person with a cold. Patients also
# arrive independently, which would not be true of families or during a flu
# outbreak. It would be worth recording real arrival times for a couple of weeks
# before making any staffing decisions.
