"""Pictures that a student pasted. While an answer is looked for, a short name stands for each."""

import re
from urllib.parse import unquote

from grader.intake.cells import Cell
from grader.intake.submission import digest

_PASTED = re.compile(
    r"""attachment:([^"')\n]{1,300})|data:image/(?:png|jpeg|gif);base64,[A-Za-z0-9+/=]+"""
)


def with_named_pictures(cell: Cell) -> tuple[str, dict[str, str]]:
    """The cell's text, and its pictures by name. Jupyter calls every pasted picture `image.png`."""
    pictures = {}

    def named(match: re.Match[str]) -> str:
        url: str | None = match[0]
        if own := match[1] and match[1].strip():
            url = cell.attachments.get(own) or cell.attachments.get(unquote(own))
        if not url:
            return match[0]
        name = f"attachment:{digest(url.encode(errors='replace'))[:24]}"
        pictures[name] = "".join(url.split())
        return name

    has_any = cell.attachments or "data:image/" in cell.source
    return (_PASTED.sub(named, cell.source) if has_any else cell.source), pictures


def with_pasted_pictures(text: str, cells: list[Cell]) -> str:
    """Puts the pictures themselves in the place of their names."""
    if "attachment:" not in text:
        return text
    pictures = {name: url for cell in cells for name, url in with_named_pictures(cell)[1].items()}
    return re.sub(r"attachment:\w{24}", lambda name: pictures.pop(name[0], name[0]), text)
