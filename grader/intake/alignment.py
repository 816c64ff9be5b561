"""Finds each cell of an old handout in a student's copy of it, with or without metadata."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from grader.course.old_handouts import OldCell
from grader.intake.cells import Cell

_UNSEEN = re.compile(r"<!--.{0,2000}?-->|\b(?:attachment:|data:image/)[^)\"']*", re.DOTALL)
_BINDING = re.compile(
    r"^[ \t]*+(?:(?:def|class) +(\w+)|([\w ,()]{1,200})=(?!=)|(?:from \S+ )?import (.{1,200}))",
    re.MULTILINE,
)
_ALIKE = 0.6
# An answer need have nothing in common with its blank.
_ANY_ANSWER = 0.2
_MAX_PAIRS = 250_000


def aligned(handout: Sequence[OldCell], cells: Sequence[Cell]) -> dict[int, int]:
    """Positions in the notebook, by position in the handout."""
    found = recognised(handout, cells)
    taken = set(found.values())
    copies = {cells[index].grade_id for index in taken} - {""}
    anchors = [(-1, -1), *_in_order(found), (len(handout), len(cells))]
    for (old_start, start), (old_end, end) in pairwise(anchors):
        olds = [n for n in range(old_start + 1, old_end) if n not in found]
        own = [
            n for n in range(start + 1, end) if n not in taken and cells[n].grade_id not in copies
        ]
        if 0 < len(olds) * len(own) <= _MAX_PAIRS:
            scores = [[_likeness(handout[o], cells[n]) for n in own] for o in olds]
            found |= {olds[row]: own[column] for row, column in _best_pairs(scores)}
    return found


def recognised(handout: Sequence[OldCell], cells: Sequence[Cell]) -> dict[int, int]:
    """The cells that are certain, wherever they stand: by nbgrader's id, or by a text of their own.

    Of copies the last counts, as in nbgrader. But an edited copy of a locked cell may hold work.
    """
    by_id, by_text = defaultdict[str, list[int]](list), defaultdict[str, list[int]](list)
    ids = {old.id for old in handout} - {""}
    for index, cell in enumerate(cells):
        if cell.grade_id in ids:
            by_id[cell.grade_id].append(index)
        else:
            by_text[essence(cell.source)].append(index)
    repeats = Counter(essence(old.source) for old in handout)
    found = {}
    for position, old in enumerate(handout):
        text = essence(old.source)
        if copies := by_id.get(old.id):
            intact = [n for n in copies if old.locked and essence(cells[n].source) == text]
            found[position] = (intact or copies)[-1]
        elif text and repeats[text] == 1:
            copies = [
                n for n in by_text.get(text, ()) if _is_code(cells[n]) == (old.kind == "code")
            ]
            if copies:
                found[position] = copies[-1]
    return found


@lru_cache(maxsize=4096)
def essence(source: str) -> str:
    """Equal for texts that differ only in spacing, hidden remarks or pasted pictures."""
    return " ".join(_UNSEEN.sub("", source).split())


def adds_work(code: str, given: str) -> bool:
    """Whether it sets a name that the given code does not, and so must not be replaced by that."""
    return bool(_names_set(code) - _names_set(given))


def _names_set(code: str) -> set[str]:
    found = _BINDING.findall(code[:100_000])
    return {word for groups in found for word in re.findall(r"\w+", " ".join(groups))}


def _is_code(cell: Cell) -> bool:
    return cell.kind == "code"


@lru_cache(maxsize=4096)
def _words(source: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", essence(source)))


def _likeness(old: OldCell, cell: Cell) -> float:
    """0 if it cannot be that cell."""
    first, second = _words(old.source), _words(cell.source)
    shared = len(first & second) / len(first | second) if first or second else 1
    if _is_code(cell) != (old.kind == "code"):
        return _ANY_ANSWER / 2 if old.answers else 0
    if old.locked:
        return shared if shared >= _ALIKE and not adds_work(cell.source, old.source) else 0
    if old.answers or old.kind == "code":
        return _ANY_ANSWER + (1 - _ANY_ANSWER) * shared
    return shared if shared >= _ALIKE or (first and first <= second) else 0


def _in_order(found: dict[int, int]) -> list[tuple[int, int]]:
    """The most pairs that stand in the same order in both. The rest were moved."""
    chains: list[list[tuple[int, int]]] = []
    for pair in sorted(found.items()):
        length = bisect_left(chains, pair[1], key=lambda chain: chain[-1][1])
        chains[length : length + 1] = [[*(chains[length - 1] if length else ()), pair]]
    return chains[-1] if chains else []


def _best_pairs(scores: list[list[float]]) -> list[tuple[int, int]]:
    """Rows and columns paired in order, for the highest sum. Of equal columns, the later."""
    best = [[0.0] * (len(scores[0]) + 1)]
    for row in scores:
        above, here = best[-1], [0.0]
        for column, score in enumerate(row):
            here.append(max(here[-1], above[column + 1], above[column] + score))
        best.append(here)
    pairs, rows, columns = [], len(scores), len(scores[0])
    while rows and columns:
        score = scores[rows - 1][columns - 1]
        if best[rows][columns] == best[rows - 1][columns]:
            rows -= 1
        elif score and best[rows][columns] == best[rows - 1][columns - 1] + score:
            rows, columns = rows - 1, columns - 1
            pairs.append((rows, columns))
        else:
            columns -= 1
    return pairs
