"""Takes the solutions out of a cell, by Otter's marks."""

import re

from grader.errors import GraderError

MARK = re.compile(r"# ?SOLUTION|# BEGIN SOLUTION")
WRITTEN_SOLUTION = re.compile(r"^(<strong>|\*\*)solution:?(</strong>|\*\*)", re.I | re.MULTILINE)

_DROPPED = ("# SOLUTION NO PROMPT", "# BEGIN PROMPT", "# END PROMPT", "# SEED")
_BEGIN = re.compile(r"(\s*)#+ BEGIN SOLUTION( NO PROMPT)?")
_LINE = re.compile(r"(\s*)(?:((?:[\w.]++(?:\[[^=]*\])?+[\w.]*+,?\s*+)++)=(?!=))?.*# ?SOLUTION")
_PROMPT = re.compile(r"^.*# BEGIN PROMPT\s*$(?s:.*?)# END PROMPT[ \t]*$\n?", re.MULTILINE)
_KEYWORDS = ("return ", "yield ", "if ", "while ", "assert ")


def without_solutions(code: str, place: str) -> str:
    kept, is_inside = [], False
    for line in code.split("\n"):
        if line.rstrip().endswith("# END SOLUTION"):
            if not is_inside:
                raise GraderError(f"{place}: '# END SOLUTION' has no '# BEGIN SOLUTION' above it.")
            is_inside = False
        elif is_inside or line.rstrip().endswith(_DROPPED):
            continue
        elif begin := _BEGIN.match(line):
            kept += [] if begin[2] else [f"{begin[1]}..."]
            is_inside = True
        elif marked := _LINE.match(line):
            is_assignment = marked[2] and not marked[2].startswith(_KEYWORDS)
            kept.append(marked[1] + (f"{marked[2]}= ..." if is_assignment else "..."))
        else:
            kept.append(line)
    if is_inside:
        raise GraderError(f"{place}: '# BEGIN SOLUTION' has no '# END SOLUTION' below it.")
    return "\n".join(kept)


def as_solved(code: str) -> str:
    """Without the marks, and without the prompts that stand in strings."""
    unprompted = _PROMPT.sub(
        lambda block: "" if '"""' in block[0] or "'''" in block[0] else block[0], code
    )
    unmarked = re.sub(r"(?m)^\s*#+ (BEGIN|END) SOLUTION.*\n?", "", unprompted)
    return re.sub(r"(?m)[ \t]*# ?SOLUTION( NO PROMPT)?[ \t]*$", "", unmarked)


def without_ignored(text: str) -> str:
    text = re.sub(r"(?ims)^\s*#\s*BEGIN\s*IGNORE.*?# END IGNORE[ \t]*$\n?", "", text)
    text = re.sub(r"(?m)^.*# BEGIN PLUGIN(?s:.*?)# END PLUGIN[ \t]*$\n?", "", text)
    return re.sub(r"(?m)^.*# IGNORE[ \t]*$\n?", "", text)
