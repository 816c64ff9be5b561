"""A sky that drives a sprinkler and the rain, either of which wets the grass.

`sprinkler` and `rain` hold their chances under a clear and a cloudy sky. `wet[s][r]` is the chance
of wet grass, where an index is 1 if the sprinkler runs or the rain falls.
"""

from collections.abc import Sequence
from itertools import product
from random import Random

from reference import bayes, sampling, tables
from reference.tables import Rows, Table

Pair = Sequence[float]


def p_wet(cloudy: float, sprinkler: Pair, rain: Pair, wet: Rows) -> float:
    return tables.total(_causes_and_wet(cloudy, sprinkler, rain, wet))


def p_wet_given_rain(cloudy: float, sprinkler: Pair, rain: Pair, wet: Rows) -> float:
    p_sprinkler = tables.given_column(_causes(cloudy, sprinkler, rain))[1][1]
    return bayes.p_evidence(p_sprinkler, wet[1][1], wet[0][1])


def p_rain_given_wet(
    cloudy: float, sprinkler: Pair, rain: Pair, wet: Rows, p_wet_given_rain: float
) -> float:
    return bayes.rule(p_rain(cloudy, rain), p_wet_given_rain, p_wet(cloudy, sprinkler, rain, wet))


def p_rain_and_wet(cloudy: float, rain: Pair, p_wet_given_rain: float) -> float:
    return p_rain(cloudy, rain) * p_wet_given_rain


def p_rain(cloudy: float, rain: Pair) -> float:
    return bayes.p_evidence(cloudy, rain[1], rain[0])


def p_rain_given_wet_cloudy(cloudy: float, sprinkler: Pair, rain: Pair, wet: Rows) -> float:
    return bayes.updated(rain[1], *_wet_under_clouds(sprinkler, wet))


def p_rain_given_wet_sprinkler(cloudy: float, sprinkler: Pair, rain: Pair, wet: Rows) -> float:
    return tables.given_row(_causes_and_wet(cloudy, sprinkler, rain, wet))[1][1]


def independent_given_cloudy(sprinkler: Pair, rain: Pair) -> bool:
    return tables.is_independent(_causes(1, sprinkler, rain))


def independent_given_wet(cloudy: float, sprinkler: Pair, rain: Pair, wet: Rows) -> bool:
    both = _causes_and_wet(cloudy, sprinkler, rain, wet)
    return tables.is_independent([[p / tables.total(both) for p in row] for row in both])


def draw_lawn(rng: Random) -> dict[str, object]:
    def pair() -> list[float]:
        return [rng.randint(1, 99) / 100 for _ in range(2)]

    cloudy = sampling.shares(rng, 2)[0]
    return {"cloudy": cloudy, "sprinkler": pair(), "rain": pair(), "wet": [pair(), pair()]}


def _causes(cloudy: float, sprinkler: Pair, rain: Pair) -> Table:
    """The joint table of the sprinkler, in rows, and the rain, in columns."""
    joint = [[0.0, 0.0], [0.0, 0.0]]
    for c, s, r in product((0, 1), repeat=3):
        joint[s][r] += _chance(cloudy, c) * _chance(sprinkler[c], s) * _chance(rain[c], r)
    return joint


def _causes_and_wet(cloudy: float, sprinkler: Pair, rain: Pair, wet: Rows) -> Table:
    causes = _causes(cloudy, sprinkler, rain)
    return [[causes[s][r] * wet[s][r] for r in (0, 1)] for s in (0, 1)]


def _wet_under_clouds(sprinkler: Pair, wet: Rows) -> list[float]:
    """With rain, then without."""
    return [bayes.p_evidence(sprinkler[1], wet[1][r], wet[0][r]) for r in (1, 0)]


def _chance(p: float, happens: int) -> float:
    return p if happens else 1 - p


# Mistakes


def p_wet_if_causes_independent(cloudy: float, sprinkler: Pair, rain: Pair, wet: Rows) -> float:
    return p_wet(cloudy, _averaged(cloudy, sprinkler), _averaged(cloudy, rain), wet)


def p_wet_given_rain_if_causes_independent(
    cloudy: float, sprinkler: Pair, rain: Pair, wet: Rows
) -> float:
    return p_wet_given_rain(cloudy, _averaged(cloudy, sprinkler), rain, wet)


def p_wet_from_rain_alone(wet: Rows) -> float:
    return wet[0][1]


def p_rain_given_wet_only(cloudy: float, sprinkler: Pair, rain: Pair, wet: Rows) -> float:
    both = _causes_and_wet(cloudy, sprinkler, rain, wet)
    return bayes.normalised(tables.column_marginal(both))[1]


def p_rain_given_sprinkler_only(cloudy: float, sprinkler: Pair, rain: Pair) -> float:
    return tables.given_row(_causes(cloudy, sprinkler, rain))[1][1]


def evidence_without_context(cloudy: float, sprinkler: Pair, rain: Pair, wet: Rows) -> float:
    likelihood = _wet_under_clouds(sprinkler, wet)[0]
    return bayes.rule(rain[1], likelihood, p_wet(cloudy, sprinkler, rain, wet))


def prior_without_context(cloudy: float, sprinkler: Pair, rain: Pair, wet: Rows) -> float:
    return bayes.updated(p_rain(cloudy, rain), *_wet_under_clouds(sprinkler, wet))


def _averaged(cloudy: float, chances: Pair) -> list[float]:
    return [bayes.p_evidence(cloudy, chances[1], chances[0])] * 2
