"""Reads the data out of Matplotlib's artists, in the axes' own coordinates."""

from collections import defaultdict
from typing import Any

import numpy as np
from matplotlib import collections, container, contour, patches, path, ticker

_MAX_POINTS = 5_000
_MAX_SERIES = 400
_MAX_GRID_SIDE = 120


def read_axes(axes: Any, picture_height: int) -> dict[str, Any]:
    found: dict[str, list[Any]] = defaultdict(list)
    reader = _Space(axes, found) if axes.name == "3d" else _Plane(axes, found)
    reader.read()
    figure, (left, bottom, right, top) = axes.get_figure(root=True), axes.bbox.extents
    scales = axes.get_xscale(), axes.get_yscale()
    is_flat = axes.name == "rectilinear" and {*scales} <= {"linear", "log"}
    titles = [axes.get_title(side) for side in ("center", "left", "right")]
    return {name: series[:_MAX_SERIES] for name, series in found.items()} | {
        "x_label": _label(axes, "x") or figure.get_supxlabel(),
        "y_label": _label(axes, "y") or figure.get_supylabel(),
        "title": " ".join([*titles, figure.get_suptitle()]),
        "legend": any(one and one.get_texts() for one in [axes.get_legend(), *figure.legends]),
        "x_scale": scales[0],
        "y_scale": scales[1],
        "limits": [*map(float, axes.get_xlim()), *map(float, axes.get_ylim())],
        "box": [left, right, picture_height - bottom, picture_height - top] if is_flat else None,
    }


def _label(axes: Any, axis: str) -> str:
    """Axes that share an axis share its label."""
    siblings = getattr(axes, f"get_shared_{axis}_axes")().get_siblings(axes)
    return " ".join(getattr(one, f"get_{axis}label")() for one in siblings).strip()


def _rows(values: Any) -> list[Any]:
    array: Any = np.ma.filled(np.ma.asarray(values, dtype=float), np.nan)
    if len(array) > _MAX_POINTS:
        array = array[np.linspace(0, len(array) - 1, _MAX_POINTS).round().astype(int)]
    return list(array.tolist())


