"""The body measurements as they stand: their size, their skew and their histograms."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

import numpy as np

from reference import body
from reference.multinormal import Floats

Edges = Sequence[float]
MEASUREMENTS = (
    "height",
    "weight",
    "shoulder_width",
    "pelvic_width",
    "shoulder_girth",
    "chest_girth",
    "waist_girth",
)


def head_count(data_folder: Path, sex: str) -> int:
    return len(body.column(data_folder, sex, "sex"))


def column_count(data_folder: Path) -> int:
    return len(body.table(data_folder))


def skewness(data_folder: Path, sex: str, column: str, logarithm: bool = False) -> float:
    values = body.column(data_folder, sex, column)
    values = np.log(values) if logarithm else values
    return float(np.mean((values - values.mean()) ** 3) / values.var() ** 1.5)


def select(sex: int, columns: Sequence[str], *, data_folder: Path) -> Floats:
    [name] = [name for name, code in body.SEX_CODES.items() if code == sex]
    return body.rows(data_folder, name, columns)


def shape(data_folder: Path, sex: str, columns: Sequence[str]) -> list[int]:
    return list(body.rows(data_folder, sex, columns).shape)


def first_row(data_folder: Path, sex: str, columns: Sequence[str]) -> Floats:
    return np.asarray(body.rows(data_folder, sex, columns)[0])


def draw_columns(rng: Random) -> dict[str, list[str]]:
    return {"columns": rng.sample(MEASUREMENTS, rng.randint(2, 4))}


def draw_selection(rng: Random) -> dict[str, object]:
    return {"sex": rng.randint(0, 1), **draw_columns(rng)}


def histogram(
    data_folder: Path, sex: str, columns: Sequence[str], edges: Sequence[Edges]
) -> Floats:
    """A density, with one row for each bin of the first column."""
    return np.asarray(np.histogramdd(body.rows(data_folder, sex, columns), edges, density=True)[0])


def centres(edges: Sequence[Edges]) -> list[Floats]:
    return [np.add(side[:-1], side[1:]) / 2 for side in edges]


def histogram_plot(
    data_folder: Path, columns: Sequence[str], edges: Sequence[Edges]
) -> dict[str, dict[str, list[Floats]]]:
    return {
        f"{sex}'s histogram": {
            "cells": [*centres(edges), histogram(data_folder, sex, columns, edges).T]
        }
        for sex in body.SEX_CODES
    }


# Mistakes


def adjusted_skewness(data_folder: Path, sex: str, column: str, logarithm: bool = False) -> float:
    n = head_count(data_folder, sex)
    return skewness(data_folder, sex, column, logarithm) * float(np.sqrt(n * (n - 1))) / (n - 2)


def bin_counts(
    data_folder: Path, sex: str, columns: Sequence[str], edges: Sequence[Edges]
) -> Floats:
    return np.asarray(np.histogramdd(body.rows(data_folder, sex, columns), edges)[0])


def bin_shares(
    data_folder: Path, sex: str, columns: Sequence[str], edges: Sequence[Edges]
) -> Floats:
    return bin_counts(data_folder, sex, columns, edges) / head_count(data_folder, sex)
