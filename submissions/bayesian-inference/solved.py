# %% [markdown]
# # Bayesian inference
#
# An invented student's solution.

# %%
from itertools import permutations, product
from math import comb

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from scipy import integrate, stats

# %% [markdown]
# ## Shoulders, given height

# %%
body = pd.read_csv("body_measurements.csv")
widths = body.query("sex == 1 and 175 <= height < 180")["shoulder_width"]
men_in_slice = len(widths)
slice_mean_width = round(widths.mean(), 2)
p_40_to_43 = widths.between(40, 43).mean()

# %% [markdown]
# ## A glimpse of a card

# %%
ranks = ["A", *range(2, 11), "J", "Q", "K"]
deck = list(product(ranks, ["spades", "clubs", "hearts", "diamonds"]))


def p_ace_of_spades(possible):
    return possible.count(("A", "spades")) / len(possible)


p_no_peek = p_ace_of_spades(deck)
p_given_black_ace = p_ace_of_spades([(r, s) for r, s in deck if r == "A" and s in ("spades", "clubs")])
p_given_ace = p_ace_of_spades([(r, s) for r, s in deck if r == "A"])
p_given_spade = p_ace_of_spades([(r, s) for r, s in deck if s == "spades"])

# %% [markdown]
# ## Three ways to hear of an ace

# %%
deals = [(first[0], second[0]) for first, second in permutations(deck, 2)]


def p_blackjack(possible):
    return np.mean(["A" in deal and any(r in (10, "J", "Q", "K") for r in deal) for deal in possible])


p_given_first_ace = p_blackjack([deal for deal in deals if deal[0] == "A"])
p_given_at_least_one = p_blackjack([deal for deal in deals if "A" in deal])
p_given_exactly_one = p_blackjack([deal for deal in deals if deal.count("A") == 1])

# %% [markdown]
# ## Bayes' rule in words

# %% [markdown]
# **Your answer (`bayes_explanation`):**
#
# By definition P(R | W) = P(R and W) / P(W) and P(W | R) = P(R and W) / P(R), so if P(W) and P(R) are above 0,
# eliminating the joint probability gives P(R | W) = P(W | R) P(R) / P(W).
#
# With R for rain and W for a wet street, the prior P(R) is the share of rainy nights in the weather records, and
# the likelihood P(W | R) is how often I find the street still wet after such a night. The evidence
# P(W) = P(W | R) P(R) + P(W | not R) P(not R) also counts dry nights with a wet street, which I would get from the
# street cleaners' timetable, and the posterior P(R | W) is my belief in rain once I have looked outside.

# %% [markdown]
# ## The figure at the door

# %%
women, men = stats.norm(63.6, 2.8), stats.norm(69.2, 3)


def p_man_at(share_men, height):
    man = share_men * men.pdf(height)
    return man / (man + (1 - share_men) * women.pdf(height))


def p_man_under(share_men, height):
    man = share_men * men.cdf(height)
    return man / (man + (1 - share_men) * women.cdf(height))


def tipping_prior(height):
    return women.pdf(height) / (women.pdf(height) + men.pdf(height))


for share in [0.5, 0.7, 0.8, 0.9, 0.99, 1]:
    print(share, p_man_at(share, 63), p_man_under(share, 63))
print(tipping_prior(63))

# %% [markdown]
# ## A noisy line

# %%
p_send_1, flip_0, flip_1 = 0.4, 0.1, 0.05
p_send_0 = 1 - p_send_1
p_receive_1 = p_send_1 * (1 - flip_1) + p_send_0 * flip_0
p_sent_1_given_1 = p_send_1 * (1 - flip_1) / p_receive_1
p_sent_0_given_0 = p_send_0 * (1 - flip_0) / (1 - p_receive_1)
p_channel_error = p_send_0 * flip_0 + p_send_1 * flip_1

# %% [markdown]
# ## A red hand