class _Plane:
    def __init__(self, axes: Any, found: dict[str, list[Any]]) -> None:
        self._axes, self._found = axes, found

    def read(self) -> None:
        axes = self._axes
        series = [one for one in axes.containers if isinstance(one, container.BarContainer)]
        for bars in series:
            self._bars(bars, is_alone=len(series) == 1)
        in_series = {id(patch) for bars in series for patch in bars}
        for line in _visible(axes.lines):
            self._line(line)
        for patch in _visible(axes.patches):
            if id(patch) not in in_series:
                self._patch(patch)
        for collection in _visible(axes.collections):
            self._collection(collection)
        for image in _visible(axes.images):
            self._image(image)
        is_sideways = any(bars.orientation == "horizontal" for bars in series)
        self._ticks(axes.yaxis if is_sideways else axes.xaxis)

    def _in_data(self, points: Any, transform: Any) -> Any:
        if transform is self._axes.transData:
            return points
        placed = (transform - self._axes.transData).transform(points)
        return np.asarray(placed, dtype=float)

    def _line(self, line: Any) -> None:
        if line.get_linestyle() not in ("None", "", " "):
            points = self._in_data(line.get_path().vertices, line.get_transform())
            self._found["paths"].append(_rows(points))
        if line.get_marker() not in ("None", "none", "", " ", None):
            self._found["marks"].append(
                _rows(self._in_data(line.get_xydata(), line.get_transform()))
            )

    def _bars(self, bars: Any, is_alone: bool) -> None:
        """A bar shows where it ends; one that may stand on another shows its length too."""
        boxes = np.reshape([bar.get_bbox().extents for bar in _visible(bars)], (-1, 4)).T
        left, base, right, top = boxes[[1, 0, 3, 2]] if bars.orientation == "horizontal" else boxes
        self._found["bars"].append(_rows(np.c_[left, right, top]))
        if base.any() and not is_alone:
            self._found["bars"].append(_rows(np.c_[left, right, top - base]))

    def _patch(self, patch: Any) -> None:
        if isinstance(patch, patches.StepPatch):
            heights, edges, _ = patch.get_data()
            self._found["bars"].append(_rows(np.column_stack([edges[:-1], edges[1:], heights])))
        elif isinstance(patch, patches.Ellipse):
            angles = np.linspace(0, 2 * np.pi, 121)
            circle = np.column_stack([np.cos(angles), np.sin(angles)])
            self._found["paths"].append(_rows(self._in_data(circle, patch.get_transform())))
        else:
            self._polygon(self._in_data(patch.get_path().vertices, patch.get_transform()))

    def _polygon(self, points: Any) -> None:
        """An outline. Its upper edge may be a filled curve, or a histogram drawn as steps."""
        self._found["paths"].append(_rows(points))
        if len(points) < 4:
            return
        turn = int(np.argmax(points[:, 0])) + 1
        for edge in (points[1 : turn + 1][: turn - 1], points[turn:][::-1][1:]):
            self._found["paths"].append(_rows(edge))
            steps = np.diff(edge, axis=0)
            treads = (steps[:, 0] > 0) & (steps[:, 1] == 0)
            if treads.sum() > 1 and (treads | (steps[:, 0] == 0)).all():
                bars = np.column_stack([edge[:-1, 0], edge[1:, 0], edge[1:, 1]])
                self._found["bars"].append(_rows(bars[treads]))

    def _collection(self, collection: Any) -> None:
        if isinstance(collection, contour.ContourSet):
            self._contours(collection)
        elif isinstance(collection, collections.QuadMesh):
            self._mesh(collection)
        elif isinstance(collection, collections.PathCollection):
            self._found["marks"].append(_rows(collection.get_offsets()))
        elif len(collection.get_offsets()) > 1 and collection.get_array() is not None:  # hexbin
            values = np.ravel(collection.get_array())
            self._found["surfaces"].append(_rows(np.c_[collection.get_offsets(), values, values]))
        else:
            for piece in collection.get_paths()[:_MAX_SERIES]:
                self._polygon(self._in_data(piece.vertices, collection.get_transform()))

    def _contours(self, contours: Any) -> None:
        levels, points = list(contours.levels), []
        if contours.filled and contours.extend in ("both", "min"):
            levels.insert(0, levels[0])
        for number, level in enumerate(contours.get_paths()):
            if not len(level.vertices):
                continue
            starts = (
                np.flatnonzero(level.codes == path.Path.MOVETO) if level.codes is not None else [0]
            )
            self._found["paths"] += [_rows(line) for line in np.split(level.vertices, starts[1:])]
            heights = [levels[number], levels[min(number + contours.filled, len(levels) - 1)]]
            points.append(np.c_[level.vertices, np.tile(heights, (len(level.vertices), 1))])
        if points:
            cloud = np.vstack(points)
            # A filled band also runs along the border of the plot, where it has no one level.
            inner = (cloud[:, :2] > cloud[:, :2].min(0)) & (cloud[:, :2] < cloud[:, :2].max(0))
            self._found["surfaces"].append(_rows(cloud[inner.all(axis=1)]))

    def _mesh(self, mesh: Any) -> None:
        corners, values = np.asarray(mesh.get_coordinates()), mesh.get_array()
        if values.ndim != 2:
            return
        if corners.shape[:2] != values.shape:
            corners = (corners[1:, 1:] + corners[:-1, :-1]) / 2
        if np.ptp(corners[0, :, 0]) < np.ptp(corners[:, 0, 0]):  # Made with `indexing="ij"`.
            corners, values = corners.swapaxes(0, 1), values.T
        x, y = corners[0, :, 0], corners[:, 0, 1]
        self._grid(x, y, values, is_placed=not (x[0] == y[0] == 0.5 and x[-1] == len(x) - 0.5))

    def _image(self, image: Any) -> None:
        values = image.get_array()
        if values.ndim == 2:
            left, right, bottom, top = image.get_extent()
            first, last = (top, bottom) if image.origin == "upper" else (bottom, top)
            x = np.linspace(left, right, 2 * values.shape[1] + 1)[1::2]
            y = np.linspace(first, last, 2 * values.shape[0] + 1)[1::2]
            self._grid(x, y, values, is_placed=(left, first) != (-0.5, -0.5))

    def _grid(self, x: Any, y: Any, values: Any, is_placed: bool) -> None:
        rows, columns = (-(-side // _MAX_GRID_SIDE) for side in values.shape)
        grid = {
            "x": _rows(x[::columns]),
            "y": _rows(y[::rows]),
            "z": _rows(values[::rows, ::columns]),
        }
        self._found["grids"].append(grid | {"is_placed": bool(is_placed)})

    def _ticks(self, axis: Any) -> None:
        if not isinstance(axis.get_major_formatter(), ticker.ScalarFormatter | ticker.LogFormatter):
            places = axis.get_majorticklocs()
            names = axis.get_major_formatter().format_ticks(places)
            self._found["ticks"] += [
                [float(x), str(name)] for x, name in zip(places, names, strict=True)
            ]


class _Space(_Plane):
    """Matplotlib has no public way to read most 3-D artists."""

    def read(self) -> None:
        for line in _visible(self._axes.lines):
            self._found["clouds"].append(_rows(np.column_stack(line.get_data_3d())))
        for collection in _visible(self._axes.collections):
            if isinstance(collection, contour.ContourSet):
                self._raised_contours(collection)
            elif hasattr(collection, "_offsets3d"):
                self._found["clouds"].append(_rows(np.ma.column_stack(collection._offsets3d)))
            elif hasattr(collection, "_segments3d"):
                self._surface(np.vstack(list(collection._segments3d)))
            elif hasattr(collection, "_faces"):
                self._faces(np.asarray(collection._faces), collection._invalid_vertices)

    def _faces(self, faces: Any, unused: Any) -> None:
        upright = (np.ptp(faces[:, :, :2], axis=1) == 0).any(axis=1)
        if len(faces) % 6 == 0 and faces.shape[1] == 4 and upright.mean() > 0.6:  # bar3d's boxes
            boxes = faces.reshape(-1, 24, 3)
            self._surface(np.c_[boxes[:, :, :2].mean(axis=1), boxes[:, :, 2].max(axis=1)])
        else:
            self._surface(faces[~np.broadcast_to(unused, faces.shape[:2])])

    def _raised_contours(self, contours: Any) -> None:
        if not contours.filled and (lines := [v for v, _ in contours._3dverts_codes if len(v)]):
            self._surface(np.vstack(lines))

    def _surface(self, points: Any) -> None:
        self._found["surfaces"].append(_rows(np.c_[points, points[:, 2]]))


def _visible(artists: Any) -> list[Any]:
    return [artist for artist in artists if artist.get_visible()]
