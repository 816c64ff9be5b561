"""Reads a folder of Otter or okpy test files, and the notebook beside them if there is one."""

import ast
import json
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from grader.authoring.importing.drafts import (
    AutomaticDraft,
    DraftAssignment,
    DraftModule,
    NotPortableError,
    identifier,
)
from grader.authoring.importing.editing import without
from grader.authoring.importing.exercises import exercise_for
from grader.authoring.importing.libraries import Libraries, imported_by, works
from grader.authoring.importing.notebooks import (
    made_by_solutions,
    mentioned_files,
    own_modules,
    read_notebook,
    students_files,
)
from grader.authoring.importing.ok_files import OkFile, read_ok_file
from grader.authoring.importing.otter_master import grading_settings
from grader.authoring.importing.otter_solutions import (
    MARK,
    WRITTEN_SOLUTION,
    as_solved,
    without_solutions,
)
from grader.authoring.importing.otter_tests import CasePorter, print_options_in
from grader.authoring.importing.porting import Port
from grader.authoring.importing.scopes import parse, set_by, uses_in
from grader.authoring.importing.surroundings import Surroundings
from grader.course.old_handouts import OldCell, Tool, checked_in, exercise_id
from grader.errors import GraderError
from grader.intake.items import DATA_SUFFIXES
from grader.text import decode, listing

TEST_FOLDERS = ("tests", "ok_tests")

_CONFIG = "otter_config.json"
_BLANK = re.compile(
    r"(?:^|=|return)[ \t]*\.\.\.[ \t]*(?:#.*)?$|^\s*raise NotImplementedError", re.MULTILINE
)
_REQUEST = re.compile(r"YOUR (CODE|ANSWER)|TODO", re.IGNORECASE)
_PLACEHOLDER = re.compile(r"pass|return( None| 0)?|.*(=|return) *(None|_+)")


@dataclass(frozen=True)
class _Companion:
    """A notebook or script that the tests belong to."""

    path: Path
    handout: list[OldCell]
    model: list[OldCell]
    is_marked: bool = False


def files_in(folder: Path) -> list[OkFile]:
    paths = sorted(folder.glob("[!._]*.py"), key=lambda path: _natural(path.stem))
    found = (read_ok_file(path.stem, decode(path.read_bytes()), str(path)) for path in paths)
    return list(filter(None, found))


def files_in_metadata(notebook: Any, path: Path) -> list[OkFile]:
    tests = (notebook.metadata.get("otter") or {}).get("tests") or {}
    return list(filter(None, (read_ok_file(n, t, f"{path}: {n}") for n, t in tests.items())))


def read_ok_tests(
    files: list[OkFile], folders: list[Path], package: str, notebook: Path | None = None
) -> DraftAssignment:
    """`folders` may hold the notebook and the settings."""
    configs = [path for folder in folders for path in sorted(folder.glob("*.ok"))]
    sources = [p.parent / str(name) for p in configs for name in _json(p).get("src") or ()]
    scripts = [path for path in sources if path.suffix == ".py" and path.is_file()]
    paths = [notebook] if notebook else [p for one in folders for p in sorted(one.glob("*.ipynb"))]
    draft = DraftAssignment("otter")
    companion = _chosen([*paths, *scripts], files, draft.notes, notebook is not None)
    handout, model = (companion.handout, companion.model) if companion else ([], [])
    code = [cell.source for cell in model or handout if cell.kind == "code"]
    draft.tool = _tool(files, code, bool(configs), draft.notes)
    name = companion.path.stem if companion else package
    if companion:
        draft.files = mentioned_files(companion.path.parent, [*handout, *model])
        exports = "".join(re.findall(r"\.export\([^()]*\)", "\n".join(code)))
        theirs = [*re.findall(r"""["']([^"']+)["']""", exports), *(path.name for path in sources)]
        if handout:  # A module that only the solutions import may hold them.
            given = mentioned_files(companion.path.parent, handout)
            theirs += [name for name in draft.files if name.endswith(".py") and name not in given]
        answers = {*theirs, *(made := made_by_solutions(draft.files, model))}
        draft.files = {name: data for name, data in draft.files.items() if name not in answers}
        others = set(theirs) - {*made, companion.path.name, *(path.name for path in paths)}
        draft.model_files = students_files(companion.path.parent, sorted(others))
        draft.models = {name: model} if model else {}
        draft.is_model_a_guess = not companion.is_marked
    data = (
        path for one in folders for path in sorted(one.glob("*")) if path.suffix in DATA_SUFFIXES
    )
    if left := [path.name for path in data if path.name not in (*draft.files, _CONFIG)]:
        draft.notes.append(
            f"No handout names {listing(left, most=6)}. If students need one, copy it into "
            "exercises/data/, and list it under 'files' in assignment.yaml."
        )
    for folder in folders:
        grading_settings(draft, _json(folder / _CONFIG))
    libraries = Libraries(package, own_modules(draft.files), (path.stem for path in sources))
    around = Surroundings.of(libraries, code, is_complete=False)
    for cell in (cell for cell in handout or model if cell.kind == "code"):
        around.follow(cell.source, cell.source)
    _Builder(draft, name, around, print_options_in(code)).build(files, handout)
    if not draft.exercises:
        raise GraderError(f"{folders[0]} holds no test that has a case.")
    if any("<!-- BEGIN QUESTION -->" in cell.source for cell in handout):
        draft.notes.append(
            "The manual questions were left out, since only the master notebook has their points."
        )
    libraries.add_to(draft)
    return draft


