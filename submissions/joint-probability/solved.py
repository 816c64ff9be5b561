# %% [markdown]
# # Joint probability
#
# An invented student's solution.

# %% [markdown]
# ## Narrowing down a card

# %%
from fractions import Fraction
from itertools import combinations, product

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from scipy import integrate, stats

ranks = ["A", *range(2, 11), "J", "Q", "K"]
deck = list(product(ranks, ["clubs", "spades", "hearts", "diamonds"]))


def chance(event, outcomes=deck):
    return Fraction(sum(1 for outcome in outcomes if event(outcome)), len(outcomes))


def black(card):
    return card[1] in ("clubs", "spades")


def red(card):
    return not black(card)


def multiple_of(k, card):
    return isinstance(card[0], int) and card[0] % k == 0


p_black = chance(black)
p_div3 = chance(lambda c: multiple_of(3, c))
p_black_div3 = chance(lambda c: black(c) and multiple_of(3, c))
p_black_div3_even = chance(lambda c: black(c) and multiple_of(3, c) and multiple_of(2, c))

# %% [markdown]
# ## Men in a rectangle

# %%
men = pd.read_csv("body_measurements.csv").query("sex == 1")
fits = men.height.between(182, 186) & men.shoulder_width.between(40, 43)
jacket_count = fits.sum()
jacket_fraction = fits.mean()

pairs = men[["height", "shoulder_width"]]
model = stats.multivariate_normal(pairs.mean(), pairs.cov())
p_fitted, _ = integrate.dblquad(lambda w, h: model.pdf([h, w]), 182, 186, 40, 43)

# %% [markdown]
# ## The ace of diamonds

# %%
p_ace = chance(lambda c: c[0] == "A")
p_diamond = chance(lambda c: c[1] == "diamonds")
p_ace_diamond = chance(lambda c: c == ("A", "diamonds"))
p_ace_red_diamond = chance(lambda c: c == ("A", "diamonds") and red(c))
red_diamond_independent = chance(lambda c: red(c) and c[1] == "diamonds") == chance(red) * p_diamond

# %% [markdown]
# ## Three kinds of relation

# %%
income_tax = "determined"
speed_energy = "determined"
height_shoulder = "correlated"
postcode_flavour = "independent"

# %% [markdown]
# ## Slicing by height

# %%
edges = np.arange(160, 200, 5)
slices = men.groupby(pd.cut(men.height, edges, right=False), observed=False).shoulder_width
slice_counts = slices.size()
slice_means = slices.mean()
slice_sds = slices.std()

slice_histograms, axes = plt.subplots(2, 4, figsize=(12, 5), sharex=True)
for ax, (heights, widths) in zip(axes.flat, slices, strict=False):
    ax.hist(widths, bins=8)
    ax.set_title(f"{heights} cm")
axes.flat[-1].axis("off")

slice_trend_plot, ax = plt.subplots()
ax.errorbar((edges[:-1] + edges[1:]) / 2, slice_means, yerr=slice_sds, fmt="o-")
ax.set(xlabel="height (cm)", ylabel="mean shoulder width (cm)")

# %% [markdown]
# ## A line through the cloud

# %%
line = stats.linregress(men.height, men.shoulder_width)
width_slope = line.slope
width_intercept = line.intercept
height_width_correlation = line.rvalue

# %% [markdown]
# ## Correlation and association

# %% [markdown]
# **Your answer (`hunch_study`):**
#
# She should take a large random sample of adults and record height, income and genotype, with
# likely confounders such as sex, age and family background. For strokes she should record age,
# body mass index and cholesterol, and follow people for some years to see who has one.
#
# Height and income are both numbers, so "correlation" suits the first hunch; having a stroke and
# carrying a variant are categories, so "association" suits the other two. If the data bear her
# out, she may say that one quantity helps to predict the other, but not that it causes it, since a
# third factor may drive both.

# %% [markdown]
# ## A red five

# %%
p_red_five = chance(lambda c: red(c) and c[0] == 5)

# %% [markdown]
# ## Red and a heart

# %%
hearts = [card for card in deck if card[1] == "hearts"]
p_red_and_heart = chance(lambda c: red(c) and c in hearts)
p_red_given_heart = chance(red, hearts)

# %% [markdown]
# ## One of each colour

# %%
hands = list(combinations(deck, 2))


def mixed(hand):
    return red(hand[0]) != red(hand[1])


p_mixed = chance(mixed, hands)

# %% [markdown]
# ## A card from each of two decks

# %%
p_mixed_two_decks = chance(mixed, list(product(deck, deck)))

# %% [markdown]
# ## Dealt a blackjack


# %%
def blackjack(hand):
    held = {rank for rank, suit in hand}
    return "A" in held and bool(held & {10, "J", "Q", "K"})


p_blackjack = chance(blackjack, hands)

# %% [markdown]
# ## A blackjack in two colours

# %%
p_mixed_blackjack = chance(lambda hand: blackjack(hand) and mixed(hand), hands)
blackjack_times_mixed = p_blackjack * p_mixed
blackjack_mixed_independent = p_mixed_blackjack == blackjack_times_mixed

# %% [markdown]
# ## Integrating a variable out


# %%
def height_density(height):
    # The model puts next to nothing outside these widths.
    return integrate.quad(lambda w: model.pdf([height, w]), 20, 60)[0]


def p_height(low, high):
    marginal = stats.norm(men.height.mean(), men.height.std())
    return marginal.cdf(high) - marginal.cdf(low)


def p_shoulder(low, high):
    marginal = stats.norm(men.shoulder_width.mean(), men.shoulder_width.std())
    return marginal.cdf(high) - marginal.cdf(low)


print(height_density(180), p_height(182, 186), p_shoulder(40, 43))
