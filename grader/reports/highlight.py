"""Colours Python code."""

import html
import re
from functools import lru_cache

from markupsafe import Markup, escape
from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers.python import PythonLexer

from grader.text import shorten

MAX_COLOURED = 10_000
MAX_SHOWN = 100_000

_LEXER = PythonLexer(stripnl=False, ensurenl=False)
_FORMATTER = HtmlFormatter(nowrap=True)
_BLOCK = re.compile(r'<pre><code class="language-python">([^<]*)</code></pre>')


def with_colours(page: Markup) -> Markup:
    """Colours the blocks of Python in rendered Markdown."""
    return Markup(
        _BLOCK.sub(lambda code: f'<pre class="code">{python(html.unescape(code[1]))}</pre>', page)
    )


def python(source: str) -> Markup:
    source = source.rstrip()
    return _coloured(source) if len(source) <= MAX_COLOURED else escape(shorten(source, MAX_SHOWN))


@lru_cache(maxsize=1024)
def _coloured(source: str) -> Markup:
    return Markup(highlight(source, _LEXER, _FORMATTER).rstrip("\n"))
