"""The line of code by which a handout says what it is, and the pack that this line carries."""

import json
import re
from collections.abc import Collection
from typing import NamedTuple

PACK_PREFIX = "grader-pack:"
# Its letters need no escape in Python or JSON, so it is found in a notebook's raw text too.
_PACK = re.compile(rf"{PACK_PREFIX}[\w-]+", re.ASCII)
_MARK = re.compile(
    r"""\buse_handout\(\s*+(["'])(.{1,200}?)\1\s*+,\s*+release\s*+=\s*+["'](\w{1,40})["']"""
)
_NOTEBOOK = re.compile(rf"""{_MARK.pattern}\s*+,\s*+notebook\s*+=\s*+"([^"\n]{{1,200}})\"""")
_CHECK = re.compile(r"""^check\(["']([^"'\n]{1,200})["']""", re.MULTILINE)


class HandoutMark(NamedTuple):
    """Which handout a notebook is. `variants.label_in` tells whose numbers it has."""

    assignment: str
    release: str
    """A digest of the pack, so it changes with the questions, the mode and the numbers."""

    def code(self, pack: str, notebook: str = "") -> str:
        """`notebook` says which one this is, if the handout is several."""
        name = json.dumps(self.assignment, ensure_ascii=False)
        which = notebook and f'notebook="{notebook}", '
        return f'use_handout({name}, release="{self.release}", {which}pack="{pack}")'


def mark_in(code: str) -> HandoutMark | None:
    """The last, which is also the one that holds when the code has run."""
    marks = [HandoutMark(match[2], match[3]) for match in _MARK.finditer(code)]
    return marks[-1] if marks else None


def assignment_in(code: str, known: Collection[str] = ()) -> str | None:
    """The assignment whose handout this code comes from, or None if it does not say.

    A handout of format 1 says so only in its closing `check`, which looks like an exercise's.
    So that is believed only if it names one of the `known` assignments.
    """
    if mark := mark_in(code):
        return mark.assignment
    names = _CHECK.findall(code)
    return names[-1] if names and names[-1] in known else None


def notebooks_in(code: str) -> set[str]:
    """Those of a handout's several notebooks whose first cell this code has."""
    return {match[4] for match in _NOTEBOOK.finditer(code)}


def packs_in(text: str) -> list[str]:
    return _PACK.findall(text)


def without_pack(source: str) -> str:
    """For whatever runs, shows or compares a student's code: the pack is long, and not theirs."""
    return _PACK.sub("...", source)
