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

SPARE_BITS = np.uint64(20)
"""So many of a hash's lowest bits are 0, which leaves room for the number of a submission."""

# The tokens in a phrase, and one in how many of those phrases is kept. Short ones survive padding.
# Long ones find a rare run of choices, each of which is common.
_SIZES = {"code": ((7, 1), (24, 3)), "prose": ((5, 1),)}

# What is outside the group is skipped. So are brackets and commas, which match nothing: they are
# mostly layout. A string ends with its line or its cell, so that broken code is read in one pass.
_CODE = re.compile(
    r"""
    \#.* | ^[ \t]*+(?:import\ |from\ [\w.]++\ import\ |[%!][a-zA-Z%]).*
    | ^[ \t]*+[rR]?(?:\"\"\"(?s:.*?)(?:\"\"\"|\Z)|'''(?s:.*?)(?:'''|\Z))
    | ( [rRbBfFuU]{0,2}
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
    starts: NDArray[np.intp]
    ends: NDArray[np.intp]


def phrases(texts: Iterable[str], medium: Medium) -> PlacedPhrases:
    tokens = [token for text in texts for token in _PATTERNS[medium].findall(text) if token]
    symbols = list(map(_code_symbol if medium == "code" else _prose_symbol, tokens))
    # A name counts only by how far back it was last used in the same phrase. So renaming changes
    # nothing, and yet `a * a` is not `a * b`.
    last: dict[str, int] = {}
    distances = [0] * len(tokens)
    for position, symbol in enumerate(symbols):
        if symbol == _NAME:
            distances[position] = position - last.get(tokens[position], position)
            last[tokens[position]] = position
    fixed, backs, found = np.array(symbols, np.int64), np.array(distances, np.int64), []
    for length, one_in in _SIZES[medium]:
        offsets, starts = np.arange(length), np.arange(len(tokens) - length + 1)
        back = backs[windows := starts[:, None] + offsets]
        items = fixed[windows] + ((back * (back <= offsets)) << 32)
        hashes = items.astype(np.uint64) @ _FACTORS[:length] >> SPARE_BITS
        kept = hashes % np.uint64(one_in) == 0
        found.append((hashes[kept] << SPARE_BITS, starts[kept], starts[kept] + length))
    return PlacedPhrases(*map(np.concatenate, zip(*found, strict=True)))


def token_spans(text: str, medium: Medium) -> Iterator[tuple[int, int]]:
    return (match.span(1) for match in _PATTERNS[medium].finditer(text) if match[1])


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
