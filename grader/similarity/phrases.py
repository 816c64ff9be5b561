"""Cuts code and prose into phrases: short runs of tokens, each known by a hash."""

import builtins
import keyword
import re
import zlib
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from grader.similarity.findings import Medium

Hashes = NDArray[np.uint64]
_Numbers = NDArray[np.int64]

SPARE_BITS = np.uint64(20)
"""So many of a hash's lowest bits are 0, which leaves room for the number of a submission."""

# The tokens in a phrase, and one in how many of those phrases is kept. Short ones survive padding.
# Long ones find a rare run of choices, each of which is common.
_SIZES = {"code": ((7, 1), (24, 3)), "prose": ((5, 1),)}

# What is outside the group is skipped: comments, imports, docstrings, and the brackets, commas and
# line breaks that are mere layout. A string ends with its line or its cell at the latest, so that
# broken code is read in one pass.
_CODE = re.compile(
    r"""
    \#.* | ^[ \t]*+(?:import\ |from\ [\w.]++\ import\ |[%!][a-zA-Z%]).*
    | ^[ \t]*+[rR]?(?:\"\"\"(?s:.*?)(?:\"\"\"|\Z)|'''(?s:.*?)(?:'''|\Z))
    | [,(\\]\s*+ | (?<=[\[{])\s++ | \n\s{0,80}+(?=[)\]}]|\.\w)
    | ( \n | [rRbBfFuU]{0,2}
        (?: \"\"\"(?s:.*?)(?:\"\"\"|\Z) | '''(?s:.*?)(?:'''|\Z)
          | "(?:[^"\\\n]|\\.)*+"? | '(?:[^'\\\n]|\\.)*+'? )
      | \.?[0-9][0-9_.]*+(?:[eE][-+]?[0-9]++)?
      | (?:self\.|\.)?\w++
      | [-+*/%@<>=!&|^~]{1,3} | [\[{] )
    """,
    re.VERBOSE | re.MULTILINE,
)
# Chinese and Japanese have no spaces, so two characters stand for a word.
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_PROSE = re.compile(
    rf"""
    (?:data:|https?://|attachment:)[^\s)"']*+ | </?[a-zA-Z][^<>\n]{{0,200}}> | \\[a-zA-Z]++
    | \$\$[^$]{{1,2000}}\$\$ | \$[^$\n]{{1,300}}\$
    | ( [0-9][0-9.,]*+ | [{_UNSPACED}]{{1,2}}
      | [^\W_{_UNSPACED}](?:[^\W_{_UNSPACED}]|[\u0300-\u036f\u0900-\u0dff])*+ )
    """,
    re.VERBOSE,
)
_PATTERNS = {"code": _CODE, "prose": _PROSE}
_FIXED_WORDS = frozenset(keyword.kwlist) | {name for name in dir(builtins) if name[0] != "_"}
_FIELD = re.compile(r"\{[^{}]*\}")
_NAME, _NUMBER = 0, 1
_FACTORS = np.array([pow(0x9E3779B97F4A7C15, n + 1, 2**64) for n in range(24)], np.uint64)


class PlacedPhrases(NamedTuple):
    """The phrases of some text. Each goes from the token at `starts` to the one before `ends`."""

    hashes: Hashes
    starts: _Numbers
    ends: _Numbers


def phrases(texts: Iterable[str], medium: Medium) -> PlacedPhrases:
    tokens, breaks = list[str](), {0}
    for text in texts:
        for token in filter(None, _PATTERNS[medium].findall(text)):
            if token == "\n":
                breaks.add(len(tokens))
            else:
                tokens.append(token)
        breaks.add(len(tokens))
    symbols = list(map(_code_symbol if medium == "code" else _prose_symbol, tokens))
    # A name counts only by how far back it was last used in the same phrase. So renaming changes
    # nothing, and yet `a * a` is not `a * b`.
    last: dict[str, int] = {}
    distances = [0] * len(tokens)
    for position, symbol in enumerate(symbols):
        if symbol == _NAME:
            distances[position] = position - last.get(tokens[position], position)
            last[tokens[position]] = position
    fixed, backs = np.array(symbols, np.int64), np.array(distances, np.int64)
    found = [_runs(fixed, backs, *size) for size in _SIZES[medium]]
    if backs.any():
        found.append(_linked_lines(fixed, backs, np.array(sorted(breaks))))
    return PlacedPhrases(*map(np.concatenate, zip(*found, strict=True)))


def _runs(symbols: _Numbers, backs: _Numbers, length: int, one_in: int) -> PlacedPhrases:
    offsets, starts = np.arange(length), np.arange(len(symbols) - length + 1)
    windows = starts[:, None] + offsets
    hashes = _items(symbols[windows], backs[windows], offsets) @ _FACTORS[:length] >> SPARE_BITS
    kept = hashes % np.uint64(one_in) == 0
    return PlacedPhrases(hashes[kept] << SPARE_BITS, starts[kept], starts[kept] + length)


def _linked_lines(symbols: _Numbers, backs: _Numbers, breaks: _Numbers) -> PlacedPhrases:
    """A line, with the last line before it that has one of its names, is a phrase in two places.

    Putting other lines between the two, or moving them, does not change it.
    """
    lines = np.repeat(np.arange(len(breaks) - 1), np.diff(breaks))
    offsets = np.arange(len(symbols)) - breaks[lines]
    items = _items(symbols, backs, offsets) * _FACTORS[offsets % len(_FACTORS)]
    in_line = np.add.reduceat(items, breaks[:-1])[lines] + offsets.astype(np.uint64)
    later = np.flatnonzero(backs > offsets)
    earlier = later - backs[later]
    mixed = (in_line ^ in_line >> np.uint64(29)) * _FACTORS[0]
    hashes = (mixed[later] * _FACTORS[1] + mixed[earlier]) >> SPARE_BITS << SPARE_BITS
    places = lines[np.concatenate([later, earlier])]
    return PlacedPhrases(np.tile(hashes, 2), breaks[places], breaks[places + 1])


def _items(symbols: _Numbers, backs: _Numbers, offsets: _Numbers) -> Hashes:
    return (symbols + ((backs * (backs <= offsets)) << 32)).astype(np.uint64)


def token_spans(text: str, medium: Medium) -> Iterator[tuple[int, int]]:
    matches = _PATTERNS[medium].finditer(text)
    return (match.span(1) for match in matches if match[1] and match[1] != "\n")


def is_among(hashes: Hashes, known: Hashes) -> NDArray[np.bool_]:
    """`known` is sorted."""
    found: NDArray[np.bool_] = known.searchsorted(hashes, "right") > known.searchsorted(hashes)
    return found


@lru_cache(maxsize=50_000)
def _code_symbol(token: str) -> int:
    """All numbers are alike, since students may each have their own."""
    if token.removeprefix(".")[0] in "0123456789":
        return _NUMBER
    if '"' in token or "'" in token:
        token = '"' + "".join(re.findall(r"\w+", _FIELD.sub("", token.lstrip("rRbBfFuU")))).lower()
    elif token.removeprefix("self.").isidentifier() and token not in _FIXED_WORDS:
        return _NAME
    return _symbol(token)


@lru_cache(maxsize=50_000)
def _prose_symbol(token: str) -> int:
    return _NUMBER if token[0] in "0123456789" else _symbol(token.casefold())


def _symbol(token: str) -> int:
    return max(2, zlib.crc32(token.encode(errors="replace")))
