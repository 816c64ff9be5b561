"""Turns anybody's text into HTML that is safe: no script, no styles, nothing fetched."""

import base64
import re
from collections.abc import Mapping
from functools import lru_cache, partial
from typing import Any
from urllib.parse import unquote

import nh3
from markdown_it import MarkdownIt
from markupsafe import Markup, escape
from math_core import LatexError, LatexToMathML
from mdit_py_plugins.amsmath import amsmath_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin

from grader.text import shorten

MAX_MARKDOWN = 50_000
MAX_FORMULA = 3_000

_MATHML = """
    math mi mn mo ms mtext mspace mrow mfrac msqrt mroot mstyle mpadded mphantom merror menclose
    msub msup msubsup munder mover munderover mmultiscripts mprescripts mtable mtr mtd
"""
_MATHML_ATTRIBUTES = """
    display displaystyle scriptlevel mathvariant stretchy symmetric form fence separator largeop
    movablelimits lspace rspace minsize maxsize linethickness accent accentunder width columnspan
"""
_CONTROLS = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]|[\x00-\x08\x0b\x0c\x0e-\x1f]")
_IMAGE_URL = re.compile(r"data:image/(png|jpeg|gif|svg\+xml);base64,[A-Za-z0-9+/=\n]*")
_LATEX = LatexToMathML(allow_unreliable_rendering=True, fancy_error=False)


def _maths(latex: str, options: Mapping[str, Any]) -> str:
    try:
        if len(latex) <= MAX_FORMULA:
            return _LATEX.convert_with_local_state(
                latex, displaystyle=bool(options["display_mode"])
            )
    except LatexError:
        pass
    return f"<code>{escape(latex)}</code>"


_MARKDOWN = (
    MarkdownIt("commonmark")
    .enable(["table", "strikethrough"])
    .use(dollarmath_plugin, renderer=_maths, double_inline=True, allow_labels=False)
    .use(amsmath_plugin, renderer=partial(_maths, options={"display_mode": True}))
)


def _keep_attribute(tag: str, name: str, value: str) -> str | None:
    if name == "src":
        return value if _IMAGE_URL.fullmatch(value) else None
    if name == "href":
        return value if value.lower().startswith(("http://", "https://", "mailto:")) else None
    return value


_CLEANER = nh3.Cleaner(
    tags=(nh3.ALLOWED_TAGS - {"area", "map", "header", "footer", "nav", "article", "aside"})
    | set(_MATHML.split()),
    attributes={
        "a": {"href"},
        "img": {"src", "alt"},
        "ol": {"start"},
        "td": {"colspan", "rowspan"},
        "th": {"colspan", "rowspan"},
        **{tag: set(_MATHML_ATTRIBUTES.split()) for tag in _MATHML.split()},
    },
    attribute_filter=_keep_attribute,
    url_schemes={"http", "https", "mailto", "data"},
)


def sanitised(html: str) -> Markup:
    return Markup(_CLEANER.clean(html))


@lru_cache(maxsize=512)
def _rendered(text: str) -> str:
    return str(_MARKDOWN.render(text))


@lru_cache(maxsize=512)
def _markdown(text: str) -> Markup:
    return sanitised(_rendered(text))


def markdown(text: str, attachments: Mapping[str, str] | None = None) -> Markup:
    if len(text) > MAX_MARKDOWN and len(_IMAGE_URL.sub("", text)) > MAX_MARKDOWN:
        text = shorten(text, MAX_MARKDOWN)
    if not attachments:
        return _markdown(text)
    unused = dict(attachments)  # Each once, so that a small file cannot make a huge page.
    return sanitised(
        re.sub(
            r'attachment:([^"]*)',
            lambda name: escape(unused.pop(unquote(name[1]), "")),
            _rendered(text),
        )
    )


def maths_faults(text: str) -> list[str]:
    """Why formulas in some Markdown would not render."""
    faults = []
    for block in _MARKDOWN.parse(text):
        for token in (block, *(block.children or ())):
            if token.type == "text" and re.search(r"\$\$|\\[a-z]{3,}[{ ]", token.content):
                faults.append(f"LaTeX stands outside $...$ in “{shorten(token.content, 60)}”")
            elif "math" in token.type:
                try:
                    _LATEX.convert_with_local_state(token.content, displaystyle=True)
                except LatexError as error:
                    faults.append(
                        f"${shorten(token.content.strip(), 60)}$ does not render: {error}"
                    )
    return faults


def with_code(text: str) -> Markup:
    """Plain text, in which `backticks` mark code."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(text))))


def as_on_terminal(text: str) -> str:
    """Printed text without colour codes, and with only the last state of a progress bar."""
    lines = _CONTROLS.sub("", text).split("\n")
    return "\n".join(line.rstrip("\r").rpartition("\r")[2] for line in lines).rstrip("\n")


def image_url(form: str, content: str) -> str:
    """An SVG is shown as an image too, where its scripts cannot run."""
    if form == "image/svg+xml":
        content = base64.b64encode(content.encode()).decode()
    url = f"data:{form};base64,{content}"
    return url if _IMAGE_URL.fullmatch(url) else ""
