# %% [markdown]
# # Gaussian models
#
# An invented student's solution.

# %% [markdown]
# ## The muddled uniforms

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from scipy import stats

gap = np.array([0.5, -0.5]) - np.array([-0.5, 0.5])
sizes_cov = np.array([[4, 3.96], [3.96, 4]])

# The best boundary lies halfway between the means, with distance measured in standard deviations.
error_hat_only, error_jacket_only = stats.norm.sf(abs(gap) / np.sqrt(np.diag(sizes_cov)) / 2)
error_both = stats.norm.sf(np.sqrt(gap @ np.linalg.solve(sizes_cov, gap)) / 2)

# %% [markdown]
# ## The cost of another dimension

# %%
cube_volume = 10**3
boundary_dimensions = [features - 1 for features in (1, 2, 3)]
points_2d = 1000**2

# %% [markdown]
# ## Meeting the data

# %%
body = pd.read_csv("body_measurements.csv")
men, women = body[body.sex == 1], body[body.sex == 0]
n_men, n_women = len(men), len(women)
n_variables = body.shape[1]

# %% [markdown]
# ## Is weight normal?

# %%
men_height_skew = stats.skew(men.height)
women_height_skew = stats.skew(women.height)
men_weight_skew = stats.skew(men.weight)
women_weight_skew = stats.skew(women.weight)
men_log_weight_skew = stats.skew(np.log(men.weight))
women_log_weight_skew = stats.skew(np.log(women.weight))

# %% [markdown]
# ## Picking out pairs


# %%
def select_rows(sex, columns):
    return body.loc[body.sex == sex, columns].to_numpy()


men_pairs = select_rows(1, ["height", "shoulder_width"])
women_pairs = select_rows(0, ["height", "shoulder_width"])
men_shape, women_shape = men_pairs.shape, women_pairs.shape
men_first, women_first = men_pairs[0], women_pairs[0]

# %% [markdown]
# ## A histogram in two dimensions

# %%
height_edges, width_edges = np.arange(145, 201, 5), np.arange(32, 51, 2)
men_histogram = np.histogram2d(*men_pairs.T, bins=[height_edges, width_edges], density=True)[0]
women_histogram = np.histogram2d(*women_pairs.T, bins=[height_edges, width_edges], density=True)[0]
labels = {"xlabel": "height (cm)", "ylabel": "shoulder width (cm)"}

histogram_plot, axes = plt.subplots(1, 2, figsize=(10, 4), sharey=True)
for ax, histogram, title in zip(
    axes, [men_histogram, women_histogram], ["men", "women"], strict=True
):
    image = ax.imshow(histogram.T, origin="lower", extent=(145, 200, 32, 50), aspect="auto")
    ax.set(title=title, **labels)
    histogram_plot.colorbar(image, ax=ax)

# %% [markdown]
# ## Mean and covariance

# %%
men_hs_mean, women_hs_mean = men_pairs.mean(axis=0), women_pairs.mean(axis=0)
men_hs_cov, women_hs_cov = np.cov(men_pairs.T), np.cov(women_pairs.T)

# %% [markdown]
# ## Two bell-shaped hills

# %%
men_fit = stats.multivariate_normal(men_hs_mean, men_hs_cov)
women_fit = stats.multivariate_normal(women_hs_mean, women_hs_cov)
H, W = np.meshgrid(np.linspace(145, 200, 100), np.linspace(32, 50, 100))
men_hill, women_hill = men_fit.pdf(np.dstack([H, W])), women_fit.pdf(np.dstack([H, W]))

surface_plot, axes = plt.subplots(1, 3, figsize=(14, 4), subplot_kw={"projection": "3d"})
for ax, hills, title in zip(
    axes, [[men_hill], [women_hill], [men_hill, women_hill]], ["men", "women", "both"], strict=True
):
    for hill in hills:
        ax.plot_surface(H, W, hill, alpha=0.6)
    ax.set(title=title, **labels)

men_hs_peak, women_hs_peak = men_fit.pdf(men_hs_mean), women_fit.pdf(women_hs_mean)
men_density_at_170_39 = men_fit.pdf([170, 39])
women_density_at_170_39 = women_fit.pdf([170, 39])

# %% [markdown]
# ## How good is the fit?

# %%
fit_plot, axes = plt.subplots(1, 2, figsize=(10, 4))
for ax, histogram, hill in zip(
    axes, [men_histogram, women_histogram], [men_hill, women_hill], strict=True
):
    ax.pcolormesh(height_edges, width_edges, histogram.T)
    ax.contour(H, W, hill, colors="white")
    ax.set(**labels)

centres = np.dstack(np.meshgrid(height_edges[:-1] + 2.5, width_edges[:-1] + 1, indexing="ij"))
men_max_gap = abs(men_histogram - men_fit.pdf(centres)).max()
women_max_gap = abs(women_histogram - women_fit.pdf(centres)).max()


def tilt_of(cov):
    return np.degrees(np.arctan2(2 * cov[0, 1], cov[0, 0] - cov[1, 1]) / 2)


men_hs_tilt, women_hs_tilt = tilt_of(men_hs_cov), tilt_of(women_hs_cov)

# %% [markdown]
# ## Inventing people


# %%
def draw_men(n, rng):
    return rng.multivariate_normal(men_hs_mean, men_hs_cov, n)


def draw_women(n, rng):
    return women_fit.rvs(n, random_state=rng)


def simulate_men_mean(n, rng):
    return draw_men(n, rng).mean(axis=0)


def simulate_women_mean(n, rng):
    return draw_women(n, rng).mean(axis=0)


rng = np.random.default_rng(1)
draws_plot, axes = plt.subplots(1, 2, figsize=(10, 4))
for ax, draw, hill in zip(axes, [draw_men, draw_women], [men_hill, women_hill], strict=True):
    ax.hist2d(*draw(10_000, rng).T, bins=40)
    ax.contour(H, W, hill, colors="white")
    ax.set(**labels)

# %% [markdown]
# ## One standard deviation out

# %%
density_ratio = np.exp(-1 / 2)
mass_inside_2d = stats.chi2.cdf(1, df=2)

# %% [markdown]
# ## From an ellipse to a matrix


# %%
def ellipse_covariance(a, b, tilt):
    c, s = np.cos(np.radians(tilt)), np.sin(np.radians(tilt))
    turn = np.array([[c, -s], [s, c]])
    return turn @ np.diag([a**2, b**2]) @ turn.T


def ellipse_determinant(a, b, tilt):
    return np.linalg.det(ellipse_covariance(a, b, tilt))


def ellipse_correlation(a, b, tilt):
    cov = ellipse_covariance(a, b, tilt)
    return cov[0, 1] / np.sqrt(cov[0, 0] * cov[1, 1])


# %% [markdown]
# ## Turning an integral

# %%
jacobian = "cos(theta)^2 + sin(theta)^2"
# E[uv] = 0, E[u^2] = a^2 and E[v^2] = b^2.
e_xy = "(a^2 - b^2) sin(2 theta) / 2"

# %% [markdown]
# ## Covariance from raw rows


# %%
def sample_covariance(rows):
    centred = rows - np.mean(rows, axis=0)
    return centred.T @ centred / (len(rows) - 1)


print(sample_covariance(np.array([[1, 2], [2, 1], [4, 5], [5, 8]])))