class _Builder:
    def __init__(
        self, draft: DraftAssignment, notebook: str, around: Surroundings, printing: dict[str, Any]
    ) -> None:
        self._draft, self._notebook, self._around, self._printing = (
            draft,
            notebook,
            around,
            printing,
        )
        self._names = set(own_modules(draft.files))
        self._module = self._new_module("checks", "the test files")

    def build(self, files: list[OkFile], handout: list[OldCell]) -> None:
        """An exercise has the cells above its check."""
        draft = self._draft
        places = {
            id: n for n, c in enumerate(handout) if c.kind == "code" for id in checked_in(c.source)
        }
        done = 0
        for file in sorted(files, key=lambda one: places.get(exercise_id(one.name), len(handout))):
            if not (questions := self._questions(file)):
                draft.notes.append(f"{file.name} was left out, since it has no cases.")
                continue
            end = places.get(exercise_id(file.name), len(handout)) + 1
            exercise = exercise_for(file.name, self._notebook, draft.exercises, [])
            cells, done = handout[done:end], max(done, end)
            texts = [number for number, cell in enumerate(cells) if cell.kind == "markdown"]
            start = texts[-1] if texts else len(cells)
            exercise.above, exercise.items = cells[:start], [*cells[start:], *questions]
            draft.exercises.append(exercise)
        if draft.exercises:
            draft.exercises[-1].items += handout[done:]

    def _new_module(self, name: str, origin: str) -> DraftModule:
        module = DraftModule(identifier(name.lower(), self._names), origin)
        self._names.add(module.name)
        return module

    def _questions(self, file: OkFile) -> list[AutomaticDraft]:
        module, around = self._module, self._around
        questions = [one for one in file.questions(self._draft.tool) if one.cases]
        self._draft.notes += file.notes
        if file.shared:  # Two files may define the same names, so each stays a module.
            module = self._new_module(file.name, f"{file.name}.py")
            around = replace(around, in_module=set())
            try:
                self._take_shared(file.shared, module, around)
            except NotPortableError as error:
                for case in (case for question in questions for case in question.cases):
                    case.fault = str(error)
        porter = CasePorter(module, around, self._printing)
        if any(case.is_hidden for question in questions for case in question.cases):
            porter.secret_names = around.in_module
        made: list[AutomaticDraft] = []
        for question in questions:
            taken = [one.name for one in (*made, *(q for _, q in self._draft.automatic))]
            made.append(porter.question(question, identifier(question.name, taken)))
        return made

    @staticmethod
    def _take_shared(code: str, module: DraftModule, around: Surroundings) -> None:
        """An import that needs the student's process is repeated in each test that uses it."""
        imports = [s for s in parse(code).body if isinstance(s, ast.Import | ast.ImportFrom)]
        lines = "\n".join(map(ast.unparse, imports))
        around.imports = dict(around.imports)
        around.follow(lines, lines, is_test=True)
        if rest := without(code, imports).strip():
            port = Port([rest], around, module)
            if port.parameters or not all(map(_can_stand_at_the_top, port.prologue)):
                raise NotPortableError("its file's own code needs the student's process")
            module.imports.update(port.prologue)
            module.definitions += port.pieces
            around.in_module |= set_by(uses_in(parse(rest)))


