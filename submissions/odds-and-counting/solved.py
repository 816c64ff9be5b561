# %% [markdown]
# # Odds and counting
#
# An invented student's solution.

# %%
import math
from fractions import Fraction
from itertools import pairwise

# %% [markdown]
# ## The punctual ferry

# %%
p_on_time = 9 / (9 + 1)

# %% [markdown]
# ## Odds in favour

# %%
def probability_to_odds(p):
    return p / (1 - p)


print(probability_to_odds(0.1))

# %% [markdown]
# ## Back from odds to probability

# %%
def odds_to_probability(odds):
    return odds / (1 + odds)


print(odds_to_probability(1 / 9))

# %% [markdown]
# ## Reading a bookmaker's price

# %%
stake, price = 4, Fraction(7, 4)
bet_profit = stake * price
bet_return = stake + bet_profit
p_break_even = stake / bet_return
price_in_quarters = 4 * Fraction(3, 2)
better_price = max(["3/2", "9/4"], key=Fraction)

# %% [markdown]
# ## Decimal odds

# %%
def decimal_odds(numerator, denominator):
    return 1 + numerator / denominator


evens_as_decimal = decimal_odds(1, 1)
print(decimal_odds(7, 4))

# %% [markdown]
# ## The bookmaker's margin

# %%
def implied_chances(prices):
    return [1 / decimal_odds(a, b) for a, b in prices]


def overround(prices):
    return sum(implied_chances(prices)) - 1


def fair_chances(prices):
    implied = implied_chances(prices)
    return [chance / sum(implied) for chance in implied]


race = [[1, 1], [7, 4], [9, 4]]
print(overround(race), fair_chances(race))

# %% [markdown]
# ## A coin and a die

# %%
p_heads_and_six = Fraction(1, 2) * Fraction(1, 6)

# %% [markdown]
# ## Catching a cold

# %%
p_meet_sick, p_pass_on = 0.5, 0.2
p_infected = p_meet_sick * p_pass_on
p_not_contagious = p_meet_sick * 0
p_no_contact = 0 * p_pass_on

# %% [markdown]
# ## With order and without

# %%
def count_ordered(n, k):
    return math.prod(range(n - k + 1, n + 1))


def count_unordered(n, k):
    return count_ordered(n, k) // math.factorial(k)


print(count_ordered(10, 3), count_unordered(10, 3))

# %% [markdown]
# ## Pascal's triangle

# %%
def pascal_row(n):
    row = [1]
    for _ in range(n):
        row = [1, *(left + right for left, right in pairwise(row)), 1]
    return row


print(pascal_row(10))

# %% [markdown]
# ## Counting heads

# %%
p_exact_heads = count_unordered(10, 3) / 2**10

# %% [markdown]
# ## A bell curve for many flips

# %%
def heads_mean(n, p):
    return n * p


def heads_variance(n, p):
    return n * p * (1 - p)


def p_range_exact(n, p, low, high):
    return sum(math.comb(n, k) * p**k * (1 - p) ** (n - k) for k in range(low, high + 1))


def p_range_normal(n, p, low, high):
    def area_below(x):
        return (1 + math.erf((x - heads_mean(n, p)) / math.sqrt(2 * heads_variance(n, p)))) / 2

    return area_below(high + 0.5) - area_below(low - 0.5)


print(p_range_exact(100, 0.5, 45, 55), p_range_normal(100, 0.5, 45, 55))
