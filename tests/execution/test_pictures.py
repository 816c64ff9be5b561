"""A figure is drawn once, and looks as it does in Jupyter."""

import base64
import io

import numpy as np
import pytest
from IPython.core.pylabtools import print_figure
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

from grader.execution.probe import pictures


def pixels(png):
    return np.asarray(Image.open(io.BytesIO(base64.b64decode(png))).convert("RGB"))


def ink(png):
    return (pixels(png) < 128).any(axis=2).sum()


def drawing(layout=None, projection=None):
    figure = Figure(figsize=(3.33, 2.5), layout=layout)
    axes = figure.add_subplot(projection=projection)
    axes.plot([0, 1], [0, 1], label="a line")
    axes.annotate("a note", (0.5, 0.5), xycoords="figure fraction")
    return figure, axes


@pytest.mark.parametrize(
    ("layout", "projection"), [(None, None), ("constrained", None), (None, "polar"), (None, "3d")]
)
def test_the_picture_for_judging_is_the_figure_itself(layout, projection):
    figure, expected = (
        drawing(layout, projection)[0],
        FigureCanvasAgg(drawing(layout, projection)[0]),
    )
    expected.draw()
    assert (
        pixels(pictures.picture_of(figure).png) == np.asarray(expected.buffer_rgba())[..., :3]
    ).all()
    assert figure.get_size_inches().tolist() == [3.33, 2.5]


@pytest.mark.parametrize(("distance", "is_drawn_once"), [(1, True), (3, False)])
def test_what_sticks_out_is_shown(distance, is_drawn_once):
    figure, axes = drawing()
    axes.set_xlabel("far below", labelpad=25)
    axes.legend(loc="upper left", bbox_to_anchor=(distance, 1))
    draws = []
    figure.canvas.mpl_connect("draw_event", draws.append)
    shown = pictures._print_figure(print_figure, figure, base64=True, bbox_inches="tight")
    judged = pictures.picture_of(figure).png
    assert len(draws) == (1 if is_drawn_once else 3)
    assert ink(shown) == pytest.approx(ink(print_figure(figure, base64=True)), rel=0.1)
    assert ink(shown) > 1.1 * ink(judged)
