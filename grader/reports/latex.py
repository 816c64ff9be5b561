"""Turns LaTeX, as Jupyter reads it, into MathML. What our converter lacks is rewritten first."""

import re
from typing import NamedTuple

from math_core import LatexError, LatexToMathML

MAX_FORMULA = 3_000
_MAX_EXPANSIONS = 300


class TypesettingError(Exception):
    """A formula cannot be shown as maths."""


class Macro(NamedTuple):
    """What a command stands for. In the body, `#1` is its first argument."""

    body: str
    arguments: int = 0
    default: str | None = None
    """With a default, the first argument is optional, and is written in square brackets."""


Macros = dict[str, Macro]

_SIZES = "tiny Tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge"
_JUPYTER: Macros = {
    # Only the look depends on these.
    **dict.fromkeys(f"{_SIZES} nonumber notag hfil hfill hfilll strut".split(), Macro("")),
    **dict.fromkeys(["label", "require", "leftroot", "uproot"], Macro("", 1)),
    **dict.fromkeys(["llap", "rlap", "vcenter"], Macro("{#1}", 1)),
    **dict.fromkeys(["bbox", "smash"], Macro("{#2}", 2, "")),
    **dict.fromkeys(["href", "class", "style", "cssId"], Macro("{#2}", 2)),
    "colorbox": Macro(r"\text{#2}", 2),
    "fcolorbox": Macro(r"\fbox{#3}", 3),
    **dict.fromkeys(["mbox", "hbox", "ref"], Macro(r"\text{#1}", 1)),
    **dict.fromkeys(["cr", "newline"], Macro(r"\\")),
    **dict.fromkeys(["dotsb", "dotsi", "dotsm"], Macro(r"\cdots")),
    **dict.fromkeys(["dotsc", "dotso"], Macro(r"\ldots")),
    "tag": Macro(r"\qquad\text{(#1)}", 1),
    "tag*": Macro(r"\qquad\text{#1}", 1),
    "eqref": Macro(r"\text{(#1)}", 1),
    "pmb": Macro(r"\boldsymbol{#1}", 1),
    "cancelto": Macro(r"\cancel{#2}^{#1}", 2),
    "substack": Macro(r"\begin{subarray}{c}#1\end{subarray}", 1),
    "displaylines": Macro(r"\begin{gathered}#1\end{gathered}", 1),
    "eqalign": Macro(r"\begin{aligned}#1\end{aligned}", 1),
    **{
        name: Macro(rf"\begin{{{name}}}#1\end{{{name}}}", 1)
        for name in ("matrix", "pmatrix", "cases")
    },
    **{name: Macro(rf"\text{{{name}}}") for name in ("TeX", "LaTeX")},
    "centerdot": Macro(r"\cdot"),
    "smallsetminus": Macro(r"\setminus"),
    "thickapprox": Macro(r"\approx"),
    "thicksim": Macro(r"\sim"),
    "varpropto": Macro(r"\propto"),
}
# Each stands for one that is not numbered: Jupyter numbers nothing, and each would be "(1)".
_ENVIRONMENTS = {
    **dict.fromkeys(["align", "alignat", "aligned", "alignedat", "flalign", "split"], "aligned"),
    **dict.fromkeys(["equation", "gather", "multline", "displaymath"], "gathered"),
    "eqnarray": "darray",
    "smallmatrix": "matrix",
}
_ENVIRONMENT = re.compile(
    r"\\(begin|end)\s*\{(\w+)\*?\}(?:\[[tcb]\])?(?:(?<=at\})\{\d+\}|(?<=at\*\})\{\d+\})?"
)
_COMMAND = re.compile(r"\\(tag\*|DeclareMathOperator\*|[A-Za-z]+|.)", re.DOTALL)
_TOKEN = re.compile(r"\s*(\\[A-Za-z]+|\\.|.)", re.DOTALL)
_BRACE = re.compile(r"\\.|[{}]", re.DOTALL)
_OPTION = re.compile(r"\s*\[([^\]]*)\]")
_PARAMETERS = re.compile(r"(?:\s*#\d)*")
_TEXT = re.compile(r"\\(?:text(?:rm|bf|it|sf|tt|normal)?|fbox)(?=\s*\{)")
_ROW_GAP = re.compile(r"\\\\\[\s*-?[\d.]+\s*[a-z]{2}\s*\]")
_DEFINING = {"newcommand", "renewcommand", "def", "DeclareMathOperator", "DeclareMathOperator*"}
_CONVERTER = LatexToMathML(allow_unreliable_rendering=True, fancy_error=False)


