"""Draws a figure as a PNG, once. IPython draws it twice, to trim the margins."""

import base64
import io
from functools import partial
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

_drawn: "WeakKeyDictionary[Any, Png]" = WeakKeyDictionary()
_displayed: "WeakKeyDictionary[Any, str]" = WeakKeyDictionary()


class Png(NamedTuple):
    """A figure as a picture."""

    png: str
    width: int
    height: int
    is_whole: bool
    """Nothing, such as a legend beside the axes, runs off its edges."""


def use_quick_pictures() -> None:
    from IPython.core import pylabtools

    vars(pylabtools)["print_figure"] = partial(_print_figure, pylabtools.print_figure)


def whole_figure(artist: Any) -> Any:
    """The figure that holds an artist, even one in a subfigure. None if it was removed."""
    return artist.figure and artist.figure.figure


def picture_of(figure: Any) -> Png:
    if figure.stale or figure not in _drawn:
        _drawn[figure] = _draw(figure)
    return _drawn[figure]


def was_displayed(figure: Any, png: str) -> bool:
    """Whether a cell's output has shown it as it is in this picture."""
    return _displayed.get(figure) == png


def _print_figure(trimmed: Any, figure: Any, fmt: str = "png", **options: Any) -> Any:
    if fmt == "png" and options.get("base64") and figure.axes:
        picture = picture_of(figure)
        _displayed[figure] = picture.png
        if picture.is_whole:
            return picture.png
        if options.get("bbox_inches") == "tight" and options.keys() <= {"base64", "bbox_inches"}:
            return _with_all_edges(trimmed, figure)
    return trimmed(figure, fmt, **options)


def _with_all_edges(trimmed: Any, figure: Any) -> Any:
    """The figure has just been drawn, so its extent is known, and its picture stays good."""
    from matplotlib import rcParams

    margin = rcParams["savefig.pad_inches"]
    png = trimmed(figure, "png", base64=True, bbox_inches=figure.get_tightbbox().padded(margin))
    figure.stale = False
    return png


def _draw(figure: Any) -> Png:
    import numpy as np
    from matplotlib.backends.backend_agg import FigureCanvasAgg
    from PIL import Image

    canvas: Any = figure.canvas
    if not isinstance(canvas, FigureCanvasAgg):
        canvas = FigureCanvasAgg(figure)
    canvas.draw()
    pixels = np.asarray(canvas.buffer_rgba())
    edges = (pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1])
    is_whole = all((edge == pixels[0, 0]).all() for edge in edges) and _extras_fit(figure)
    png = io.BytesIO()
    image = Image.fromarray(pixels)
    (image.convert("RGB") if pixels[0, 0, 3] == 255 else image).save(png, "png", compress_level=3)
    height, width, _ = pixels.shape
    return Png(base64.b64encode(png.getvalue()).decode(), width, height, is_whole)


def _extras_fit(figure: Any) -> bool:
    extras = [*figure.legends, *figure.texts]
    for axes in figure.axes:
        extras += filter(None, [axes.get_legend(), *axes.texts])
    return all(figure.bbox.overlaps(extra.get_window_extent()) for extra in extras)
