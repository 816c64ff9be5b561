"""Birds by species and colour. Tables have the rows pigeon, gull and the columns white, tan.

`shares` holds each species' share of the birds, and `white` the share of each that is white.
"""

from random import Random

from reference import tables
from reference.tables import Table

PIGEON, TAN = 0, 1


def colour_given_species(white: list[float]) -> Table:
    return [[share, 1 - share] for share in white]


def joint(shares: list[float], white: list[float]) -> Table:
    return tables.joint_from_rows(colour_given_species(white), shares)


def colour_marginal(shares: list[float], white: list[float]) -> list[float]:
    return tables.column_marginal(joint(shares, white))


def species_marginal(shares: list[float], white: list[float]) -> list[float]:
    return tables.row_marginal(joint(shares, white))


def species_given_colour(shares: list[float], white: list[float]) -> Table:
    return tables.given_column(joint(shares, white))


def p_tan_given_pigeon(white: list[float]) -> float:
    return colour_given_species(white)[PIGEON][TAN]


def p_pigeon_given_tan(shares: list[float], white: list[float]) -> float:
    return species_given_colour(shares, white)[PIGEON][TAN]


def draw_given_species(rng: Random) -> dict[str, Table | list[float]]:
    species, colours = rng.randint(2, 4), rng.randint(2, 4)
    conditional = [_draw_shares(rng, colours) for _ in range(species)]
    return {"conditional": conditional, "marginal": _draw_shares(rng, species)}


def draw_given_colour(rng: Random) -> dict[str, Table | list[float]]:
    species, colours = rng.randint(2, 4), rng.randint(2, 4)
    conditional = tables.transposed([_draw_shares(rng, species) for _ in range(colours)])
    return {"conditional": conditional, "marginal": _draw_shares(rng, colours)}


def _draw_shares(rng: Random, count: int) -> list[float]:
    cuts = sorted(rng.sample(range(1, 20), count - 1))
    return [(end - start) / 20 for start, end in zip([0, *cuts], [*cuts, 20], strict=True)]


# Mistakes


def joint_if_independent(shares: list[float], white: list[float]) -> Table:
    return tables.product_of_marginals(joint(shares, white))


def colours_unweighted(white: list[float]) -> list[float]:
    return colour_marginal([1 / len(white)] * len(white), white)


def species_given_colour_unweighted(white: list[float]) -> Table:
    return tables.given_column(colour_given_species(white))


def p_tan_and_pigeon(shares: list[float], white: list[float]) -> float:
    return joint(shares, white)[PIGEON][TAN]
