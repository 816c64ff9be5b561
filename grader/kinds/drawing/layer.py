"""One thing that a figure must show."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar

import numpy as np

from grader.kinds.drawing.seen import Axes, Floats


class Layer(ABC):
    """One thing that a figure must show, such as a curve or a set of bars."""

    noun: ClassVar[str]
    data: ClassVar[str]
    """The form in which a reference gives it."""
    is_3d = False

    def __init__(self, name: str, data: Any, within: float) -> None:
        self.within = within
        self.name = (
            f"the {self.noun} for “{name.replace('_', ' ')}”" if name else f"the {self.noun}"
        )
        self.read(data)

    @abstractmethod
    def read(self, data: Any) -> None:
        """Raises `TypeError` or `ValueError` if the reference's data has the wrong form."""

    def join(self, layers: list["Layer"], log_y: bool) -> None:  # noqa: B027
        """Learn what else the figure is to show."""

    @abstractmethod
    def is_in(self, axes: Axes) -> bool: ...

    @abstractmethod
    def has_candidates(self, axes: Axes) -> bool:
        """Whether anything of this sort is drawn."""

    @abstractmethod
    def draw(self, axes: Any) -> None:
        """Draw it on Matplotlib axes, as a student might."""

    def fault(self, all_axes: list[Axes]) -> str:
        if any(map(self.has_candidates, all_axes)):
            return f"Nothing drawn has the right values to be {self.name}."
        return f"Nothing is drawn that could be {self.name}."

    def outlines(self) -> list[Floats]:
        """Lines to draw over the student's figure."""
        return []


def finite(data: Any) -> Floats:
    array = np.array(data, dtype=float)
    if not array.size or not np.isfinite(array).all():
        raise ValueError
    return array


def without_gaps(rows: Floats) -> Floats:
    return np.asarray(rows[np.isfinite(rows).all(axis=1)])


def top_centres(bars: Floats) -> Floats:
    return np.column_stack([bars[:, :2].mean(axis=1), bars[:, 2]])


def thinned(rows: Floats, most: int) -> Floats:
    if len(rows) <= most:
        return rows
    return np.asarray(rows[np.linspace(0, len(rows) - 1, most).round().astype(int)])
