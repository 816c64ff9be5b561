"""Writes what students receive, once the assignment has been verified."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from grader.authoring.public_answers import refuse_public_answers
from grader.authoring.verification import verify
from grader.course.handout_mark import mark_in, packs_in
from grader.course.key import Key
from grader.course.loader import load_assignment
from grader.course.locate import bundled_course
from grader.course.model import Assignment
from grader.course.variants import Variants, label, release_note, released_students
from grader.errors import GraderError, Problem, SpecError
from grader.files import file_stem, folded, write_whole
from grader.handout.notebook import Format
from grader.handout.pack import SUFFIX, small_files, unsealed
from grader.handout.writing import handout_files
from grader.intake.cells import code_of, defines
from grader.intake.given import GivenCells
from grader.intake.notebook import read_cells
from grader.intake.submission import UnreadableFileError
from grader.lms.roster import read_roster
from grader.text import decode
from grader.wheel import wheel


class NotVerifiedError(SpecError):
    """An assignment that fails `verify` is not released."""


@dataclass(frozen=True)
class Released:
    """What `release` wrote, and what `verify` warned of."""

    paths: list[Path]
    """A notebook for everyone, or one for each student, or the autograder."""
    warnings: list[Problem]
    timeout_minutes: int | None = None
    """What the autograder needs of Gradescope."""
    needed: tuple[str, ...] = ()
    """The files of a handout that students must have. The notebooks carry any others."""


def release(
    assignment: str,
    out: Path | str,
    *,
    course: Path | str | None = None,
    roster: Path | str | None = None,
    format: Format = "ipynb",
    gradescope: bool = False,
) -> Released:
    """Write the handout and our wheel to `out`; with a roster, to a folder for each student."""
    out = Path(out)
    people = read_roster(Path(roster)).people if roster else None
    key = Key(load_assignment(assignment, course))
    if key.assignment.course.is_relative_to(out.resolve()):
        raise GraderError(
            f"{out} holds the course, answers and all. Choose a new folder for --out."
        )
    [verified] = verify(assignment, course=key.assignment.course)
    if verified.faults:
        raise NotVerifiedError(verified.faults)
    folders: dict[str | None, Path] = {} if people else {None: out}
    taken: set[str] = set()
    for person in people or []:
        name = file_stem(person.id, distinct=folded(person.id) in taken)
        taken.add(folded(person.id))
        folders[person.id] = out / name
    variants = Variants(key)
    keys = {student: variants.of(student) for student in folders}
    refuse_public_answers(list(keys.values()))
    earlier = _earlier_packs(key.assignment, out)
    notebooks = [f"{name}.{format}" for name in key.assignment.notebooks]
    for path in (*(folder / name for folder in folders.values() for name in notebooks), *earlier):
        _refuse_to_overwrite_work(path, key)
    for path in earlier:
        path.unlink()
    paths, package = [], wheel()
    for student, folder in folders.items():
        files = handout_files(keys[student], student, format)
        for name, content in (files | package).items():
            write_whole(folder / name, content)
        paths.append(folder / next(iter(files)))
    needed = tuple(name for name in files | package if name not in small_files(key.assignment))
    _note_variants(key.assignment, [one.id for one in people or [] if key.assignment.varies])
    if gradescope:
        from grader.authoring.autograder import timeout_minutes, write_autograder

        paths.append(write_autograder(variants.plain, out, people or []))
        return Released(paths, verified.warnings, timeout_minutes(key.assignment), needed)
    return Released(paths, verified.warnings, needed=needed)


def _earlier_packs(assignment: Assignment, out: Path) -> list[Path]:
    """They may be from when the assignment was practice, and hold the key."""

    def named(ending: str) -> list[Path]:
        names = dict.fromkeys([assignment.id, *assignment.notebooks])
        paths = (folder / (name + ending) for folder in (out, *out.glob("*/")) for name in names)
        return [path for path in paths if path.is_file()]

    formats = get_args(Format) if assignment.mode == "graded" else ()
    handouts = (path for format in formats for path in named(f".{format}"))
    return named(SUFFIX) + [path for path in handouts if packs_in(decode(path.read_bytes()))]


def _note_variants(assignment: Assignment, students: list[str]) -> None:
    if assignment.course == bundled_course():
        return
    if students:
        ids = dict.fromkeys([*(released_students(assignment) or ()), *students])
        lead = "These students were given their own numbers. Keep this file."
        write_whole(release_note(assignment), "\n".join([lead, *map(label, ids), ""]))
    else:
        release_note(assignment).unlink(missing_ok=True)


def _refuse_to_overwrite_work(path: Path, key: Key) -> None:
    try:
        cells = read_cells(path.name, content := path.read_bytes())
    except (FileNotFoundError, UnreadableFileError):
        return
    own = GivenCells(key.assignment).others(cells)
    if mark := mark_in(code_of(cells)):  # Its starter code may be that of an earlier release.
        with suppress(GraderError):
            earlier = unsealed(mark, packs_in(decode(content)), path.parent)
            own = GivenCells(earlier.assignment).others(own)
    parts = (part for part in key.assignment.parts if part.question.collects != "figure")
    if any(defines(code_of(own), part.variable) for part in parts):
        raise GraderError(f"{path} holds answers. Move it, or choose another --out.")
