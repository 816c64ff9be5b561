"""Birds by species and colour. Tables have the rows pigeon, gull and the columns white, tan.

`shares` holds each species' share of the birds, and `white` the share of each that is white.
"""

from random import Random

from reference import sampling, tables
from reference.tables import Table

PIGEON, TAN = 0, 1


def colour_given_species(white: list[float]) -> Table:
    return [[share, 1 - share] for share in white]


def joint(shares: list[float], white: list[float]) -> Table:
    return tables.joint_from_rows(colour_given_species(white), shares)


def p_tan_given_pigeon(white: list[float]) -> float:
    return colour_given_species(white)[PIGEON][TAN]


def p_pigeon_given_tan(shares: list[float], white: list[float]) -> float:
    return tables.given_column(joint(shares, white))[PIGEON][TAN]


def draw_given_species(rng: Random) -> dict[str, Table | list[float]]:
    species, colours = rng.randint(2, 4), rng.randint(2, 4)
    conditional = [sampling.shares(rng, colours, 20) for _ in range(species)]
    return {"conditional": conditional, "marginal": sampling.shares(rng, species, 20)}


def draw_given_colour(rng: Random) -> dict[str, Table | list[float]]:
    species, colours = rng.randint(2, 4), rng.randint(2, 4)
    conditional = tables.transposed([sampling.shares(rng, species, 20) for _ in range(colours)])
    return {"conditional": conditional, "marginal": sampling.shares(rng, colours, 20)}


# Mistakes


def joint_if_independent(shares: list[float], white: list[float]) -> Table:
    return tables.product_of_marginals(joint(shares, white))


def colours_unweighted(white: list[float]) -> list[float]:
    return tables.column_marginal(joint([1 / len(white)] * len(white), white))


def species_given_colour_unweighted(white: list[float]) -> Table:
    return tables.given_column(colour_given_species(white))


def p_tan_and_pigeon(shares: list[float], white: list[float]) -> float:
    return joint(shares, white)[PIGEON][TAN]
