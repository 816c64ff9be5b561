# %% [markdown]
# # Deciding by height
#
# An invented student's solution.

# %%
import math
from statistics import NormalDist

import numpy as np
import pandas as pd
from scipy.integrate import quad
from scipy.optimize import brentq

women, men = NormalDist(63.6, 2.8), NormalDist(69.2, 3)

# %% [markdown]
# ## Five strangers

# %%
def p_man(height):
    return men.pdf(height) / (men.pdf(height) + women.pdf(height))


chances = [p_man(height) for height in [60, 64, 66, 68, 73]]
stranger_labels = ["man" if p > 0.5 else "woman" for p in chances]
stranger_confidence = [max(p, 1 - p) for p in chances]

# %% [markdown]
# ## What the height game is worth

# %%
win, stake = 50, 100


def better_bet(height):
    """The expected gain of betting on the likelier sex, weighted by the density of the height."""
    man, woman = men.pdf(height) / 2, women.pdf(height) / 2
    return win * max(man, woman) - stake * min(man, woman)


gain_blind = (win - stake) / 2
gain_always_bet = round(quad(better_bet, 45, 90)[0], 2)
gain_best = round(quad(lambda height: max(better_bet(height), 0), 45, 90)[0], 2)

# %% [markdown]
# ## Playing the height game

# %%
def height_strategy(height):
    break_even = stake / (stake + win)
    p = p_man(height)
    if p > break_even:
        return "man"
    if 1 - p > break_even:
        return "woman"
    return "pass"


def draw_people(n, rng):
    for _ in range(n):
        sex, heights = ("man", men) if rng.random() < 0.5 else ("woman", women)
        yield sex, rng.normal(heights.mean, heights.stdev)


def gain(move, sex):
    if move == "pass":
        return 0
    return win if move == sex else -stake


def simulate_gain(n, rng):
    return sum(gain(height_strategy(height), sex) for sex, height in draw_people(n, rng)) / n


def simulate_pass_rate(n, rng):
    return sum(height_strategy(height) == "pass" for _, height in draw_people(n, rng)) / n


rounds = pd.DataFrame(draw_people(10, np.random.default_rng(1)), columns=["sex", "height"])
rounds["my move"] = np.where(rounds["height"] > 66, "man", "woman")
rounds["its move"] = rounds["height"].map(height_strategy)
rounds["my gain"] = list(map(gain, rounds["my move"], rounds["sex"]))
rounds["its gain"] = list(map(gain, rounds["its move"], rounds["sex"]))
print(rounds.round(1))

# %% [markdown]
# **Your answer (`game_report`):**
#
# My first idea was to bet in every round, on "man" above 66 inches and otherwise on "woman".
#
# | height | sex | my move | my gain | its move | its gain |
# |---|---|---|---|---|---|
# | 65.9 | woman | woman | 50 | pass | 0 |
# | 65.3 | man | woman | -100 | woman | -100 |
# | 70.5 | man | man | 50 | man | 50 |
# | 65.2 | woman | woman | 50 | woman | 50 |
# | 64.4 | woman | woman | 50 | woman | 50 |
# | 65.1 | woman | woman | 50 | woman | 50 |
# | 68.7 | man | man | 50 | man | 50 |
# | 71.0 | man | man | 50 | man | 50 |
# | 68.3 | man | man | 50 | man | 50 |
# | 68.4 | man | man | 50 | man | 50 |
#
# I gained 350 dollars to its 300, but only by luck in the first round. It passes from about 65.4 to 67.4 inches,
# where neither sex has a probability above 2/3 and so both bets lose on average. The rounds are independent and it
# makes the move with the highest expected gain at every height, so no other strategy can average more.

# %% [markdown]
# ## The shape of the height curves

# %%
height_family = "normal"

# %% [markdown]
# ## Reading a bell curve

# %%
# Read from the plot: each peak, and where the curve has fallen to 60% of it.
men_mean, women_mean = 69, 63.5
men_sd, women_sd = 72.2 - men_mean, 66.4 - women_mean
men_variance, women_variance = men_sd**2, women_sd**2


def relative_error(guess, value):
    return abs(guess - value) / value


# The exact parameters are known from the earlier exercises.
men_mean_error = relative_error(69.5, men.mean)
men_sd_error = relative_error(3, men.stdev)
women_mean_error = relative_error(63.6, women.mean)
women_sd_error = relative_error(3, women.stdev)

# %% [markdown]
# ## A band of short people

# %%
def share(heights, low, high):
    return heights.cdf(high) - heights.cdf(low)


p_short_women = share(women, 57, 62)
p_short_men = share(men, 57, 62)

# %% [markdown]
# ## A band of tall people

# %%
p_tall_men = share(men, 71, 75)
p_tall_women = share(women, 71, 75)

# %% [markdown]
# ## Normal areas from the error function

# %%
def p_between(low, high, mean, sd):
    scale = sd * math.sqrt(2)
    return (math.erf((high - mean) / scale) - math.erf((low - mean) / scale)) / 2


for band in [(57, 62), (71, 75)]:
    print(band, p_between(*band, 63.6, 2.8), p_between(*band, 69.2, 3))

# %% [markdown]
# ## How common is one height?

# %%
p_62_if_woman = share(women, 61.75, 62.25)
p_62_if_man = share(men, 61.75, 62.25)

# %% [markdown]
# ## A short stranger

# %%
# The equal priors cancel.
p_woman_if_62 = round(p_62_if_woman / (p_62_if_woman + p_62_if_man), 4)
p_man_if_62 = 1 - p_woman_if_62

# %% [markdown]
# ## A taller stranger

# %%
p_68_if_man, p_68_if_woman = share(men, 67.75, 68.25), share(women, 67.75, 68.25)
p_man_if_68 = p_68_if_man / (p_68_if_man + p_68_if_woman)
p_woman_if_68 = 1 - p_man_if_68

# %% [markdown]
# ## Where to draw the line

# %%
posterior_cutoff = 1 / 2
decision_boundary = round(brentq(lambda height: p_man(height) - posterior_cutoff, 50, 85), 3)

# %% [markdown]
# ## From probability to odds

# %%
odds_man = p_man_if_68 / (1 - p_man_if_68)
odds_woman = 1 / odds_man
