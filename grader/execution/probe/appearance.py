"""How artists look to a person: their colours, their legend entries, and what covers them."""

from typing import Any

import numpy as np
from matplotlib import collections, colors, contour, image, lines, patches
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import RendererAgg

from grader.execution.probe.pictures import whole_figure

_COVER_SIDE = 64
_OPAQUE = 248
_MOSTLY = 0.7
_FAINTEST = 0.005
_LEAST_CONTRAST = 0.04


def inks(artist: Any) -> Any:
    """The colours that an artist puts on the page, as rows of RGBA, its main one first."""
    found: list[Any] = []
    if isinstance(artist, collections.Collection):
        artist.update_scalarmappable()  # A figure that could not be drawn has not done so.
    if isinstance(artist, lines.Line2D):
        if has_stroke(artist):
            found.append(artist.get_color())
        if has_markers(artist) and artist.get_markersize():
            found += [artist.get_markerfacecolor(), artist.get_markeredgecolor()]
        found = [colors.to_rgba(colour, artist.get_alpha()) for colour in found]
    elif isinstance(artist, patches.Patch | collections.Collection):
        found.append(artist.get_facecolor())
        if np.any(artist.get_linewidth()):
            found.append(artist.get_edgecolor())
    rows = np.vstack([np.empty((0, 4)), *map(colors.to_rgba_array, found)])
    return rows[rows[:, 3] >= _FAINTEST]


def has_stroke(line: Any) -> bool:
    return line.get_linestyle() not in ("None", "", " ") and line.get_linewidth() > 0


def has_markers(line: Any) -> bool:
    return str(line.get_marker()) not in ("None", "none", "", " ")


def style_of(artist: Any) -> str:
    """Equal for artists that look alike."""
    width = np.ravel(getattr(artist, "get_linewidth", list)())[:1].astype(float).tolist()
    return f"{_colour(artist)} {width} {_dashes(artist)} {artist.get_alpha()}"


def is_area(artist: Any) -> bool:
    """Whether it paints areas. A line or a dot on top of another does not count as hiding it."""
    if isinstance(artist, contour.ContourSet):
        return bool(artist.filled)
    areas = patches.Patch, image.AxesImage, collections.QuadMesh, collections.PolyCollection
    return isinstance(artist, areas)


def is_invisible(artist: Any, background: Any) -> bool:
    """`background` is None where other artists may lie behind this one."""
    if not artist.get_visible():
        return True
    if isinstance(artist, image.AxesImage | collections.QuadMesh):
        return _is_washed_out(artist)
    if isinstance(artist, collections.PathCollection) and not np.any(artist.get_sizes()):
        return True
    drawn = inks(artist)[:, :3]
    if background is not None:
        drawn = drawn[np.abs(drawn - background[:3]).max(axis=1) >= _LEAST_CONTRAST]
    return not len(drawn)


def legend_entry(artist: Any, legends: list[Any]) -> str:
    """What the legends call an artist. A reader goes by its colour, and then by its dashes."""
    listed = [
        (handle, text.get_text())
        for legend in legends
        for handle, text in zip(legend.legend_handles, legend.get_texts(), strict=False)
    ]
    colour = _colour(artist) if listed else ""
    entries = [entry for entry in listed if colour and _colour(entry[0]) == colour]
    entries = entries or [entry for entry in listed if _has_hue(_colour(entry[0]), colour)]
    alike = [text for handle, text in entries if _dashes(handle) == _dashes(artist)]
    texts = alike or [text for _, text in entries]
    return str(artist.get_label()) if artist.get_label() in texts else " ".join(texts)


def covers(axes: Any, groups: list[list[Any]]) -> list[str]:
    """For groups of artists in painting order, where later ones, or other axes, paint over each.

    A cover is a square of 0s and 1s over the axes, row by row from the bottom, or empty.
    """
    found: list[str] = []
    cover, figure = "", whole_figure(axes)
    width, height = (max(int(side), 1) for side in figure.bbox.size)
    renderer: Any = None
    for group in [_laid_over(axes), *groups[:0:-1]]:
        # In space, what is in front depends on the view, and not on the order.
        if group and is_area(group[0]) and not (found and axes.name == "3d"):
            renderer = renderer or RendererAgg(width, height, figure.dpi)  # type: ignore[no-untyped-call]
            for artist in group:
                artist.draw(renderer)
            shares = (np.arange(_COVER_SIDE) + 0.5) / _COVER_SIDE
            x, y = axes.transAxes.transform(np.column_stack([shares, shares])).astype(int).T
            rows, columns = (height - 1 - y).clip(0, height - 1), x.clip(0, width - 1)
            is_opaque = np.asarray(renderer.buffer_rgba())[rows[:, None], columns, 3] >= _OPAQUE
            cover = _as_cover(is_opaque, axes)
        found.append(cover)
    return found[: len(groups)][::-1]


def _as_cover(is_opaque: Any, axes: Any) -> str:
    if axes.name != "rectilinear":  # Where its data lies on the page is not known: all or nothing.
        return "1" if is_opaque.mean() > _MOSTLY else ""
    return (is_opaque + np.uint8(ord("0"))).tobytes().decode() if is_opaque.any() else ""


def _laid_over(axes: Any) -> list[Any]:
    """The areas painted on top of a pair of axes: other axes, insets and the figure's patches."""
    siblings = sorted(axes.figure.get_children()[1:], key=lambda one: one.zorder)
    found = []
    for other in [*axes.child_axes, *siblings[siblings.index(axes) + 1 :]]:
        if not isinstance(other, Axes):
            found.append(other)
        elif other.get_visible() and other.bbox.fully_overlaps(axes.bbox):
            is_backed = other.name == "3d" or (other.axison and other.get_frame_on())
            found += [other.patch] if is_backed else []
            found += (
                [] if other.name == "3d" else [*other.patches, *other.collections, *other.images]
            )
    return [*filter(is_area, found)]


def _is_washed_out(heat_map: Any) -> bool:
    """Whether it is clear, or its colour scale gives all its values one shade."""
    if heat_map.get_alpha() is not None and np.max(heat_map.get_alpha()) < _FAINTEST:
        return True
    values = np.ma.compressed(heat_map.get_array()).astype(float)
    values = values[np.isfinite(values)]
    if heat_map.get_array().ndim > 2 or not len(values) or values.min() == values.max():
        return False
    shades = heat_map.to_rgba(np.linspace(values.min(), values.max(), 9))
    return bool(np.ptp(shades, axis=0).max() < _LEAST_CONTRAST)


def _has_hue(colour: str, other: str) -> bool:
    """Whether both are, say, some blue."""
    if not (colour and other):
        return False
    hues, saturations, _ = colors.rgb_to_hsv([colors.to_rgb(colour), colors.to_rgb(other)]).T
    return bool(saturations.min() > 0.25 and abs((hues[0] - hues[1] + 0.5) % 1 - 0.5) < 0.1)


def _colour(artist: Any) -> str:
    is_listed = isinstance(artist, contour.ContourSet) and artist.colors is not None
    if hasattr(artist, "cmap") and artist.get_array() is not None and not is_listed:
        return colors.to_hex(artist.cmap(0.7)[:3])
    drawn = inks(artist)
    return colors.to_hex(drawn[0][:3]) if len(drawn) else ""


def _dashes(artist: Any) -> str:
    style = artist.get_linestyle() if isinstance(artist, lines.Line2D | patches.Patch) else "-"
    return {"solid": "-", "dashed": "--", "dotted": ":", "dashdot": "-."}.get(
        str(style), str(style)
    )