def _can_stand_at_the_top(statement: str) -> bool:
    return statement.startswith("from reference.") or works(statement)


def _tool(files: list[OkFile], code: list[str], has_config: bool, notes: list[str]) -> Tool:
    imported = {module.partition(".")[0] for cell in code for module in imported_by(cell)}
    if "otter" in imported or any(file.is_otters for file in files):
        return "otter"
    if not (has_config or imported & {"client", "gofer", "okgrade", "gradememaybe"}):
        notes.append(
            "The files do not set OK_FORMAT, so okpy's rule applies: a suite earns its points "
            "only if all its cases pass. For Otter's, add 'OK_FORMAT = True' and import again."
        )
    return "okpy"


def _chosen(
    paths: list[Path], files: list[OkFile], notes: list[str], is_named: bool
) -> _Companion | None:
    """At most one handout and one solution. Any more may be students' work."""
    ids = {exercise_id(file.name) for file in files}
    found = [
        one
        for one in (_companion(path, len(files)) for path in paths)
        if is_named
        or len(paths) == 1
        or any(ids & set(checked_in(cell.source)) for cell in one.handout or one.model)
    ]
    handouts, models = [one for one in found if one.handout], [one for one in found if one.model]
    handouts = [one for one in handouts if not one.is_marked] or handouts
    if len(handouts) > 1 or len(models) > 1:
        names = listing((one.path.name for one in found), most=4)
        notes.append(f"No notebook was used, since any of {names} could be the handout.")
        return None
    if models and not handouts:
        notes.append(
            f"{models[0].path.name} has too few blanks for a handout, and no marks for solutions, "
            "so none of it is in the new handout."
        )
    if handouts and models:
        return replace(models[0], path=handouts[0].path, handout=handouts[0].handout)
    return next(iter(found), None)


def _companion(path: Path, questions: int) -> _Companion:
    if path.suffix == ".py":
        tagged = [(OldCell("code", decode(path.read_bytes())), False)]
    else:
        tagged = [
            (
                OldCell("code" if raw.cell_type == "code" else "markdown", raw.source),
                "otter_assign_solution_cell" in (raw.metadata.get("tags") or ()),
            )
            for raw in read_notebook(path).cells
        ]
    cells = [cell for cell, _ in tagged]
    code = [cell.source for cell in cells if cell.kind == "code"]
    prose = [
        cell
        for cell, is_solution in tagged
        if cell.kind == "code" or not (is_solution or WRITTEN_SOLUTION.search(cell.source))
    ]
    if any(map(MARK.search, code)):
        place = str(path)
        handout = _changed(prose, (without_solutions(text, place) for text in code))
        return _Companion(path, handout, _changed(cells, map(as_solved, code)), is_marked=True)
    # A solved notebook may keep a blank or two, and must never become the handout.
    is_unsolved = 2 * sum(map(_blanks_in, code)) > questions
    return _Companion(path, prose, []) if is_unsolved else _Companion(path, [], cells)


def _blanks_in(code: str) -> int:
    """A remark such as "YOUR CODE HERE" is one only if no code has been written under it."""
    count, asked_at = 0, None
    for line in filter(str.strip, code.split("\n")):
        margin, statement = len(line) - len(line.lstrip()), line.partition("#")[0].strip()
        if _REQUEST.search(line):
            asked_at = margin
            statement = "" if _REQUEST.search(statement) else statement
        if statement:
            is_asked = asked_at is not None
            is_empty = asked_at is not None and margin < asked_at
            count += bool(
                _BLANK.search(line) or is_empty or (is_asked and _PLACEHOLDER.fullmatch(statement))
            )
            asked_at = None
    return count + (asked_at is not None)


def _changed(cells: list[OldCell], code: Iterable[str]) -> list[OldCell]:
    texts = iter(code)
    return [replace(cell, source=next(texts)) if cell.kind == "code" else cell for cell in cells]


def _json(path: Path) -> dict[str, Any]:
    with suppress(FileNotFoundError):
        try:
            return dict(json.loads(decode(path.read_bytes())))
        except (ValueError, TypeError) as error:
            raise GraderError(f"{path} is not valid JSON: {error}") from None
    return {}


def _natural(name: str) -> list[tuple[int, str]]:
    return [(int(p), "") if p.isdecimal() else (-1, p) for p in re.split(r"(\d+)", name)]