# %%
p_red_hand = stats.hypergeom(52, 26, 5).sf(2)

# %% [markdown]
# ## One red card, roughly

# %%
red_share = np.arange(6) / 5
p_card_given_hand = red_share[3:].mean()
p_red_card = red_share.mean()
p_red_hand_rough = p_card_given_hand * (3 / 6) / p_red_card

# %% [markdown]
# ## One red card, exactly

# %%
red_count_pmf = [comb(26, k) * comb(26, 5 - k) / comb(52, 5) for k in range(6)]
joint = red_share * red_count_pmf
p_red_hand_exact = joint[3:].sum() / joint.sum()

# %% [markdown]
# ## One red card, by dealing

# %%
def simulate_red_hand(n, rng):
    decks = np.tile(np.arange(52) < 26, (n, 1))
    hands = rng.permuted(decks, axis=1)[:, :5]
    turned_red = hands[np.arange(n), rng.integers(5, size=n)]
    return (hands[turned_red].sum(axis=1) >= 3).mean()

# %% [markdown]
# ## Paying for a peek

# %%
fee, q, payout = 100, 2, 0.8
p_win = p_red_hand_exact  # the same for a black card, by symmetry
win_odds = p_win / (1 - p_win)
edge_per_dollar = payout * p_win - (1 - p_win)
best_bet = q * fee if edge_per_dollar > 0 else 0
expected_net = best_bet * edge_per_dollar - fee
break_even_q = 1 / edge_per_dollar
worth_playing = expected_net > 0

# %% [markdown]
# ## A few heads too many

# %%
p_data_if_fair = stats.binom.pmf(6, 10, 0.5)
belief = stats.beta(6 + 1, 4 + 1)
p_favours_heads_few = belief.sf(0.5)
if belief.cdf(0.55) - belief.cdf(0.45) >= 0.95:
    coin_verdict = "fair"
elif max(belief.cdf(0.5), belief.sf(0.5)) >= 0.95:
    coin_verdict = "biased"
else:
    coin_verdict = "undecided"

# %% [markdown]
# ## The posterior of a coin

# %%
grid = np.linspace(0, 1, 1001)


def coin_evidence(heads, tosses):
    return integrate.trapezoid(stats.binom.pmf(heads, tosses, grid), grid)


def coin_density(theta, heads, tosses):
    return stats.binom.pmf(heads, tosses, theta) / coin_evidence(heads, tosses)


def coin_mode(heads, tosses):
    return grid[np.argmax(coin_density(grid, heads, tosses))]


def coin_mean(heads, tosses):
    return integrate.trapezoid(grid * coin_density(grid, heads, tosses), grid)


print(coin_evidence(6, 10), coin_density(0.5, 6, 10), coin_mode(6, 10), coin_mean(6, 10))

# %% [markdown]
# ## More tosses, less doubt

# %%
beliefs = {n: stats.beta(n / 2 + 1, n / 2 + 1) for n in (10, 100, 1000)}

posteriors_plot = plt.figure()
for n, belief in beliefs.items():
    plt.plot(grid, belief.pdf(grid), label=f"{n} tosses")
plt.xlabel(r"$\theta$")
plt.ylabel("posterior density")
plt.legend()

posterior_sds = [belief.std() for belief in beliefs.values()]
p_within_005 = [belief.cdf(0.55) - belief.cdf(0.45) for belief in beliefs.values()]
ratio_048_051 = round(beliefs[100].pdf(0.48) / beliefs[100].pdf(0.51), 4)
ratio_0501_05 = round(beliefs[1000].pdf(0.501) / beliefs[1000].pdf(0.5), 4)

# %% [markdown]
# ## Far too many heads

# %%
belief = stats.beta(70 + 1, 30 + 1)
fair_to_biased = belief.pdf(0.5) / belief.pdf(0.7)
p_favours_heads_many = belief.sf(0.5)
