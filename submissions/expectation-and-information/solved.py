# %% [markdown]
# # Expectation and information
#
# An invented student's solution.

# %% [markdown]
# ## Expected values

# %%
import math

import numpy as np
from scipy import integrate, stats


def mean_of_y(joint, y_values):
    return np.sum(joint, axis=0) @ y_values


def mean_of_g(joint, y_values, g):
    return mean_of_y(joint, [g(y) for y in y_values])


def density_mean(density, low, high):
    return integrate.quad(lambda x: x * density(x), low, high)[0]


# %% [markdown]
# ## Spread about the mean


# %%
def variance_of_y(joint, y_values):
    return mean_of_g(joint, y_values, lambda y: y**2) - mean_of_y(joint, y_values) ** 2


def density_variance(density, low, high):
    mean = density_mean(density, low, high)
    xs = np.linspace(low, 20 if high == math.inf else high, 2001)
    return integrate.trapezoid([(x - mean) ** 2 * density(x) for x in xs], xs)


# %% [markdown]
# ## Covariance and correlation from a table


# %%
def covariance_xy(joint, x_values, y_values):
    mean_of_product = np.sum(np.outer(x_values, y_values) * joint)
    return mean_of_product - mean_of_y(np.transpose(joint), x_values) * mean_of_y(joint, y_values)


def correlation_xy(joint, x_values, y_values):
    variances = variance_of_y(np.transpose(joint), x_values) * variance_of_y(joint, y_values)
    return covariance_xy(joint, x_values, y_values) / math.sqrt(variances)


# %% [markdown]
# ## Rules for means and variances

# %%
mean_x, var_x = 2, 4
mean_y, var_y = 3, 9
e_sum = mean_x + mean_y
e_scaled = 3 * mean_x
e_product = mean_x * mean_y
var_affine = 3**2 * var_x
var_sum = var_x + var_y

# %% [markdown]
# ## A mean of means


# %%
def conditional_means(joint, y_values):
    return [np.average(y_values, weights=row) for row in joint]


def mean_of_means(joint, y_values):
    return np.sum(joint, axis=1) @ conditional_means(joint, y_values)


# %% [markdown]
# ## Variance within and between


# %%
def variance_within(joint, y_values):
    return sum(sum(row) * variance_of_y([np.divide(row, sum(row))], y_values) for row in joint)


def variance_between(joint, y_values):
    return variance_of_y(np.transpose(joint), conditional_means(joint, y_values))


def total_variance(joint, y_values):
    return variance_within(joint, y_values) + variance_between(joint, y_values)


# %% [markdown]
# ## Four tasks

# %%
known_coin_task = "probability"
unknown_coin_task = "estimation"
symptoms_task = "structure-learning"
heights_task = "parameter-learning"

# %% [markdown]
# ## Monty Hall by Bayes' rule

# %%
door_likelihoods = []
for car in (1, 2, 3):
    may_open = {2, 3} - {car}
    door_likelihoods.append((3 in may_open) / len(may_open))

p_opens_3 = sum(likelihood / 3 for likelihood in door_likelihoods)
door_posterior = [likelihood / 3 / p_opens_3 for likelihood in door_likelihoods]
best_move = "switch" if door_posterior[1] > door_posterior[0] else "stay"

# %% [markdown]
# ## Entropy of one variable


# %%
def entropy_bits(pmf):
    return -sum(p * math.log2(p) for p in pmf if p > 0)


def uniform_entropy(count):
    return entropy_bits([1 / count] * count)


lopsided_entropy = entropy_bits([1, 0, 0, 0])

# %% [markdown]
# ## Joint and conditional entropy


# %%
def joint_entropy(joint):
    return stats.entropy(np.ravel(joint), base=2)


def entropy_x_given_y(joint):
    return joint_entropy(joint) - entropy_bits(np.sum(joint, axis=0))


def entropy_y_given_x(joint):
    return entropy_x_given_y(np.transpose(joint))


# %% [markdown]
# ## The chain rule for entropy


# %%
def entropy_of_three(table):
    return joint_entropy(table)


def entropy_terms(table):
    h_a = entropy_bits(np.sum(table, axis=(1, 2)))
    h_ab = joint_entropy(np.sum(table, axis=2))
    return [h_a, h_ab - h_a, entropy_of_three(table) - h_ab]


# %% [markdown]
# ## Mutual information


# %%
def mutual_information(joint):
    return entropy_bits(np.sum(joint, axis=1)) - entropy_x_given_y(joint)


example = np.array([[0.1, 0.2, 0.1], [0.3, 0.1, 0.2]])
product_information = mutual_information(np.outer(example.sum(axis=1), example.sum(axis=0)))

# %% [markdown]
# ## Setting up a chi-square test

# %%
poll = np.array([[200, 150, 50], [250, 300, 50]])
null_hypothesis = "independent"
degrees_of_freedom = (poll.shape[0] - 1) * (poll.shape[1] - 1)
expected_counts = np.outer(poll.sum(axis=1), poll.sum(axis=0)) / poll.sum()

# %% [markdown]
# ## The chi-square statistic


# %%
def chi_square_terms(observed):
    expected = stats.contingency.expected_freq(observed)
    return (observed - expected) ** 2 / expected


def chi_square_statistic(observed):
    return stats.chi2_contingency(observed, correction=False).statistic


# %% [markdown]
# ## From statistic to decision

# %%
p_value = stats.chi2.sf(chi_square_statistic(poll), degrees_of_freedom)
reject_independence = p_value < 0.05
