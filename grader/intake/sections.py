"""Finds each exercise's section in a notebook, by its visible heading."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from markdown_it import MarkdownIt

from grader.intake.cells import Cell, defines

_MAX_MARKDOWN = 20_000
_BLOCKS = MarkdownIt("commonmark").disable("inline")
_HTML_HEADING = re.compile(r"<h([1-6])\b[^<>]{0,200}>(.{0,300}?)</h\1>", re.IGNORECASE | re.DOTALL)
_COMMENT = re.compile(r"^#[ \t]*(#{0,6})(.{0,300})$", re.MULTILINE)
_NUMBERING = r"(?:(?:exercise|problem|question|task|part|ex|q) ?)?(?:\d+[a-z]? |[a-z] |[ivx]+ )*"
_POINTS = r"(?: (?:\d+ )*\d+ ?(?:points?|pts?|marks?))?"
_AGAIN = r"(?: (?:\w+ (?:try|attempt)|(?:try|attempt) \d|again|continued|corrected|revised))?"
# The level of an exercise's title that stands in an ordinary comment.
_COMMENT_LEVEL = 2


@dataclass
class Section:
    """The cells under one heading of an exercise."""

    exercise: str
    level: int
    cells: list[int] = field(default_factory=list)
    """Their positions, the heading's own cell first."""


class SectionFinder:
    """Finds the sections of an assignment's exercises in any notebook."""

    def __init__(self, titles: Mapping[str, str], inner: Iterable[Cell] = ()) -> None:
        """`titles` maps exercise ids to titles. Headings of the `inner` cells end no section."""
        self._inner = {text for cell in inner for _, text in headings(cell)}
        self._patterns = {}
        for exercise, title in titles.items():
            id, name = re.escape(_words(exercise)), re.escape(_words(title))
            heading = rf"{_NUMBERING}(?:{name}|{id}|{id} {name}|{name} {id}){_POINTS}{_AGAIN}"
            self._patterns[exercise] = re.compile(heading)
        self._exercises_of = lru_cache(maxsize=1024)(self._match)

    def sections(self, cells: list[Cell]) -> list[Section]:
        """A section ends at another exercise's heading, or at any of its own level or above."""
        sections: list[Section] = []
        current: list[Section] = []
        for index, cell in enumerate(cells):
            for level, text in headings(cell):
                if exercises := self._exercises_of(text):
                    current = [Section(id, level or _COMMENT_LEVEL) for id in exercises]
                    sections += current
                elif current and 0 < level <= current[0].level and text not in self._inner:
                    current = []
            for section in current:
                section.cells.append(index)
        return sections

    def _match(self, heading: str) -> list[str]:
        words = _words(heading[:300])
        return [id for id, pattern in self._patterns.items() if pattern.fullmatch(words)]


def last_cell_for(variable: str, sections: list[Section], cells: list[Cell]) -> int | None:
    """The code cell after which an answer is read, given the sections of its exercise.

    A heading may be repeated, in a summary or a second try: the last that sets the answer counts.
    """
    codes = [
        [i for i in section.cells if cells[i].kind == "code" and cells[i].source.strip()]
        for section in sections
    ]
    setting = [code for code in codes if any(defines(cells[i].source, variable) for i in code)]
    chosen = setting[-1] if setting else next(filter(None, reversed(codes)), None)
    return chosen[-1] if chosen else None


def headings(cell: Cell) -> Iterator[tuple[int, str]]:
    """With level 0 for a script's comment, which is a heading only if it names an exercise."""
    if cell.kind == "markdown":
        yield from _markdown_headings(cell.source[:_MAX_MARKDOWN])
    elif cell.kind == "raw" and cell.line is not None:
        yield from ((len(marks), text) for marks, text in _COMMENT.findall(cell.source))


@lru_cache(maxsize=256)
def _markdown_headings(text: str) -> list[tuple[int, str]]:
    tokens, found = _BLOCKS.parse(text), []
    for position, token in enumerate(tokens):
        if token.type == "heading_open":
            found.append((int(token.tag[1]), tokens[position + 1].content))
        elif token.type == "html_block":
            found += [(int(level), inner) for level, inner in _HTML_HEADING.findall(token.content)]
    return found


def _words(text: str) -> str:
    visible = re.sub(r"<[^<>]*>|['’]", "", text)
    return " ".join(re.findall(r"[^\W_]+", visible.casefold()))
