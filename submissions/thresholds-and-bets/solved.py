# %% [markdown]
# # Thresholds and bets
#
# An invented student's solution.

# %%
import matplotlib.pyplot as plt
import numpy as np
from scipy.optimize import brentq, minimize_scalar
from scipy.stats import norm

women, men = norm(63.6, 2.8), norm(69.2, 3)

# %% [markdown]
# ## Odds for and odds against

# %%
p = np.linspace(0.01, 0.99, 99)
log_log_slope, _ = np.polyfit(np.log((1 - p) / p), np.log(p / (1 - p)), 1)

# %% [markdown]
# ## Odds and log-odds by height

# %%
def odds_of_woman(height):
    return women.pdf(height) / men.pdf(height)


woman_odds = odds_of_woman([60, 64, 68, 72])
woman_log_odds = np.log(woman_odds)

x = np.linspace(60, 75)
odds_plot, (top, bottom) = plt.subplots(2, 1, sharex=True)
top.plot(x, odds_of_woman(x))
top.set_ylabel("odds of a woman")
bottom.plot(x, np.log(odds_of_woman(x)))
bottom.axhline(0, color="grey", linestyle=":")
bottom.set(xlabel="height (inches)", ylabel="log-odds")

zero_crossing = brentq(lambda height: np.log(odds_of_woman(height)), 60, 75)

# %% [markdown]
# **Your answer (`zero_crossing_meaning`):**
#
# Log-odds of 0 are odds of 1, so a person of that height is as likely to be a man as a woman. The two densities
# cross there, and my best guess changes from "woman" to "man".

# %% [markdown]
# ## Two ways to be wrong

# %%
def total_error(u):
    return women.sf(u) + men.cdf(u)


thresholds = [62, 64, 66, 68, 70]
women_error = women.sf(thresholds)
men_error = men.cdf(thresholds)
summed_errors = women_error + men_error

u = np.arange(55, 80.5, 0.5)
error_plot, ax = plt.subplots()
ax.plot(u, women.sf(u), label="women called men")
ax.plot(u, men.cdf(u), label="men called women")
ax.plot(u, total_error(u), "k--", label="sum")
ax.set(xlabel="threshold (inches)", ylabel="share misjudged")
ax.legend()

best = minimize_scalar(total_error, bounds=(55, 80), method="bounded")
best_height_threshold, min_total = best.x, best.fun

# %% [markdown]
# ## Why the best threshold is the crossing

# %%
density_at_minimum = women.pdf(best_height_threshold)

# %% [markdown]
# **Your answer (`threshold_proof`):**
#
# The rule misjudges the women above $u$ and the men below it, so
# $E(u) = \int_u^\infty f_w(x)\,dx + \int_{-\infty}^u f_m(x)\,dx$. Both densities are continuous, so the fundamental
# theorem of calculus gives $E'(u) = f_m(u) - f_w(u)$. This is negative to the left of the crossing and positive to
# its right, so $E$ falls all the way to the crossing and rises after it, which makes it the minimum over the range.

# %% [markdown]
# ## Reading a noisy voltage

# %%
zero, one = norm(0, 0.2), norm(1, 0.3)
best_voltage_threshold = brentq(lambda v: zero.pdf(v) - one.pdf(v), 0, 1)
p_bit_error = (zero.sf(best_voltage_threshold) + one.cdf(best_voltage_threshold)) / 2

# %% [markdown]
# ## A customer in a clothes shop

# %%
def share_near(heights, middle):
    return heights.cdf(middle + 0.25) - heights.cdf(middle - 0.25)


men_in_size = 1000 * share_near(men, 68)
women_in_size = 9000 * share_near(women, 68)
p_customer_man = men_in_size / (men_in_size + women_in_size)
odds_customer_woman = women_in_size / men_in_size

# %% [markdown]
# ## The same height in four crowds

# %%
def p_man_near_64(share_men):
    man = share_men * share_near(men, 64)
    return man / (man + (1 - share_men) * share_near(women, 64))


p_woman_equal = 1 - p_man_near_64(0.5)
p_man_event = p_man_near_64(0.9)
p_man_all_men = p_man_near_64(1)
p_man_all_women = p_man_near_64(0)

# %% [markdown]
# ## How the prior moves the boundary

# %%
def height_with_odds(odds):
    return brentq(lambda height: odds_of_woman(height) - odds, 50, 85)


shares = np.arange(1, 10) / 10
decision_boundaries = [round(height_with_odds((1 - share) / share), 2) for share in shares]

boundary_plot = plt.figure()
plt.scatter(shares, decision_boundaries)
plt.xlabel("share of women")
plt.ylabel("decision boundary (inches)")

# %% [markdown]
# **Your answer (`boundary_comment`):**
#
# The boundary moves up as women become more common. The prior then favours a woman more, so it takes stronger
# evidence, which means a greater height, to make a man equally likely.

# %% [markdown]
# ## Is the likelier side worth a bet?

# %%
win, stake, p_right = 50, 100, 0.6
expected_return = p_right * win - (1 - p_right) * stake
best_action = "bet" if expected_return > 0 else "pass"
break_even_p = stake / (stake + win)

# %% [markdown]
# ## Bet, pass or bet

# %%
def best_play(loss_on_woman, loss_on_man):
    """The two thresholds and the mean gain. A bet pays once its odds exceed loss / win."""
    low = height_with_odds(loss_on_woman / win)
    high = height_with_odds(win / loss_on_man)
    on_woman = win * women.cdf(low) - loss_on_woman * men.cdf(low)
    on_man = win * men.sf(high) - loss_on_man * women.sf(high)
    return low, high, (on_woman + on_man) / 2


x = np.linspace(55, 80, 200)
p_man = 1 / (1 + odds_of_woman(x))
payoff_plot, ax = plt.subplots()
ax.plot(x, win * p_man - stake * (1 - p_man), label='bet on "man"')
ax.plot(x, win * (1 - p_man) - stake * p_man, label='bet on "woman"')
ax.axhline(0, color="grey", label="pass")
ax.set(xlabel="height (inches)", ylabel="expected gain (dollars)")
ax.legend()

bet_woman_below, bet_man_above, expected_gain = best_play(100, 100)

# %% [markdown]
# ## When a wrong "woman" costs more

# %%
costly_woman_break_even = 200 / (200 + win)
costly_woman_bet_woman_below, costly_woman_bet_man_above, costly_woman_gain = best_play(200, 100)

# %% [markdown]
# ## When a wrong "man" costs more

# %%
costly_man_break_even = 200 / (200 + win)
costly_man_bet_woman_below, costly_man_bet_man_above, costly_man_gain = best_play(100, 200)
