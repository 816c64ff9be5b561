"""The body measurements, by sex and by column."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from reference.multinormal import Floats

SEX_CODES = {"men": 1, "women": 0}


@cache
def table(data_folder: Path) -> dict[str, Floats]:
    """Every column, by name. The arrays are shared, so they are read-only."""
    header, *lines = (data_folder / "body_measurements.csv").read_text("utf-8").splitlines()
    values = np.loadtxt(lines, delimiter=",")
    values.flags.writeable = False
    return dict(zip(header.split(","), values.T, strict=True))


def column(data_folder: Path, sex: str, name: str) -> Floats:
    """One measurement of the "men" or the "women", in file order."""
    everyone = table(data_folder)
    return np.asarray(everyone[name][everyone["sex"] == SEX_CODES[sex]])


def rows(data_folder: Path, sex: str, columns: Sequence[str]) -> Floats:
    """One row for each of the "men" or the "women", in file order."""
    return np.column_stack([column(data_folder, sex, name) for name in columns])


def mean(data_folder: Path, sex: str, columns: Sequence[str]) -> Floats:
    return np.asarray(rows(data_folder, sex, columns).mean(axis=0))


def covariance(data_folder: Path, sex: str, columns: Sequence[str]) -> Floats:
    """The sample covariance matrix, which divides by n − 1."""
    return np.atleast_2d(np.cov(rows(data_folder, sex, columns), rowvar=False))


def fit(data_folder: Path, sex: str, columns: Sequence[str]) -> tuple[Floats, Floats]:
    """The mean and covariance of the normal distribution fitted to one sex."""
    return mean(data_folder, sex, columns), covariance(data_folder, sex, columns)
