# %% [markdown]
# # Random variables
#
# An invented student's solution.

# %% [markdown]
# ## The outcomes of two tosses

# %%
import itertools
import math

import numpy as np
from scipy import integrate, stats

toss_outcomes = ["".join(tosses) for tosses in itertools.product("HT", repeat=2)]
first_is_head = {outcome for outcome in toss_outcomes if outcome[0] == "H"}
p_first_head = len(first_is_head) / len(toss_outcomes)

# %% [markdown]
# ## Is it an event space?


# %%
def is_event_space(outcomes, family):
    everything = frozenset(outcomes)
    events = {frozenset(event) for event in family}
    return (
        frozenset() in events
        and all(everything - event in events for event in events)
        and all(a | b in events for a in events for b in events)
    )


three_sets_valid = is_event_space(toss_outcomes, [[], ["HH", "HT"], toss_outcomes])

# %% [markdown]
# ## From the axioms to overlapping events

# %% [markdown]
# **Your answer (`union_derivation`):**
#
# The events $A$ and $B \setminus A$ share no outcome and together make $A \cup B$, so axiom 3 gives
# $P(A \cup B) = P(A) + P(B \setminus A)$. Likewise $B$ splits into the disjoint parts $A \cap B$
# and $B \setminus A$, so axiom 3 again gives $P(B \setminus A) = P(B) - P(A \cap B)$. Putting the
# second equation into the first, $P(A \cup B) = P(A) + P(B) - P(A \cap B)$.

# %%
p_some_head = 1 / 2 + 1 / 2 - 1 / 4

# %% [markdown]
# ## Conditioning by counting


# %%
def p_given(outcomes, a, b):
    return len(a & b) / len(b)


# %% [markdown]
# ## Seven urns

# %%
p_red_ball = sum(urn / 28 * urn / 8 for urn in range(1, 8))

# %% [markdown]
# ## A student picked at random


# %%
def p_grade(counts, column):
    return sum(row[column] for row in counts) / np.sum(counts)


def p_intelligence(counts, row):
    return sum(counts[row]) / np.sum(counts)


# %% [markdown]
# ## How many values?

# %%
tails_arity = len(range(100 + 1))

# %% [markdown]
# ## The rules of a mass function


# %%
def is_pmf(numbers):
    return min(numbers) >= 0 and abs(sum(numbers) - 1) <= 1e-9


def p_both_values(pmf, i, j):
    return pmf[i] if i == j else 0


def p_either_value(pmf, i, j):
    return pmf[i] + pmf[j] - p_both_values(pmf, i, j)


# %% [markdown]
# ## A die with any number of faces


# %%
def uniform_p(size):
    return 1 / size


def uniform_mean(size):
    return (size + 1) / 2


# %% [markdown]
# ## Every number of successes


# %%
def binomial_pmf(n, p):
    return stats.binom.pmf(range(n + 1), n, p)


# %% [markdown]
# ## The area under a decay curve


# %%
def decay_area(height, rate):
    return integrate.quad(lambda x: height * math.exp(-rate * x), 0, math.inf)[0]


def p_between(density, low, high):
    x = np.linspace(low, high, 1001)
    return integrate.trapezoid(density(x), x)


density_may_exceed_one = True

# %% [markdown]
# ## Cumulative probability


# %%
def binomial_cdf(v, n, p):
    return sum(chance for k, chance in enumerate(binomial_pmf(n, p)) if k <= v)


def decay_cdf(v, rate):
    return stats.expon.cdf(v, scale=1 / rate)


def decay_cdf_slope(v, rate):
    return np.where(v > 0, rate * np.exp(-rate * v), 0)


# %% [markdown]
# ## The density of heights


# %%
def normal_density(x, mean, sd):
    z = (x - mean) / sd
    return math.exp(-z * z / 2) / (sd * math.sqrt(2 * math.pi))


# %% [markdown]
# ## A normal density in any dimension


# %%
def mvn_density(x, mean, cov):
    return stats.multivariate_normal(mean, cov).pdf(x)
