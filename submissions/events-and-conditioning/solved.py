# %% [markdown]
# # Events and conditioning
#
# An invented student's solution.

# %% [markdown]
# ## Probability as a frequency

# %%
from fractions import Fraction
from itertools import product

import numpy as np


def estimate_seven(n, rng):
    totals = rng.integers(1, 7, size=(n, 2)).sum(axis=1)
    return np.mean(totals == 7)


# %% [markdown]
# ## Two readings of probability

# %%
repeated_rolls = "frequency"
life_on_mars = "personal"

# %% [markdown]
# ## Events as sets


# %%
def p_event(outcomes, a):
    return len(a) / len(outcomes)


def p_complement(outcomes, a):
    return 1 - p_event(outcomes, a)


def p_either(outcomes, a, b):
    return p_event(outcomes, a | b)


def p_overlap(outcomes, a, b):
    return p_event(outcomes, a) + p_event(outcomes, b) - p_either(outcomes, a, b)


# %% [markdown]
# ## The addition rule


# %%
def addition_rule(p_a, p_b, p_a_and_b):
    return p_a + p_b - p_a_and_b


# %% [markdown]
# ## Even or high

# %%
rolls = set(product(range(1, 7), repeat=2))
even = {roll for roll in rolls if sum(roll) % 2 == 0}
high = {roll for roll in rolls if sum(roll) >= 7}

p_even = p_event(rolls, even)
p_high = p_event(rolls, high)
p_even_and_high = p_event(rolls, even & high)
p_even_or_high = addition_rule(p_even, p_high, p_even_and_high)

# %% [markdown]
# ## A total of two or three

# %%
p_two_or_three = sum(sum(roll) in (2, 3) for roll in rolls) / len(rolls)

# %% [markdown]
# ## Marginals of a table

# %%
# Rows are the child's qualification, and columns the parent's.
joint = np.array([[0.04, 0.01, 0], [0.06, 0.24, 0.05], [0.05, 0.3, 0.25]])
parent_marginal = joint.sum(axis=0)
child_marginal = joint.sum(axis=1)

# %% [markdown]
# ## Either one or the other

# %%
PRIMARY, HIGH_SCHOOL, DEGREE = range(3)


def either(parent, child):
    return addition_rule(parent_marginal[parent], child_marginal[child], joint[child, parent])


degree_or_degree = either(DEGREE, DEGREE)
primary_or_primary = either(PRIMARY, PRIMARY)
degree_or_primary = either(DEGREE, PRIMARY)

# %% [markdown]
# ## Conditioning on the parent

# %%
given_primary, given_high_school, given_degree = joint[DEGREE] / parent_marginal

# %% [markdown]
# ## Independent of a six?


# %%
def exactly(event):
    return Fraction(len(event), len(rolls))


def independent(a, b):
    return exactly(a & b) == exactly(a) * exactly(b)


first_six = {roll for roll in rolls if roll[0] == 6}
eight = {roll for roll in rolls if sum(roll) == 8}
with_second_six = independent(first_six, {roll for roll in rolls if roll[1] == 6})
with_sum_seven = independent(first_six, {roll for roll in rolls if sum(roll) == 7})
with_sum_eight = independent(first_six, eight)
p_eight_given_six = exactly(eight & first_six) / exactly(first_six)

# %% [markdown]
# ## The product rule


# %%
def product_rule(p_a_given_b, p_b):
    return p_a_given_b * p_b


# %% [markdown]
# ## Exclusive or independent

# %%
# Exclusive events have P(A and B) = 0, while independent ones have P(A) P(B) > 0.
exclusive_can_be_independent = False
independent_can_be_exclusive = False
