"""Greta Nakamura, an invented student."""

import math

import numpy as np


# ## Total probability

def total_probability(priors, likelihoods):
    return sum(p * l for p, l in zip(priors, likelihoods))


total_probability([0.15, 0.55, 0.30], [1/3, 6/11, 5/6])


# ## Bayes' rule over a partition

def posterior(priors, likelihoods):
    joint = np.array(priors) * np.array(likelihoods)
    return joint / joint.sum()


# ## A rare disease

prevalence = 1 / 100_000
p_positive = 0.99 * prevalence + 0.01 * (1 - prevalence)
p_ill = 0.99 * prevalence / p_positive
likely_ill = p_ill > 0.5
print(f"P(ill | positive) = {p_ill:.5f}")


better_test = (0.9, 1e-6)


# ## Is the Pope human?

argument_valid = False
p_human_no_aliens = 1
alien = 1e-6 * 1e-9
p_alien_rare_aliens = alien / (alien + (1 - 1e-9) / 6e9)


# ## Three headlines

flaw = "exposure-ignored"
risk_ratio = (400 / 5000) / (600 / 30000)


# ## Injured pirates

p_three, p_two, p_one, p_none = (math.comb(3, k) * (1/3)**k * (2/3)**(3 - k) for k in (3, 2, 1, 0))


# ## Stay or switch

p_stay = 1/3
p_switch = 2/3
best_strategy = "switch"


# ## Playing the game show

def simulate_stay(n, rng):
    car, pick = rng.integers(3, size=(2, n))
    return np.mean(car == pick)


def simulate_switch(n, rng):
    car, pick = rng.integers(3, size=(2, n))
    opened = np.where(car == pick, (pick + 1) % 3, 3 - car - pick)
    return np.mean(3 - pick - opened == car)


# ## A score for association

def association(both, a, b):
    return both / (a * b)


def log_association(both, a, b):
    return math.log(association(both, a, b))


# ## Which coin was it?

candidates = np.array([0.3, 0.5, 0.7])
coin_likelihoods = candidates**7 * (1 - candidates)**3
best_candidate = candidates[coin_likelihoods.argmax()]


import matplotlib.pyplot as plt

grid = np.linspace(0, 1, 50)
plt.figure(figsize=(6, 3.2), layout="constrained")
plt.plot(grid, grid**7 * (1 - grid)**3)
plt.xlabel("chance of heads")
plt.ylabel("likelihood")
plt.show()


# ## The likeliest coin

p_hat = "h/(h+t)"


# ## Fitting a normal

def mu_hat(data):
    return np.mean(data)


def sigma_hat(data):
    return np.std(data)
