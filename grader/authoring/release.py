"""Writes what students receive, once the assignment has been verified."""

from dataclasses import dataclass
from pathlib import Path

from grader.authoring.verification import verify
from grader.course.key import Key
from grader.course.loader import load_assignment
from grader.course.locate import bundled_course
from grader.course.model import Assignment
from grader.course.variants import Variants, release_note
from grader.errors import GraderError, Problem, SpecError
from grader.files import file_stem, folded, write_whole
from grader.handout.notebook import Format
from grader.handout.pack import SUFFIX
from grader.handout.writing import handout_files
from grader.intake.cells import code_of, defines
from grader.intake.notebook import read_cells
from grader.intake.submission import UnreadableFileError
from grader.lms.roster import read_roster


class NotVerifiedError(SpecError):
    """An assignment that fails `verify` is not released."""


@dataclass(frozen=True)
class Released:
    """What `release` wrote, and what `verify` warned of."""

    paths: list[Path]
    """A notebook for everyone, or one for each student, or the autograder."""
    warnings: list[Problem]


def release(
    assignment: str,
    out: Path | str,
    *,
    course: Path | str | None = None,
    roster: Path | str | None = None,
    format: Format = "ipynb",
    gradescope: bool = False,
) -> Released:
    """Write the handout to `out`; with a roster, to a folder there for each student."""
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
    for folder in folders.values():
        _refuse_to_overwrite_work(folder / f"{assignment}.{format}", key)
    for earlier in (*out.glob(assignment + SUFFIX), *out.glob(f"*/{assignment}{SUFFIX}")):
        earlier.unlink()  # It may be from when the assignment was practice, and hold the key.
    paths = []
    for student, folder in folders.items():
        files = handout_files(keys[student], student, format)
        for name, content in files.items():
            write_whole(folder / name, content)
        paths.append(folder / next(iter(files)))
    _note_variants(key.assignment, is_varied=bool(people) and key.assignment.varies)
    if gradescope:
        from grader.authoring.autograder import write_autograder

        paths.append(write_autograder(variants.plain, out, people or []))
    return Released(paths, verified.warnings)


def _note_variants(assignment: Assignment, is_varied: bool) -> None:
    if assignment.course == bundled_course():
        return
    if is_varied:
        write_whole(
            release_note(assignment), "Students were given their own numbers. Keep this file.\n"
        )
    else:
        release_note(assignment).unlink(missing_ok=True)


def _refuse_to_overwrite_work(path: Path, key: Key) -> None:
    try:
        code = code_of(read_cells(path.name, path.read_bytes()))
    except (FileNotFoundError, UnreadableFileError):
        return
    parts = (part for part in key.assignment.parts if part.question.collects != "figure")
    if any(defines(code, part.variable) for part in parts):
        raise GraderError(f"{path} holds answers. Move it, or choose another --out.")
