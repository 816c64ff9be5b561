"""Each assignment's exercises and likely variables, at a glance: loading them all is slow."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from grader.course.locate import assignment_ids, spec_files
from grader.text import decode

_TITLE = re.compile(r"""^title: *["']?(.+?)["']?\s*$""", re.MULTILINE)
_SPEC_NAMES = re.compile(r"^  (\w+):|\bvariable: *(\w+)", re.MULTILINE)


class Glance(NamedTuple):
    """What an assignment's files seem to hold."""

    exercises: list[str]
    variables: set[str]
    text: str
    titles: set[str]
    """In lower case."""


@cache
def index_of(root: Path) -> dict[str, Glance]:
    index = {}
    for id in assignment_ids(root):
        paths = spec_files(root / "exercises" / id)
        texts = [decode(path.read_bytes()) for path in paths]
        questions = (text.partition("questions:")[2] for text in texts)
        variables = {"".join(names) for text in questions for names in _SPEC_NAMES.findall(text)}
        titles = {title.casefold() for text in texts for title in _TITLE.findall(text)}
        index[id] = Glance([path.stem for path in paths], variables, "\n".join(texts), titles)
    return index
