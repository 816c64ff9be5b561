"""Keeps the figures that a student draws, which `plt.show()` would throw away."""

import sys
from collections import deque
from collections.abc import Callable
from typing import Any

from grader.execution.probe.pictures import picture_of
from grader.values import plain

_MAX_KEPT = 60
_MAX_READ = 30
_MAX_AXES = 24


class FigureKeeper:
    """Keeps each figure that is drawn, and reads the ones that answer a question."""

    def __init__(self, current_cell: Callable[[], int]) -> None:
        self._current_cell = current_cell
        self._made: deque[tuple[int, Any]] = deque(maxlen=_MAX_KEPT)

    def start_keeping(self) -> None:
        if module := sys.modules.get("matplotlib.figure"):
            create = module.Figure.__init__

            def create_and_keep(figure: Any, *arguments: Any, **options: Any) -> None:
                create(figure, *arguments, **options)
                self._made.append((self._current_cell(), figure))

            module.Figure.__init__ = create_and_keep

    def read(self, value: object, since: int | None, only_latest: bool = False) -> dict[str, Any]:
        """The figure that a value points to; else those made since a cell; else all of them."""
        named = self._named_by(value)
        figures = named or [f for cell, f in self._made if cell >= (since or 0) and _has_data(f)]
        figures = figures[-1:] if only_latest and not named else figures
        if not figures:
            return {"state": "undefined"}
        sheets = [_sheet(figure) for figure in figures[-_MAX_READ:]]
        drawn = {"sheets": sheets, "is_elsewhere": not named and since is None}
        return {"state": "answered", "value": drawn}

    def _named_by(self, value: Any) -> list[Any]:
        """A blank figure names nothing: it is a stub, or `plt.gcf()` after `plt.show()`."""
        is_several = isinstance(value, list | tuple) or plain.is_from(value, "numpy", "ndarray")
        found = [_figure_of(item) for item in (_flat(value) if is_several else [value])]
        return [
            figure for figure in dict.fromkeys(found) if figure is not None and _has_data(figure)
        ]


def _flat(items: Any) -> list[Any]:
    return list(items.flat[:_MAX_AXES] if hasattr(items, "flat") else items[:_MAX_AXES])


def _figure_of(item: Any) -> Any:
    if plain.is_from(item, "matplotlib.artist", "Artist"):
        return item.get_figure(root=True)
    if plain.is_from(item, "matplotlib.container", "Container") and len(item):
        return _figure_of(item[0])
    return getattr(item, "figure", None) if type(item).__module__.startswith("seaborn") else None


def _has_data(figure: Any) -> bool:
    return any(axes.has_data() for axes in figure.axes)


def _sheet(figure: Any) -> dict[str, Any]:
    from grader.execution.probe.artists import read_axes

    try:
        png, width, height, _ = picture_of(figure)
    except Exception:  # Such as bad maths in a label. The data can still be judged.
        png, width, height = "", 0, 0
    plots = [axes for axes in figure.axes if axes.has_data() and axes.get_label() != "<colorbar>"]
    axes = [read_axes(one, height) for one in plots[:_MAX_AXES]]
    return {
        "png": png if len(png) < 2_000_000 else "",
        "width": width,
        "height": height,
        "axes": axes,
    }
