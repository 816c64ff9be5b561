# %% [markdown]
# # Ellipses and classifiers
#
# An invented student's solution.

# %% [markdown]
# ## Shoulders and chests

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.patches import Ellipse
from scipy.optimize import brentq
from scipy.stats import multivariate_normal

body = pd.read_csv("body_measurements.csv")
men, women = body[body.sex == 1], body[body.sex == 0]
girths = ["shoulder_girth", "chest_girth"]

men_girth_mean, women_girth_mean = men[girths].mean(), women[girths].mean()
men_girth_cov, women_girth_cov = men[girths].cov(), women[girths].cov()
men_slope = np.polyfit(men.shoulder_girth, men.chest_girth, 1)[0]
women_slope = np.polyfit(women.shoulder_girth, women.chest_girth, 1)[0]

# %% [markdown]
# ## Two ellipses


# %%
def shape_of(cov):
    values, vectors = np.linalg.eigh(cov)
    minor, major = np.sqrt(values)
    return major, minor, np.degrees(np.arctan(vectors[1, 1] / vectors[0, 1]))


men_major, men_minor, men_girth_tilt = shape_of(men_girth_cov)
women_major, women_minor, women_girth_tilt = shape_of(women_girth_cov)
labels = {"xlabel": "shoulder girth (cm)", "ylabel": "chest girth (cm)"}

ellipse_plot, ax = plt.subplots()
for name, group, colour in [("men", men, "C0"), ("women", women, "C1")]:
    major, minor, tilt = shape_of(group[girths].cov())
    centre = tuple(group[girths].mean())
    ax.add_patch(
        Ellipse(centre, 2 * major, 2 * minor, angle=tilt, fill=False, color=colour, label=name)
    )
ax.autoscale()
ax.set(aspect="equal", **labels)
ax.legend()

# %% [markdown]
# ## Densities of the girths


# %%
def density(x, group):
    cov = group[girths].cov().to_numpy()
    d = np.asarray(x) - group[girths].mean().to_numpy()
    distance2 = np.sum(d @ np.linalg.inv(cov) * d, axis=-1)
    return np.exp(-distance2 / 2) / (2 * np.pi * np.sqrt(np.linalg.det(cov)))


S, C = np.meshgrid(np.linspace(85, 135, 120), np.linspace(70, 120, 120))
girth_surface_plot, ax = plt.subplots()
ax.contour(S, C, density(np.dstack([S, C]), men), cmap="Blues")
ax.contour(S, C, density(np.dstack([S, C]), women), cmap="Oranges")
ax.set(**labels)

men_girth_peak, women_girth_peak = density(men_girth_mean, men), density(women_girth_mean, women)
men_density_at_108_93 = density([108, 93], men)
women_density_at_108_93 = density([108, 93], women)

# %% [markdown]
# ## Girths or height?


# %%
def fit(group, columns):
    return multivariate_normal(group[columns].mean(), group[columns].cov())


def accuracy(columns):
    called_man = fit(men, columns).logpdf(body[columns]) > fit(women, columns).logpdf(body[columns])
    return np.mean(called_man == (body.sex == 1))


accuracy_girths = accuracy(girths)
accuracy_height = accuracy(["height"])
better_features = "girths" if accuracy_girths > accuracy_height else "height"

# %% [markdown]
# ## Inventing girths


# %%
def draw_men(n, rng):
    return rng.multivariate_normal(men_girth_mean, men_girth_cov, size=n)


def draw_women(n, rng):
    root = np.linalg.cholesky(women_girth_cov)
    return women_girth_mean.to_numpy() + rng.standard_normal((n, 2)) @ root.T


def simulate_men_mean(n, rng):
    return draw_men(n, rng).mean(axis=0)


def simulate_women_mean(n, rng):
    return draw_women(n, rng).mean(axis=0)


rng = np.random.default_rng(7)
girth_draws_plot, ax = plt.subplots()
for draw, cmap in [(draw_men, "Blues"), (draw_women, "Oranges")]:
    ax.hist2d(
        *draw(10_000, rng).T, bins=50, range=[(75, 145), (60, 130)], cmap=cmap, alpha=0.5, cmin=1
    )
ax.set(**labels)

# %% [markdown]
# ## Aiming an ellipsoid

# %%
turn, rise = np.radians([30, 45])
long_axis = np.array([np.cos(rise) * np.cos(turn), np.cos(rise) * np.sin(turn), np.sin(rise)])
stretch = np.eye(3) + (3 - 1) * np.outer(long_axis, long_axis)
cigar_cov = stretch @ stretch.T

u, v = np.meshgrid(np.linspace(0, 2 * np.pi, 40), np.linspace(0, np.pi, 20))
sphere = np.array([np.cos(u) * np.sin(v), np.sin(u) * np.sin(v), np.cos(v)])
cigar_plot = plt.figure()
ax = cigar_plot.add_subplot(projection="3d")
ax.plot_wireframe(*np.tensordot(stretch, sphere, axes=1), color="C1", linewidth=0.5)
ax.scatter(*rng.multivariate_normal(np.zeros(3), cigar_cov, 500).T, s=3)

# %% [markdown]
# ## Level sets

# %%
sigma = np.array([[5, 2], [2, 2]])
X, Y = np.meshgrid(np.linspace(-3, 3, 200), np.linspace(-3, 3, 200))
points = np.dstack([X, Y])

level_set_plot, ax = plt.subplots()
ax.contour(X, Y, X**2 + Y**2, levels=[4], colors="C0")
ax.contour(X, Y, np.sum(points @ np.linalg.inv(sigma) * points, axis=-1), levels=[1], colors="C1")
ax.set_aspect("equal")

circle_radius = np.sqrt(4)
ellipse_semi_axes = shape_of(sigma)[:2]

# %% [markdown]
# ## The axes of a body

# %%
three = ["height", "shoulder_width", "chest_girth"]
men_body_mean, women_body_mean = men[three].mean(), women[three].mean()
men_body_cov, women_body_cov = men[three].cov(), women[three].cov()


def principal(cov):
    values, vectors = np.linalg.eigh(cov)
    return values[::-1], vectors[:, -1] * np.sign(vectors[0, -1])


men_eigenvalues, men_main_axis = principal(men_body_cov)
women_eigenvalues, women_main_axis = principal(women_body_cov)

# %% [markdown]
# ## Where the densities meet


# %%
def walk(t):
    return women_body_mean + t * (men_body_mean - women_body_mean)


men_fit, women_fit = fit(men, three), fit(women, three)
crossing_t = brentq(lambda t: men_fit.logpdf(walk(t)) - women_fit.logpdf(walk(t)), 0, 1)
crossing_point = walk(crossing_t)

# %% [markdown]
# ## A classifier in three dimensions


# %%
def classifier_accuracy(columns):
    return accuracy(columns)


def p_man_on_surface(share_of_men):
    # The two densities are equal there, so they cancel in Bayes' rule and leave the prior.
    return share_of_men


print(classifier_accuracy(three), p_man_on_surface(0.5))
