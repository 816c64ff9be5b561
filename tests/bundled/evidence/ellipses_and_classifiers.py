import numpy as np
from scipy import optimize, stats
from scipy.spatial.transform import Rotation

from tests.bundled import bodies

GIRTHS = ["shoulder_girth", "chest_girth"]
THREE = ["height", "shoulder_width", "chest_girth"]

PRINTED = {"body-3d-classifier.p_man_on_surface": ["0.50"]}
ERRATA = {}
MISCONCEPTIONS = [
    ("girth-covariance.men_slope", 1.132),
    ("girth-ellipses.men_major", 86.51),
    ("girth-ellipses.men_minor", 7.684),
]


def second_route():
    return _sex("men") | _sex("women") | _plots() | _shapes() | _classifiers()


def _sex(sex):
    people, model = bodies.SEXES[sex], bodies.fit(sex, GIRTHS)
    (major, minor), _ = bodies.principal_axes(sex, GIRTHS)
    lengths, directions = bodies.principal_axes(sex, THREE)
    line = stats.linregress(people.shoulder_girth, people.chest_girth)
    return {
        **bodies.moments("girth-covariance", sex, GIRTHS),
        f"girth-covariance.{sex}_slope": line.slope,
        f"girth-ellipses.{sex}_major": major,
        f"girth-ellipses.{sex}_minor": minor,
        f"girth-ellipses.{sex}_tilt": bodies.tilt(sex, GIRTHS),
        f"girth-normal-surfaces.{sex}_peak": bodies.peak(model),
        f"girth-normal-surfaces.{sex}_density_at_108_93": model.pdf([108, 93]),
        **bodies.moments("girth-simulation", sex, GIRTHS),
        **bodies.moments("body-3d-eigensystem", sex, THREE),
        f"body-3d-eigensystem.{sex}_eigenvalues": lengths**2,
        f"body-3d-eigensystem.{sex}_main_axis": directions[0],
    }


def _plots():
    fits = {sex: bodies.fit(sex, GIRTHS) for sex in bodies.SEXES}
    return {
        "girth-ellipses.plot": {
            f"{sex}'s ellipse": {"ellipse": [fit.mean, fit.cov]} for sex, fit in fits.items()
        },
        "girth-normal-surfaces.plot": lambda key: bodies.shows_fits(key, "fit", "surface", GIRTHS),
        "girth-simulation.plot": lambda key: bodies.shows_fits(key, "draws", "density2d", GIRTHS),
    }


def _shapes():
    turn = Rotation.from_euler("yz", [-45, 30], degrees=True).as_matrix()
    cigar = turn @ np.diag([9, 1, 1]) @ turn.T
    cov = [[5, 2], [2, 2]]
    angles = np.linspace(0, np.pi, 100_000)
    rays = np.array([np.cos(angles), np.sin(angles)])
    reach = (rays * np.linalg.solve(cov, rays)).sum(axis=0) ** -0.5
    return {
        "ellipsoid-3d.long_axis": turn[:, 0],
        "ellipsoid-3d.cov": cigar,
        "ellipsoid-3d.plot": {sort: {sort: [[0, 0, 0], cigar]} for sort in ("ellipsoid", "cloud")},
        "contour-circle.radius": optimize.brentq(lambda x: x**2 - 4, 0, 4),
        "contour-circle.ellipse_semi_axes": [reach.max(), reach.min()],
        "contour-circle.plot": {
            "circle": {"ellipse": [[0, 0], [[4, 0], [0, 4]]]},
            "ellipse": {"ellipse": [[0, 0], cov]},
        },
    }


def _accuracy(columns):
    men, women = (bodies.fit(sex, columns).pdf(bodies.BODY[columns]) for sex in bodies.SEXES)
    return ((men > women) == bodies.BODY.sex).mean()


def _classifiers():
    men, women = (bodies.fit(sex, THREE) for sex in bodies.SEXES)

    def along(t):
        return (1 - t) * women.mean + t * men.mean

    t = optimize.brentq(lambda t: men.pdf(along(t)) - women.pdf(along(t)), 0, 1)
    girths, height = _accuracy(GIRTHS), _accuracy(["height"])
    return {
        "girth-classification.accuracy_girths": girths,
        "girth-classification.accuracy_height": height,
        "girth-classification.better": "height" if height > girths else "girths",
        "body-3d-equal-density.t": t,
        "body-3d-equal-density.point": along(t),
        "body-3d-classifier.accuracy": [_accuracy(THREE)],
        "body-3d-classifier.p_man_on_surface": [
            men.pdf(along(t)) / (men.pdf(along(t)) + women.pdf(along(t)))
        ],
    }
