"""Parses a formula as people write it, such as `3p^2(1-p)`. It is never evaluated as Python."""

import math
import re
import unicodedata
from collections.abc import Collection
from functools import cache
from typing import Any

from grader.text import listing, shorten
from grader.values.errors import UnreadableError
from grader.values.plain.formula import FUNCTIONS, Tree

MAX_LENGTH = 600
MAX_DEPTH = 80
MAX_EXPONENT = 1000

_GRAMMAR = r"""
?sum: product | sum "+" product -> add | sum "-" product -> subtract
?product: signed | product "*" signed -> multiply | product "/" signed -> divide
    | product adjacent -> multiply
?signed: power | "-" signed -> negative | "+" signed
?power: postfix | postfix "^" signed -> raised
?postfix: NUMBER -> number | group | postfix "!" -> factorial
?adjacent: unnumbered | unnumbered "^" signed -> raised
?unnumbered: group | unnumbered "!" -> factorial
?group: NAME -> name | CONSTANT -> constant | "(" sum ")"
    | FUNCTION "(" sum ("," sum)* ")" -> call
NUMBER: /#[0-9.e+-]+/
NAME: /\$\w+/
CONSTANT: /&\w+/
FUNCTION: /@\w+/
%ignore " "
"""
_OPERATIONS = {"add": "+", "subtract": "-", "multiply": "*", "divide": "/", "raised": "^"}
_CONSTANTS = {"pi": math.pi, "e": math.e, "E": math.e}
_SYMBOLS = str.maketrans("−–×·⋅÷[]{}", "--***/()()")
_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-")
_TOKEN = re.compile(r"((?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)|([^\W\d]\w*)|(\S)")
_ARGUMENTS = {"log": (1, 2), "binomial": (2,), "comb": (2,), "min": range(1, 9), "max": range(1, 9)}


def parse_formula(text: str, symbols: Collection[str]) -> Tree:
    """Raises `UnreadableError`."""
    from lark import UnexpectedInput

    if len(text) > MAX_LENGTH:
        raise UnreadableError(f"The formula is longer than {MAX_LENGTH} characters. Simplify it.")
    try:
        return _tree(_parser().parse(" ".join(_tokens(_plainer(text), symbols))), depth=0)
    except UnexpectedInput:
        unbalanced = text.count("(") != text.count(")")
        cure = (
            "Its brackets do not pair up." if unbalanced else "Look for a missing operator or term."
        )
        raise UnreadableError(
            f"`{shorten(text, 80)}` cannot be read as a formula. {cure}"
        ) from None


def symbols_in(tree: Tree) -> set[str]:
    if isinstance(tree, list):
        return {symbol for operand in tree[1:] for symbol in symbols_in(operand)}
    return {tree} if isinstance(tree, str) else set()


@cache
def _parser() -> Any:
    from lark import Lark

    return Lark(_GRAMMAR, start="sum", parser="lalr")


def _plainer(text: str) -> str:
    text = re.sub(r"^[^=]{1,40}=(?!=)", "", text.strip().strip("$"))  # As in "p_hat = ...".
    text = re.sub(r"\b(np|numpy|math|sp|sympy)\.|\\left|\\right", "", text)
    text = re.sub(r"\\(cdot|times)", "*", text)
    innermost = r"\\[dt]?frac\s*\{((?:[^{}]|\{[^{}]*\})*)\}\s*\{((?:[^{}]|\{[^{}]*\})*)\}"
    while (simpler := re.sub(innermost, r"((\1)/(\2))", text)) != text:
        text = simpler
    text = re.sub("[⁰¹²³⁴-⁹⁻]+", lambda power: f"^({power[0].translate(_SUPERSCRIPTS)})", text)
    text = re.sub(r"√([0-9.]+|[^\W\d])", r"√(\1)", text).replace("√", " sqrt")
    return text.replace("**", "^").replace("\\", " ").translate(_SYMBOLS)


def _tokens(text: str, symbols: Collection[str]) -> list[str]:
    """Marks each word as a number, name or function, cutting `ht` into `h` and `t`."""
    known = {_spelt(name): f"@{name}" for name in FUNCTIONS}
    known |= {name.capitalize(): f"@{name}" for name in ("abs", "min", "max")}
    known |= {name: f"&{name}" for name in _CONSTANTS}
    known |= {_spelt(symbol): f"${symbol}" for symbol in symbols}
    tokens: list[str] = []
    for number, word, sign in _TOKEN.findall(text):
        if word and (pieces := _cut(_spelt(word), known)) is None:
            names = listing((f"`{symbol}`" for symbol in symbols), "and") or "no symbols"
            raise UnreadableError(f"`{shorten(word, 40)}` is not known here. Use {names}.")
        if sign and sign not in "+-*/^!(),":
            raise UnreadableError(f"`{sign}` has no meaning in a formula.")
        tokens += (pieces or []) if word else [f"#{number.lower()}" if number else sign]
    return tokens


def _cut(word: str, known: dict[str, str]) -> list[str] | None:
    """Longest names first. `ways[i]` is a reading of the word from position i on."""
    ways: dict[int, list[str]] = {len(word): []}
    names = sorted(known, key=len, reverse=True)
    for start in reversed(range(len(word))):
        for name in names:
            if word.startswith(name, start) and start + len(name) in ways:
                ways[start] = [known[name], *ways[start + len(name)]]
                break
    return ways.get(0)


def _spelt(word: str) -> str:
    """θ as theta, and x₁ or x_1 as x1."""
    letters = []
    for letter in unicodedata.normalize("NFKC", word).replace("_", ""):
        *script, name = unicodedata.name(letter, "?").split()
        is_greek = script[:1] == ["GREEK"]
        letters.append(
            (name.lower() if "SMALL" in script else name.title()) if is_greek else letter
        )
    return "".join(letters).replace("lambda", "lamda")


def _tree(node: Any, depth: int) -> Tree:
    if depth > MAX_DEPTH:
        raise UnreadableError("The formula is nested too deeply. Simplify it.")
    if node.data == "number":
        return float(node.children[0][1:])
    if node.data == "name":
        return node.children[0][1:]
    if node.data == "constant":
        return _CONSTANTS[node.children[0][1:]]
    operation, children = _OPERATIONS.get(node.data, str(node.data)), node.children
    if node.data == "call":
        operation, children = children[0][1:], children[1:]
        if len(children) not in _ARGUMENTS.get(operation, (1,)):
            raise UnreadableError(f"`{operation}` does not take {len(children)} arguments.")
    operands = [_tree(child, depth + 1) for child in children]
    if operation == "^" and isinstance(operands[1], float) and operands[1] > MAX_EXPONENT:
        raise UnreadableError(f"An exponent may be at most {MAX_EXPONENT}.")
    return [operation, *operands]
