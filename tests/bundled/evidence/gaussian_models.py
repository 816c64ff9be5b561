import numpy as np
import pandas as pd
import sympy
from scipy import integrate, stats

from tests.bundled import bodies

COLUMNS = ["height", "shoulder_width"]
HEIGHTS, WIDTHS = np.arange(147.5, 200, 5), np.arange(33, 50, 2)

PRINTED = {
    "uniform-mixup.error_both": lambda error: error < 0.001,
    "dimension-scaling.boundary_dimensions": ["0", "1", "2"],
    "dimension-scaling.points_2d": "1000000",
    "body-data-load.n_men": "247",
    "body-data-load.n_women": "260",
    "body-data-load.n_variables": "9",
}
ERRATA = {}
MISCONCEPTIONS = [
    ("hs-mean-covariance.men_cov", [[51.396, 7.116], [7.116, 4.339]]),
    ("variance-ellipse-level.mass_inside_2d", 0.6827),
]


def second_route():
    return _dimensions() | _sex("men") | _sex("women") | _plots() | _ellipses()


def _dimensions():
    schools = stats.norm(0.5, 2), stats.norm(-0.5, 2)
    overlap = integrate.quad(lambda x: min(s.pdf(x) for s in schools), -20, 20, points=[0])[0]
    # By symmetry, the best rule asks whether the hat is larger than the jacket.
    difference = stats.norm(0.5 + 0.5, np.sqrt(4 + 4 - 2 * 3.96))
    return {
        "uniform-mixup.error_hat_only": overlap / 2,
        "uniform-mixup.error_jacket_only": overlap / 2,
        "uniform-mixup.error_both": difference.cdf(0),
        "dimension-scaling.cube_volume": np.ones((10, 10, 10)).size,
        "dimension-scaling.boundary_dimensions": [
            len(sympy.ones(1, n).nullspace()) for n in (1, 2, 3)
        ],
        "dimension-scaling.points_2d": np.ones((1000, 1000)).size,
        "body-data-load.n_variables": bodies.BODY.shape[1],
        "hs-pairs.pairs": [people[COLUMNS].to_numpy() for people in bodies.SEXES.values()],
    }


def _histogram(sex):
    people, densities = bodies.SEXES[sex], np.zeros((11, 9))
    for height, width in people[COLUMNS].to_numpy():
        densities[int((height - 145) // 5), int((width - 32) // 2)] += 1 / (len(people) * 5 * 2)
    return densities


def _sex(sex):
    people, model = bodies.SEXES[sex], bodies.fit(sex, COLUMNS)
    fitted = [[model.pdf([height, width]) for width in WIDTHS] for height in HEIGHTS]
    return {
        f"body-data-load.n_{sex}": len(people),
        f"weight-not-gaussian.{sex}_height_skew": stats.skew(people.height),
        f"weight-not-gaussian.{sex}_weight_skew": stats.skew(people.weight),
        f"weight-not-gaussian.{sex}_log_weight_skew": stats.skew(np.log(people.weight)),
        f"hs-pairs.{sex}_shape": people[COLUMNS].shape,
        f"hs-pairs.{sex}_first": list(people[COLUMNS].iloc[0]),
        f"hs-histogram.{sex}_density": _histogram(sex),
        **bodies.moments("hs-mean-covariance", sex, COLUMNS),
        f"hs-normal-surface.{sex}_peak": bodies.peak(model),
        f"hs-normal-surface.{sex}_density_at_170_39": model.pdf([170, 39]),
        f"hs-histogram-vs-fit.{sex}_max_gap": np.abs(_histogram(sex) - fitted).max(),
        f"hs-histogram-vs-fit.{sex}_tilt": bodies.tilt(sex, COLUMNS),
        **bodies.moments("hs-simulation", sex, COLUMNS),
    }


def _plots():
    def shows_histograms(layers):
        return all(
            np.allclose(shown, expected)
            for sex in bodies.SEXES
            for shown, expected in zip(
                layers[f"{sex}'s histogram"]["cells"],
                (HEIGHTS, WIDTHS, _histogram(sex).T),
                strict=True,
            )
        )

    def shows_fits(layers):
        return bodies.shows_fits(layers, "fit", "surface", COLUMNS)

    return {
        "hs-histogram.plot": shows_histograms,
        "hs-normal-surface.plot": shows_fits,
        "hs-histogram-vs-fit.plot": lambda layers: shows_histograms(layers) and shows_fits(layers),
        "hs-simulation.plot": lambda layers: (
            shows_fits(layers) and bodies.shows_fits(layers, "draws", "density2d", COLUMNS)
        ),
    }


def _ellipses():
    # Points spread evenly round an ellipse have half its covariance.
    angles = np.linspace(0, 2 * np.pi, 12, endpoint=False)
    outline = (3 * np.cos(angles) + 1j * np.sin(angles)) * np.exp(1j * np.pi / 6)
    cov = 2 * np.cov(outline.real, outline.imag, ddof=0)
    rows = pd.DataFrame([[1, 2], [2, 1], [4, 5], [5, 8]])

    a, b, theta, u, v = sympy.symbols("a b theta u v")
    turned = sympy.rot_axis3(-theta)[:2, :2] * sympy.Matrix([u, v])
    jacobian = turned.jacobian([u, v]).det()

    def at_thirty_degrees(text):
        return float(sympy.sympify(text).subs({a: 3, b: 1, theta: sympy.pi / 6}))

    return {
        "variance-ellipse-level.density_ratio": stats.norm.pdf(1) / stats.norm.pdf(0),
        "variance-ellipse-level.mass_inside_2d": stats.chi2.cdf(1, 2),
        "ellipse-to-covariance.cov": [cov],
        "ellipse-to-covariance.determinant": [np.linalg.det(cov)],
        "ellipse-to-covariance.correlation": [stats.pearsonr(outline.real, outline.imag).statistic],
        "covariance-rotation-integral.jacobian": lambda text: jacobian.equals(sympy.sympify(text)),
        "covariance-rotation-integral.e_xy": lambda text: np.isclose(
            at_thirty_degrees(text), cov[0, 1]
        ),
        "sample-covariance.cov": [rows.cov().to_numpy()],
    }
