"""similar.csv: the pairs of submissions that stand out, for staff."""

from grader.reports.spreadsheet import Cell
from grader.similarity.findings import MEDIA, Similarities

_COLUMNS = ("student", "other", "name", "other_name", "other_term", "strength")


def similar_table(found: Similarities) -> list[list[Cell]]:
    """A group's work has one row, under its first member's id and all their names."""
    table: list[list[Cell]] = [[*_COLUMNS, *(f"shared_{one}" for one in MEDIA), "same_wrong"]]
    for pair in found.pairs:
        sides = pair.left, pair.right
        table.append(
            [
                *(side[0].id for side in sides),
                *("; ".join(author.name for author in side) for side in sides),
                pair.right[0].term,
                round(pair.strength, 2),
                *(round(pair.shares[medium], 2) for medium in MEDIA),
                " ".join(value.question for value in pair.values),
            ]
        )
    return table
