# %% [markdown]
# # Base rates
#
# An invented student's solution.

# %% [markdown]
# ## Drawing a bell curve

# %%
from fractions import Fraction
from statistics import NormalDist

import matplotlib.pyplot as plt
import numpy as np

bell = NormalDist(5, 1)
xs = np.arange(1, 9, 0.05)

bell_plot = plt.figure()
plt.plot(xs, [bell.pdf(x) for x in xs])
plt.xlabel("measurement")
plt.ylabel("density")

bell_heights = [bell.pdf(x) for x in range(3, 8)]

# %% [markdown]
# ## One flip at a time


# %%
def p_fair_after_each(prior, bias, flips):
    belief, history = prior, []
    for flip in flips:
        fair = belief / 2
        biased = (1 - belief) * (bias if flip == "H" else 1 - bias)
        belief = fair / (fair + biased)
        history.append(belief)
    return history


# %% [markdown]
# ## Two estimates of one coin

# %%
heads, tosses = 7, 10
ada_estimate = heads / tosses
a, b = 10 + heads, 10 + tosses - heads
ben_estimate = a / (a + b)
school_with_prior = "bayesian"

# %% [markdown]
# ## A family of girls

# %%
p_all_girls = Fraction(1, 2) ** 5
p_all_girls_later = p_all_girls / Fraction(1, 2) ** 4

# %% [markdown]
# ## The parts of Bayes' rule

# %%
name_of_p_h = "prior"
name_of_p_e_given_h = "likelihood"
name_of_p_e = "evidence"
name_of_p_h_given_e = "posterior"
support_factor = 0.8 / 0.29

# %% [markdown]
# ## The witness and the cab

# %%
p_says_blue = 0.15 * 0.8 + (1 - 0.15) * (1 - 0.8)
p_blue = 0.15 * 0.8 / p_says_blue

# %% [markdown]
# ## More witnesses come forward


# %%
def p_blue_after(blue, reliability, say_blue, say_green):
    odds = blue / (1 - blue) * (reliability / (1 - reliability)) ** (say_blue - say_green)
    return odds / (1 + odds)


def p_blue_unanimous(blue, reliability, witnesses):
    return p_blue_after(blue, reliability, witnesses, 0)


def p_blue_after_two(blue, reliability):
    return p_blue_unanimous(blue, reliability, 2)


# %% [markdown]
# ## A positive drug test

# %%
users = 1000 * 0.005
true_positives = users * 0.99
false_positives = (1000 - users) * (1 - 0.99)
p_user = true_positives / (true_positives + false_positives)
