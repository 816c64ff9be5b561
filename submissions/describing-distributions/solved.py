# %% [markdown]
# # Describing distributions
#
# An invented student's solution.

# %% [markdown]
# ## A distribution in a table

# %%
import matplotlib.pyplot as plt
import numpy as np
from scipy import integrate, optimize, stats

values = np.arange(1, 6)
pmf = np.array([0.1, 0.3, 0.4, 0.15, 0.05])

pmf_plot = plt.figure()
plt.bar(values, pmf)
plt.ylim(0, 1)
plt.xlabel("x")
plt.ylabel("probability")

total_height = pmf.sum()
p_four = pmf[values == 4].sum()
modal_value = values[pmf.argmax()]

# %% [markdown]
# ## Probability as area


# %%
def total_area(density, low, high):
    return integrate.quad(density, low, high)[0]


def p_between(density, low, high, a, b):
    return total_area(density, a, b) / total_area(density, low, high)


# %% [markdown]
# ## The commonest car

# %%
p_not_mode = 1 - 0.03
mode_is_probable = False

# %% [markdown]
# ## A misleading peak

# %%
edges = np.arange(11)
counts = np.array([3, 18, 11, 8, 11, 14, 8, 7, 11, 9])
tallest = counts.argmax()
modal_bin = edges[tallest : tallest + 2]
share_above_two = counts[edges[:-1] >= 2].sum() / counts.sum()

# %% [markdown]
# ## Median and mode of a density


# %%
def density_median(density, low, high):
    return optimize.brentq(lambda x: total_area(density, low, x) - 0.5, low, high)


def density_mode(density, low, high):
    x = np.linspace(low, high, 2000)
    return x[np.argmax(density(x))]


# %% [markdown]
# ## A mean from counts

# %%
times_observed = np.array([20, 80, 40])
observed_pmf = times_observed / times_observed.sum()
observed_mean = observed_pmf @ [1, 2, 3]

# %% [markdown]
# ## Mean of a density


# %%
def density_mean(density, low, high):
    x = np.linspace(low, high, 1000)
    return integrate.trapezoid(x * density(x), x)


# %% [markdown]
# ## The width of the middle half


# %%
def central_width(density, low, high):
    x, step = np.linspace(low, high, 2000, retstep=True)
    cdf = np.cumsum(density(x)) * step
    lower, upper = x[np.searchsorted(cdf, [0.25, 0.75])]
    return upper - lower


def normal_central_width(mu, sigma):
    lower, upper = stats.norm(mu, sigma).interval(0.5)
    return upper - lower


# %% [markdown]
# ## Variance of a density


# %%
def density_variance(density, low, high):
    mean = density_mean(density, low, high)
    return integrate.quad(lambda x: (x - mean) ** 2 * density(x), low, high)[0]


def density_sd(density, low, high):
    return density_variance(density, low, high) ** 0.5


# %% [markdown]
# ## Two normal curves

# %%
wide, narrow = stats.norm(1, 1), stats.norm(3, 0.5)

normal_plot, ax = plt.subplots()
for name, normal in [("wide", wide), ("narrow", narrow)]:
    x = normal.mean() + normal.std() * np.linspace(-3, 3)
    ax.plot(x, normal.pdf(x), label=name)
ax.legend()

peak_wide = wide.pdf(wide.mean())
peak_narrow = narrow.pdf(narrow.mean())
densities_at_two = [wide.pdf(2), narrow.pdf(2)]

# %% [markdown]
# ## Within two standard deviations

# %%
p_within = stats.norm.cdf(2) - stats.norm.cdf(-2)
z_for_95 = stats.norm.ppf((1 + 0.95) / 2)
centres_coincide = True

# %% [markdown]
# ## A velocity from a noisy clock


# %%
def draw_velocities(n, rng):
    return 100 / rng.uniform(19, 21, n)


def simulate_velocity_mean(n, rng):
    return draw_velocities(n, rng).mean()


# %% [markdown]
# ## Scaling and shifting a normal

# %%
transformed_mean = "a mu + b"
transformed_variance = "(a*sigma)^2"
