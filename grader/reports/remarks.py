"""Puts markers' comments into a notebook that is already HTML, each at its cell or line."""

import re
from collections.abc import Mapping

from markupsafe import Markup

from grader.reports.markup import with_code

# notebook.html sets these. Nothing of a student's can: it is escaped, or has its comments removed.
_SOURCE = re.compile(r"<!--source (\d+)-->(.*?)<!--/source-->", re.DOTALL)
_CODE = re.compile(r'(\s*<pre class="code">\n)(.*)(</pre>\s*)', re.DOTALL)


def with_remarks(page: str, remarks: Mapping[tuple[int, int], str]) -> Markup:
    """`remarks` are by the cell's position and the line, which is 0 for the whole cell."""

    def annotated(source: re.Match[str]) -> str:
        own = {line: text for (cell, line), text in remarks.items() if cell == int(source[1])}
        html = source[2]
        if own and (code := _CODE.fullmatch(html)):
            lines = (
                f"<mark>{line}</mark>{_remark(own.pop(n))}" if n in own else f"{line}\n"
                for n, line in enumerate(code[2].split("\n"), start=1)
            )
            html = code[1] + "".join(lines) + code[3]
        return html + "".join(map(_remark, own.values()))

    return Markup(_SOURCE.sub(annotated, page) if remarks else page)


def _remark(text: str) -> str:
    return f'<span class="remark">{with_code(text)}</span>'
