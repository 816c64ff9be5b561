"""Looks for the layers of a figure's key among what a student drew."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from pydantic import ValidationError

from grader.kinds.drawing.bars import Bars, Density, Histogram
from grader.kinds.drawing.fields import Cells, Cloud, Density2D, Ellipsoid, Surface
from grader.kinds.drawing.layer import Layer
from grader.kinds.drawing.lines import Curve, Ellipse, Horizontal, Outline, Points, Vertical
from grader.kinds.drawing.seen import Axes, SeenFigures
from grader.kinds.finding import Picture
from grader.text import suggestion
from grader.values.errors import KeyFaultError, UnreadableError

LAYERS: dict[str, type[Layer]] = {
    "curve": Curve,
    "points": Points,
    "outline": Outline,
    "ellipse": Ellipse,
    "vertical": Vertical,
    "horizontal": Horizontal,
    "bars": Bars,
    "histogram": Histogram,
    "density": Density,
    "cells": Cells,
    "surface": Surface,
    "density2d": Density2D,
    "ellipsoid": Ellipsoid,
    "cloud": Cloud,
}
_MAX_PICTURES = 3


@dataclass(frozen=True)
class Drawing:
    """Compares what a student drew with the layers of a key."""

    faults: list[str]
    """One for each layer that is not there."""
    axes: list[Axes]
    """Those that hold a layer."""
    pictures: list[Picture]
    is_elsewhere: bool


def checked_layers(data: Any) -> dict[str, dict[str, Any]]:
    """A reference's layers, each under a name. Raises `KeyFaultError`."""
    if not isinstance(data, dict) or not data:
        raise KeyFaultError(
            "a figure's answer is a layer, as in {curve: [xs, ys]}, or a dict of them"
        )
    layers = {
        str(name): layer if isinstance(layer, dict) else {name: layer}
        for name, layer in data.items()
    }
    for name, layer in layers.items():
        sort = str(next(iter(layer), ""))
        if len(layer) != 1 or sort not in LAYERS:
            raise KeyFaultError(f"'{sort}' is not a sort of layer; {suggestion(sort, LAYERS)}")
        try:
            _built(name, layer, 0.01)
        except (TypeError, ValueError, IndexError):
            raise KeyFaultError(
                f"layer '{name}' should be {LAYERS[sort].data}, all finite"
            ) from None
    return layers


def examine(value: Any, key: dict[str, dict[str, Any]], within: float, log_y: bool) -> Drawing:
    try:
        figures = SeenFigures.model_validate(value)
    except ValidationError:
        raise UnreadableError("This is not a Matplotlib figure.") from None
    layers = [_built(name, layer, within) for name, layer in key.items()]
    for layer in layers:
        layer.join(layers, log_y)
    places = [(sheet, axes) for sheet in reversed(figures.sheets) for axes in sheet.axes]
    faults, holders, overlays = [], [], []
    with np.errstate(all="ignore"):
        drawn = [[layer.is_in(axes) for layer in layers] for _, axes in places]
        # The axes that hold the most come first, so that layers drawn together are found together.
        ranked = sorted(zip(drawn, places, strict=True), key=lambda row: -sum(row[0]))
        for number, layer in enumerate(layers):
            if found := next((place for holds, place in ranked if holds[number]), None):
                holders.append(found)
            else:
                faults.append(layer.fault([axes for _, axes in places]))
            overlays.append((layer, found))
        home = holders[0] if holders else next(iter(places), None)
        pictures = _pictures([(layer, found or home) for layer, found in overlays if found or home])
    return Drawing(faults, [axes for _, axes in holders], pictures, figures.is_elsewhere)


def draw(key: dict[str, dict[str, Any]]) -> Any:
    """A figure that has these layers."""
    from matplotlib.figure import Figure

    layers, figure = [_built(name, layer, 0.01) for name, layer in key.items()], Figure()
    axes = figure.add_subplot(projection="3d" if any(one.is_3d for one in layers) else None)
    for layer in layers:
        layer.draw(axes)
    return figure


def _built(name: str, layer: dict[str, Any], within: float) -> Layer:
    [(sort, data)] = layer.items()
    return LAYERS[sort]("" if name == sort else name, data, within)


def _pictures(placed: list[tuple[Layer, Any]]) -> list[Picture]:
    pictures: dict[int, Picture] = {}
    for layer, (sheet, axes) in placed:
        picture = pictures.setdefault(id(sheet), Picture(sheet.png, sheet.width, sheet.height, []))
        picture.expected.extend(axes.in_pixels(layer.outlines()))
    return [picture for picture in pictures.values() if picture.png][:_MAX_PICTURES]
