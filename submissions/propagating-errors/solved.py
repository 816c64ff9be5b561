# %% [markdown]
# # Covariance and the propagation of errors
#
# An invented student's solution.

# %% [markdown]
# ## Means and variances of a pair

# %%
import numpy as np
from scipy.integrate import trapezoid


def expect(g, density, low, high):
    """The mean of g(x1, x2), by the trapezoid rule."""
    grid = np.linspace(low, high, 100)
    x1, x2 = np.meshgrid(grid, grid)
    return trapezoid(trapezoid(g(x1, x2) * density(x1, x2), grid), grid)


def joint_means(density, low, high):
    return [
        expect(lambda x1, x2: x1, density, low, high),
        expect(lambda x1, x2: x2, density, low, high),
    ]


def joint_variances(density, low, high):
    m1, m2 = joint_means(density, low, high)
    return [
        expect(lambda x1, x2: x1**2, density, low, high) - m1**2,
        expect(lambda x1, x2: x2**2, density, low, high) - m2**2,
    ]


# %% [markdown]
# ## The sign of a correlation

# %%
same_side = "positive"
opposite_side = "negative"
quadrant_signs = [across * up for across, up in [(1, 1), (-1, 1), (-1, -1), (1, -1)]]

# %% [markdown]
# ## Covariance of a density


# %%
def joint_covariance(density, low, high):
    m1, m2 = joint_means(density, low, high)
    return expect(lambda x1, x2: x1 * x2, density, low, high) - m1 * m2


# %% [markdown]
# ## The covariance matrix


# %%
def mean_vector(points, pmf):
    return np.average(points, axis=0, weights=pmf)


def covariance_matrix(points, pmf):
    return np.cov(points, rowvar=False, aweights=pmf, ddof=0)


# %% [markdown]
# ## A variable and its square

# %%
x = np.array([-1, 0, 1])
y = x**2
covariance_with_square = np.mean((x - x.mean()) * (y - y.mean()))
independent_of_square = np.mean((x == 0) & (y == 0)) == np.mean(x == 0) * np.mean(y == 0)

# %% [markdown]
# ## The mean of a linear combination


# %%
def propagate_mean(matrix, mean_x):
    return matrix @ mean_x


# %% [markdown]
# ## The covariance of a linear combination


# %%
def propagate_cov(matrix, cov_x):
    return matrix @ cov_x @ matrix.T


# %% [markdown]
# ## Propagation with dice

# %%
M = np.array([[1, 1], [1, -1], [2, 3]])


def draw_dice_y(n, rng):
    return rng.integers(1, 7, size=(n, 2)) @ M.T


def simulate_dice_mean(n, rng):
    return draw_dice_y(n, rng).mean(axis=0)
