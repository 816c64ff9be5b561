# %% [markdown]
# # Bayes' rule and likelihood
#
# An invented student's solution.

# %%
import math
import statistics
from fractions import Fraction

import matplotlib.pyplot as plt
import numpy as np

# %% [markdown]
# ## Total probability

# %%
def total_probability(priors, likelihoods):
    return np.dot(priors, likelihoods)


print(total_probability([0.15, 0.55, 0.3], [1 / 3, 6 / 11, 5 / 6]))

# %% [markdown]
# ## Bayes' rule over a partition

# %%
def posterior(priors, likelihoods):
    return np.multiply(priors, likelihoods) / total_probability(priors, likelihoods)


print(posterior([0.15, 0.55, 0.3], [1 / 3, 6 / 11, 5 / 6]))

# %% [markdown]
# ## A rare disease

# %%
prevalence = 1 / 100_000
ill_or_healthy = [prevalence, 1 - prevalence]
p_positive = total_probability(ill_or_healthy, [0.99, 0.01])
p_ill, p_healthy = posterior(ill_or_healthy, [0.99, 0.01])
likely_ill = p_ill > p_healthy
better_test = (0.99, prevalence / 10)  # false alarms must be rarer than the disease

# %% [markdown]
# ## Is the Pope human?

# %%
pope_if_human_or_alien = [1 / 6e9, 1e-6]
argument_valid = False  # it confuses P(Pope | human) with P(human | Pope)
p_human_no_aliens = posterior([1, 0], pope_if_human_or_alien)[0]
p_alien_rare_aliens = posterior([1 - 1e-9, 1e-9], pope_if_human_or_alien)[1]

# %% [markdown]
# ## Three headlines

# %%
flaw = "exposure-ignored"
risk_ratio = (600 / 30000) / (400 / 5000)

# %% [markdown]
# **Your answer (`better_study`):**
#
# I would need to know how much time people spend at home, to compare fatal accidents per hour there and elsewhere.
# I would also compare people of like age and health, since the old and frail stay at home the most.

# %% [markdown]
# ## Injured pirates

# %%
injured = Fraction(11, 33)
p_none, p_one, p_two, p_three = (math.comb(3, k) * injured**k * (1 - injured) ** (3 - k) for k in range(4))

# %% [markdown]
# ## Stay or switch

# %%
p_stay = 1 / 3
p_switch = 1 - p_stay  # switching wins whenever the first pick was wrong
best_strategy = "switch" if p_switch > p_stay else "stay"

# %% [markdown]
# ## Playing the game show

# %%
def wins(switch, rng):
    car, pick = rng.integers(3), rng.integers(3)
    sheep = [door for door in range(3) if door not in (car, pick)]
    opened = rng.choice(sheep)
    if switch:
        pick = next(door for door in range(3) if door not in (pick, opened))
    return pick == car


def simulate_stay(n, rng):
    return sum(wins(False, rng) for _ in range(n)) / n


def simulate_switch(n, rng):
    return sum(wins(True, rng) for _ in range(n)) / n

# %% [markdown]
# ## A score for association

# %%
def association(p_a_and_b, p_a, p_b):
    return p_a_and_b / (p_a * p_b)


def log_association(p_a_and_b, p_a, p_b):
    return math.log(association(p_a_and_b, p_a, p_b))


print(association(0.25, 0.3, 0.6), log_association(0.25, 0.3, 0.6))

# %% [markdown]
# ## Which coin was it?

# %%
def likelihood(p):
    return p**7 * (1 - p) ** 3


candidates = [0.3, 0.5, 0.7]
coin_likelihoods = [likelihood(p) for p in candidates]
best_candidate = max(candidates, key=likelihood)

chances = np.linspace(0, 1, 101)
likelihood_plot = plt.figure()
plt.plot(chances, likelihood(chances))
plt.plot(candidates, coin_likelihoods, "o")
plt.xlabel("chance of heads")
plt.ylabel("likelihood")

# %% [markdown]
# ## The likeliest coin

# %%
# The log-likelihood has the slope h/p - t/(1 - p), which is 0 where h(1 - p) = tp.
p_hat = "h / (h + t)"

# %% [markdown]
# ## Fitting a normal

# %%
def mu_hat(data):
    return statistics.mean(data)


def sigma_hat(data):
    return statistics.pstdev(data)


sample = [2, 4, 4, 4, 5, 5, 7, 9]
print(mu_hat(sample), sigma_hat(sample))
