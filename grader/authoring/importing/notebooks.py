"""Reads the instructor's notebooks, and the files that go with them."""

import ast
import re
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from grader.authoring.importing.editing import without
from grader.authoring.importing.libraries import NOSE, TOOLS, imported_by
from grader.authoring.importing.scopes import parse_cell, read_first, uses_in
from grader.course.old_handouts import OldCell
from grader.errors import GraderError
from grader.intake.items import is_litter
from grader.intake.notebook import read_cells
from grader.intake.submission import UnreadableFileError
from grader.text import decode

HEADING = re.compile(r"^ {0,3}(#{1,6}) +(.+?)[ #]*$", re.MULTILINE)

_TOOLS_FOLDERS = ("tests/", "ok_tests/", "dist/")
_FENCE = re.compile(r"^(```|~~~).*?^\1", re.MULTILINE | re.DOTALL)
_TOOL_CALL = re.compile(
    r"(_ = )?\[?(grader|ok)\.\w+\(.*|\w+ = (otter\.)?Notebook\(.*|(_ = )?(check|grade)\(['\"].*",
    re.DOTALL,
)
_TOOL_REMARK = re.compile(
    r"^(# (Initialize (Otter|OK)|Save your notebook first).*|[%!]pip install .*otter.*)\n?", re.M
)


def read_notebook(path: Path) -> Any:
    """In format 4, with `metadata` on every cell and its pasted pictures inside its text."""
    import nbformat

    content = path.read_bytes()
    try:
        cells = read_cells(path.name, content)
        with warnings.catch_warnings(action="ignore"):
            notebook = nbformat.convert(nbformat.reader.reads(decode(content)), 4)
        for raw, cell in zip(notebook.cells, cells, strict=True):
            raw.source, raw.cell_type = cell.source, cell.kind
            raw.metadata = dict(raw.get("metadata") or {})
            for name, address in cell.attachments.items():
                raw.source = raw.source.replace(f"attachment:{name}", address)
    except UnreadableFileError as error:
        reason = str(error).partition(". Open the")[0].partition(". Save")[0]
        raise GraderError(f"{reason}. Mend it, and import again.") from None
    except Exception as error:  # nbformat raises whatever the malformed data leads to.
        raise GraderError(f"{path} is not a valid notebook: {error}") from None
    language = next((cell.language for cell in cells if cell.language), "python")
    if not language.startswith(("python", "ipython")):
        name = language.split()[0].capitalize()
        raise GraderError(f"{path} is in {name}, and only Python notebooks can be imported.")
    return notebook


def headings_in(text: str) -> list[re.Match[str]]:
    fenced = [range(*block.span()) for block in _FENCE.finditer(text)]
    return [one for one in HEADING.finditer(text) if not any(one.start() in r for r in fenced)]


def for_new_handout(cell: OldCell) -> OldCell | None:
    """Without the old tool's own lines. None if nothing is left."""
    text = cell.source
    if cell.kind == "code":
        unwanted = [one for one in parse_cell(text).body if _is_for_the_tool(one)]
        text = _TOOL_REMARK.sub("", without(text, unwanted))
        text = re.sub(r"\bfrom nose\.tools import\b", f"from {NOSE} import", text)
        text = re.sub(
            r"\b(import nose\.tools as|from nose import tools as)", f"import {NOSE} as", text
        )
    else:
        text = re.sub(r"<!--\s*(BEGIN|END) QUESTION.*?-->", "", text, flags=re.DOTALL)
    text = "\n".join(line.rstrip() if cell.kind == "code" else line for line in text.split("\n"))
    return replace(cell, source=text.strip("\n").rstrip()) if text.strip() else None


def _is_for_the_tool(statement: ast.stmt) -> bool:
    text = ast.unparse(statement)
    if isinstance(statement, ast.Import | ast.ImportFrom):
        return all(module.partition(".")[0] in TOOLS for module in imported_by(text))
    is_check = text.removeprefix("_ = ").startswith(("check(", "grade("))
    return bool(_TOOL_CALL.fullmatch(text)) and (
        ".py" in text if is_check else bool(read_first(uses_in(statement)))
    )


def files_under(folder: Path, top: Path | None = None) -> Iterator[tuple[str, Path]]:
    """Each file, with its name from the top."""
    for path in sorted(folder.iterdir()):
        if is_litter(path.name) or (path.is_symlink() and path.is_dir()):
            continue
        if path.is_dir():
            yield from files_under(path, top or folder)
        elif path.is_file():
            yield path.relative_to(top or folder).as_posix(), path


def mentioned_files(folder: Path, cells: Iterable[OldCell]) -> dict[str, bytes]:
    """The files in or just below a folder that these cells name or import."""
    texts = [cell.source for cell in cells]
    modules = [f"{module}.py" for text in texts for module in imported_by(text)]
    whole = "\n".join([*texts, *modules])
    found: dict[str, bytes] = {}
    for path in sorted(
        path for depth in ("*.*", "*/*.*", "*/*/*.*") for path in folder.glob(depth)
    ):
        name = path.relative_to(folder).as_posix()
        is_tools = name.startswith(_TOOLS_FOLDERS) or path.suffix in (".ipynb", ".ok")
        if name in whole and not (is_tools or any(map(is_litter, name.split("/")))):
            is_whole_name = re.search(rf"(?<![\w.-]){re.escape(name)}(?!\w)", whole)
            found |= {name: path.read_bytes()} if is_whole_name and path.is_file() else {}
    return found


def own_modules(files: dict[str, bytes]) -> dict[str, str]:
    return {
        name.removesuffix(".py"): decode(content)
        for name, content in files.items()
        if name.endswith(".py") and name.removesuffix(".py").isidentifier()
    }


def students_files(folder: Path, names: Iterable[str]) -> dict[str, bytes]:
    """Those of them that the instructor has written too."""
    paths = (folder / name for name in names if Path(name).name == name)
    return {path.name: path.read_bytes() for path in paths if path.is_file()}
