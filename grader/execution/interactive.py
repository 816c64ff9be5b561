"""Describes the output that a report cannot show, since a report runs and fetches nothing."""

import re
from collections.abc import Mapping
from typing import Any

from grader.text import listing, shorten

OMITTED = "omitted"
"""The form of an output that is only a description."""

_PLOTLY = "application/vnd.plotly.v1+json"
_WIDGET = "application/vnd.jupyter.widget-view+json"
_BY_TYPE = {
    "application/vnd.vega": "An interactive Altair or Vega chart.",
    "application/vnd.holoviews_exec": "An interactive HoloViews plot or panel.",
    "application/vnd.bokehjs_exec": "An interactive Bokeh plot.",
    "application/javascript": "A piece of JavaScript.",
}
# Without its script, such HTML shows nothing, or only dead buttons and "loading".
_BY_HTML = {
    "Plotly.newPlot(": "An interactive Plotly figure.",
    "vegaEmbed(": "An interactive Altair or Vega chart.",
    "Bokeh.embed.": "An interactive Bokeh plot.",
    "L.map(": "An interactive map.",
    "new Animation(": "A Matplotlib animation.",
    "<audio": "A sound.",
    "<video": "A video.",
}
_SET_UP_TYPES = {"application/vnd.bokehjs_load.v0+json", "application/vnd.holoviews_load.v0+json"}
_SET_UP_HTML = re.compile(
    r"""\s*(?:
        <script[^>]*>\s*window\.PlotlyConfig
      | <style>\s*\.bk-notebook-logo
      | <div\ id="[^"]*"\ data-root-id="[^"]*"[^>]*></div>\s*\Z
    )""",
    re.VERBOSE,
)
_PARTS = {
    "script": "a script",
    "iframe": "an embedded page",
    "embed": "an embedded page",
    "object": "an embedded page",
    "canvas": "a drawing",
    "svg": "a drawing",
}
_TAG = re.compile(rf"<({'|'.join(_PARTS)})\b", re.IGNORECASE | re.ASCII)


def is_set_up(bundle: Mapping[str, Any]) -> bool:
    """Whether this only loads a plotting library, or makes room for the plot that follows."""
    return bool(bundle.keys() & _SET_UP_TYPES or _SET_UP_HTML.match(_html(bundle)))


def described(bundle: Mapping[str, Any]) -> str:
    """What an interactive output was. It is empty for any other."""
    if _PLOTLY in bundle:
        return _plotly_figure(bundle[_PLOTLY])
    if _WIDGET in bundle:
        return f"An interactive widget, which began as: {bundle.get('text/plain', '?')}"
    for start, description in _BY_TYPE.items():
        if any(str(form).startswith(start) for form in bundle):
            return description
    html = _html(bundle)
    if "<table" in html or not re.search("<(script|iframe|audio|video)", html):
        return ""
    return next((description for sign, description in _BY_HTML.items() if sign in html), "")


def unshown_parts(bundle: Mapping[str, Any]) -> str:
    """What a report takes out of HTML that it otherwise shows."""
    parts = dict.fromkeys(_PARTS[tag.lower()] for tag in _TAG.findall(_html(bundle)))
    return f"This output has {listing(parts)}." if parts else ""


def _html(bundle: Mapping[str, Any]) -> str:
    return html if isinstance(html := bundle.get("text/html"), str) else ""


def _plotly_figure(figure: Any) -> str:
    traces = _inside(figure, "data")
    kinds = [
        _text(trace, "type") + (f" “{name}”" if (name := _text(trace, "name")) else "")
        for trace in (traces if isinstance(traces, list) else ())
    ]
    title = _text(figure, "layout", "title", "text")
    x, y = (_text(figure, "layout", axis, "title", "text") for axis in ("xaxis", "yaxis"))
    sentences = [
        f"An interactive Plotly figure, “{title}”." if title else "An interactive Plotly figure.",
        f"Traces: {listing(kinds, most=6)}." if any(kinds) else "",
        f"Axes: {y} against {x}." if x and y else "",
    ]
    return " ".join(filter(None, sentences))


def _text(data: Any, *keys: str) -> str:
    return shorten(text, 80) if isinstance(text := _inside(data, *keys), str) else ""


def _inside(data: Any, *keys: str) -> Any:
    for key in keys:
        data = data.get(key) if isinstance(data, dict) else None
    return data
