# %% [markdown]
# # Joint tables and independence
#
# An invented student's solution.

# %% [markdown]
# ## What a joint distribution adds up to

# %%
import numpy as np
from scipy.integrate import dblquad

example = np.array([[0.1, 0.2, 0.1], [0.3, 0.1, 0.2]])
table_total = example.sum()
density_constant = 1 / dblquad(lambda y, x: x * y, 0, 1, 0, 1)[0]

# %% [markdown]
# ## The chain rule, both ways


# %%
def forward_factors(table):
    p = np.array(table)
    return [p[1].sum(), p[1, 1].sum() / p[1].sum(), p[1, 1, 1] / p[1, 1].sum()]


def backward_factors(table):
    return forward_factors(np.transpose(table))


def chain_product(table):
    return np.prod(forward_factors(table))


# %% [markdown]
# ## From a joint table to a conditional one


# %%
def x_given_y(joint):
    return np.array(joint) / np.sum(joint, axis=0)


# %% [markdown]
# ## Summing variables out


# %%
def marginal_x(joint):
    return [sum(row) for row in joint]


def marginal_y(joint):
    return [sum(column) for column in zip(*joint, strict=True)]


def lawn_table(cloudy, sprinkler, rain, wet):
    """The joint table, indexed by cloudy, sprinkler, rain and wet."""
    c, s, r, w = (np.stack([1 - np.array(p), p], axis=-1) for p in (cloudy, sprinkler, rain, wet))
    return np.einsum("c,cs,cr,srw->csrw", c, s, r, w)


def chance_of_wet(cloudy, sprinkler, rain, wet):
    return lawn_table(cloudy, sprinkler, rain, wet)[:, :, :, 1].sum()


# %% [markdown]
# ## Did it rain?

# %%
lawn = lawn_table(0.5, [0.5, 0.1], [0.2, 0.8], [[0, 0.9], [0.9, 0.99]])
rain_and_wet = lawn.sum(axis=(0, 1))
p_wet_given_rain = rain_and_wet[1, 1] / rain_and_wet[1].sum()
p_rain_given_wet = rain_and_wet[1, 1] / rain_and_wet[:, 1].sum()

# %% [markdown]
# ## Bayes' rule with background knowledge


# %%
def rain_given_wet_cloudy(cloudy, sprinkler, rain, wet):
    cloudy_and_wet = lawn_table(cloudy, sprinkler, rain, wet)[1, :, :, 1]
    return cloudy_and_wet[:, 1].sum() / cloudy_and_wet.sum()


# %% [markdown]
# ## Testing a table for independence


# %%
def is_independent(joint):
    product = np.outer(marginal_x(joint), marginal_y(joint))
    return np.all(np.abs(product - joint) < 1e-9)


product_independent = is_independent(np.outer(marginal_x(example), marginal_y(example)))

# %% [markdown]
# ## Several independent variables

# %%
p_three_high = (2 / 6) ** 3

bits = np.zeros((2, 2, 2))
for a, b in np.ndindex(2, 2):
    bits[a, b, a ^ b] = 1 / 4
xor_mutually_independent = np.allclose(bits, (1 / 2) ** 3)

# %% [markdown]
# ## Two causes of wet grass


# %%
def normalised(weights):
    return weights / weights.sum()


given_cloudy = normalised(lawn[1].sum(axis=-1))
given_wet = normalised(lawn[:, :, :, 1].sum(axis=0))
independent_given_cloudy = is_independent(given_cloudy)
independent_given_wet = is_independent(given_wet)
p_rain_given_wet_sprinkler = normalised(given_wet[1])[1]

# %% [markdown]
# ## Independent only on a condition


# %%
def both_given_a(table):
    return table[1][1][1] / np.sum(table[1])


def both_overall(table):
    return table[0][1][1] + table[1][1][1]


def conditionally_independent(table):
    return all(is_independent(normalised(layer)) for layer in np.array(table))


def unconditionally_independent(table):
    return is_independent(np.sum(table, axis=0))