def mathml(latex: str, is_display: bool, macros: Macros) -> str:
    """Raises `TypesettingError`. What the formula defines is added to `macros`."""
    if len(latex) > MAX_FORMULA:
        raise TypesettingError("it is too long")
    latex = _with_plain_text(_ROW_GAP.sub(r"\\\\", expanded(latex, macros)))
    latex = _ENVIRONMENT.sub(_known_environment, latex)
    if r"\\" in re.sub(r"(?s)\\begin.*\\end", "", latex):  # Else its lines would run together.
        latex = f"\\begin{{gathered}}{latex}\n\\end{{gathered}}"
    try:
        converted = _CONVERTER.convert_with_local_state(latex, displaystyle=is_display)
    except LatexError as error:
        # Its position counts in the rewritten formula, which nobody sees.
        raise TypesettingError(re.sub(r"^\d+: ", "", str(error))) from None
    # Chromium draws nothing for this element, so the style sheet draws boxes and strokes.
    return converted.replace("<menclose notation=", "<mrow class=").replace("menclose>", "mrow>")


def expanded(latex: str, macros: Macros) -> str:
    """Without definitions, which go into `macros`, and with every macro written out."""
    longest = 200 + 5 * len(latex)  # So that a small file cannot make a huge page.
    position = expansions = 0
    while command := _COMMAND.search(latex, position):
        name, position = command[1], command.end()
        if name in _DEFINING:
            body, end = "", _define(name, latex, position, macros)
        elif macro := macros.get(name) or _JUPYTER.get(name):
            body, end = _apply(macro, latex, position)
        else:
            continue
        position, expansions = command.start(), expansions + 1
        latex = _joined(_joined(latex[:position], body), latex[end:])
        if expansions > _MAX_EXPANSIONS or len(latex) > longest:
            raise TypesettingError("its macros make it too long")
    return latex


def _joined(left: str, right: str) -> str:
    """A letter must not become part of the command before it."""
    is_touching = right[:1].isalpha() and re.search(r"\\[A-Za-z]+\Z", left[-40:])
    return f"{left} {right}" if is_touching else left + right


def _define(command: str, latex: str, position: int, macros: Macros) -> int:
    """Returns where the definition ends."""
    name, position = _argument(latex, position)
    arguments, default = 0, None
    if parameters := _PARAMETERS.match(latex, position):
        arguments, position = parameters[0].count("#"), parameters.end()
    if (option := _OPTION.match(latex, position)) and re.fullmatch("[0-9]", option[1]):
        arguments, position = int(option[1]), option.end()
        if option := _OPTION.match(latex, position):
            default, position = option[1], option.end()
    body, position = _argument(latex, position)
    if command.startswith("Declare"):
        body = rf"\operatorname{command.removeprefix('DeclareMathOperator')}{{{body}}}"
    macros[name.strip().removeprefix("\\")] = Macro(body, arguments, default)
    return position


def _apply(macro: Macro, latex: str, position: int) -> tuple[str, int]:
    """The macro's body with the arguments found here, and where they end."""
    values = []
    if macro.default is not None:
        option = _OPTION.match(latex, position)
        values.append(option[1] if option else macro.default)
        position = option.end() if option else position
    while len(values) < macro.arguments:
        value, position = _argument(latex, position)
        values.append(value)
    by_mark = {f"#{number}": value for number, value in enumerate(values, 1)}
    body = ""
    for piece in re.split(r"(#\d)", macro.body):
        body = _joined(body, by_mark.get(piece, piece))
    return body, position


def _argument(latex: str, position: int) -> tuple[str, int]:
    """The next token, or what the next braces hold, and where it ends."""
    if not (token := _TOKEN.match(latex, position)):
        raise TypesettingError("an argument is missing at its end")
    if token[1] != "{":
        return token[1], token.end()
    depth = 1
    for brace in _BRACE.finditer(latex, token.end()):
        depth += {"{": 1, "}": -1}.get(brace[0], 0)
        if not depth:
            return latex[token.end() : brace.start()], brace.end()
    raise TypesettingError("a { is not closed")


def _with_plain_text(latex: str) -> str:
    """In Jupyter's `\\text`, signs such as `_` and `%` are themselves, and `$` starts maths."""
    done, position = "", 0
    while command := _TEXT.search(latex, position):
        text, end = _argument(latex, command.end())
        pieces = [
            f"{{{piece}}}" if number % 2 else f"{command[0]}{{{_escaped(piece)}}}"
            for number, piece in enumerate(re.split(r"(?<!\\)\$(.*?)(?<!\\)\$", text))
            if piece
        ]
        done += f"{latex[position : command.start()]}{{{''.join(pieces)}}}"
        position = end
    return done + latex[position:]


def _escaped(text: str) -> str:
    text = re.sub(r"(?<!\\)\^", r"\\textasciicircum{}", text)
    return re.sub(r"(?<!\\)[_%&#$]", r"\\\g<0>", text)


def _known_environment(found: re.Match[str]) -> str:
    end, name = found.groups()
    if name not in _ENVIRONMENTS:
        return found[0]
    columns = "{rcl}" if (end, name) == ("begin", "eqnarray") else ""
    return f"\\{end}{{{_ENVIRONMENTS[name]}}}{columns}"
