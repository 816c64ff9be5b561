"""The body measurements by way of pandas and SciPy, for the evidence to share."""

import numpy as np
import pandas as pd
from scipy import optimize, stats

from tests.support import ROOT

BODY = pd.read_csv(ROOT / "exercises" / "data" / "body_measurements.csv")
SEXES = {"men": BODY[BODY.sex == 1], "women": BODY[BODY.sex == 0]}


def fit(sex, columns):
    people = SEXES[sex][columns]
    return stats.multivariate_normal(people.mean(), people.cov())


def moments(exercise, sex, columns):
    model = fit(sex, columns)
    return {f"{exercise}.{sex}_mean": model.mean, f"{exercise}.{sex}_cov": model.cov}


def principal_axes(sex, columns):
    """Semi-axes and directions, from the singular values of the centred data."""
    people = SEXES[sex][columns]
    _, values, directions = np.linalg.svd(people - people.mean(), full_matrices=False)
    return values / np.sqrt(len(people) - 1), directions * np.sign(directions[:, :1])


def tilt(sex, columns):
    across, up = principal_axes(sex, columns)[1][0]
    return np.degrees(np.arctan(up / across))


def peak(model):
    return np.exp(-optimize.minimize(lambda x: -model.logpdf(x), model.mean + 1, tol=1e-8).fun)


def shows_fits(layers, name, sort, columns):
    """Whether each sex's layer holds its fitted density."""

    def holds(sex):
        xs, ys, rows = layers[f"{sex}'s {name}"][sort]
        return np.allclose(rows, fit(sex, columns).pdf(np.dstack(np.meshgrid(xs, ys))))

    return all(map(holds, SEXES))
