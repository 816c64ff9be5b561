"""Finds what to check against. A handout gets its own key, or none at all."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from grader.course.handout_mark import HandoutMark, assignment_in, mark_in
from grader.course.key import Key
from grader.course.loader import load_assignment
from grader.course.locate import bundled_course, find_course, spec_files
from grader.course.variants import Variants, label_in, labelled_student
from grader.errors import GraderError
from grader.handout.notebook import mode_in
from grader.handout.pack import SUFFIX, PackedKey, pack, unsealed
from grader.intake.submission import UnreadableFileError
from grader.selfcheck.course_index import index_of
from grader.selfcheck.own_file import SavedWork, newest, saved_at
from grader.text import decode, suggestion

_STATEMENT = re.compile(r"\*\*`\w+`\*\* \([\d.]+ points?\)")
_PICTURE = re.compile(r"!\[[^\]]*\]\([^)]*\)")
_UNCLEAR = (
    "It is not clear which assignment this is. In a handout, run its first code cell. "
    'Elsewhere, name it, as in check("assignment") or --assignment.'
)
_NO_PACK = (
    "There is nothing here to check this handout against. Run its first code cell. If it came "
    f"with a {SUFFIX} file, keep that beside it."
)


class _UnclearError(GraderError):
    pass


def find_key(
    folder: Path,
    work: SavedWork | None,
    name: str | None,
    is_set: Callable[[str], bool],
    course: Path | None = None,
) -> Key:
    """`name` is an assignment or exercise. `work` is None where its file cannot be found.

    A handout of format 2 carries its key. One of format 1 is recognised by its wording. For other
    work, the name and the variables that are set decide.
    """
    if work and (mark := mark_in(work.code)):
        return key_in(mark, tuple(work.packs), folder)
    handout = work if work and _is_handout(work) else None
    endings = [SUFFIX] if handout else [SUFFIX, ".ipynb", ".py"]
    packs = [] if course else list(_packs_in(newest(folder, *endings), folder))
    own = [key for key in packs if handout is None or _is_key_of(handout, key)]
    named = [key for key in own if name is None or name in _names(key)]
    if not named and (handout or (own and not _course_assignments(course, name))):
        named = own  # The caller says what is wrong with the name.
    if named:
        return named[
            _clear_best(
                [sum(is_set(part.variable) for part in key.assignment.parts) for key in named]
            )
        ]
    if handout is None:
        # Unseen work may be a graded handout that shares its names with a bundled assignment.
        if work is None and find_course(course) == bundled_course():
            raise GraderError(_NO_PACK)
        return _course_key(course, work, name, is_set)
    with suppress(_UnclearError):
        name = assignment_in(handout.code, index_of(find_course(course))) or name
        key = _course_key(course, handout, name, is_set)
        if _is_key_of(handout, key) and (course or _has_wording(handout, key)):
            return key
    raise GraderError(_NO_PACK)


@lru_cache(maxsize=32)
def key_in(mark: HandoutMark, packs: tuple[str, ...], folder: Path) -> PackedKey:
    return unsealed(mark, list(packs), folder)


def in_full(key: Key, course: Path | None = None) -> Key:
    """The same key with its reference code, which a pack cannot carry, if that is at hand."""
    if not isinstance(key, PackedKey) or key.assignment.mode != "practice":
        return key
    if course or key.is_bundled:
        root, id = find_course(course) if course else bundled_course(), key.assignment.id
        with suppress(GraderError):  # The wheel that comes with a handout has no course.
            full = _from_course(root, id, key.student, _last_edit(root, id))
            if full.assignment.mode == "practice" and _wording(full) == _wording(key):
                return full
    return key


def _course_assignments(course: Path | None, name: str | None) -> list[str]:
    index = index_of(find_course(course))
    return [id for id, glance in index.items() if name in (None, id, *glance.exercises)]


def _course_key(
    course: Path | None, work: SavedWork | None, name: str | None, is_set: Callable[[str], bool]
) -> Key:
    index = index_of(root := find_course(course))
    if not (ids := _course_assignments(course, name)):
        known = [*index, *(exercise for glance in index.values() for exercise in glance.exercises)]
        cure = suggestion(name or "", known)
        raise _UnclearError(f"There is no exercise or assignment '{name}'; {cure}")
    id = ids[_clear_best([sum(map(is_set, index[id].variables)) for id in ids])]
    return _from_course(root, id, _student_of(work), _last_edit(root, id))


def _clear_best(scores: list[int]) -> int:
    best = max(scores)
    if scores.count(best) > 1:
        raise _UnclearError(_UNCLEAR)
    return scores.index(best)


def _packs_in(paths: list[Path], folder: Path) -> Iterator[PackedKey]:
    """The files of format 1, and the packs of other handouts, each release once."""
    marks = set()
    for work in filter(None, map(saved_at, paths)):
        if work.path.name.endswith(SUFFIX):
            yield _format_1(work)
            continue
        with suppress(GraderError, UnreadableFileError):
            if work.packs and (mark := mark_in(work.code)) and mark not in marks:
                yield key_in(mark, tuple(work.packs), folder)
                marks.add(mark)


@lru_cache(maxsize=32)
def _format_1(file: SavedWork) -> PackedKey:
    return PackedKey(decode(file.content), file.path.parent, str(file.path))


@lru_cache(maxsize=8)
def _from_course(root: Path, assignment: str, student: str | None, _edited: int) -> Key:
    key = Variants(Key(load_assignment(assignment, root))).of(student)
    if key.assignment.mode == "practice":
        return key
    packed = PackedKey(pack(key, student), root, assignment)
    packed.data = {name: path.read_bytes() for name, path in key.assignment.files.items()}
    return packed


def _last_edit(root: Path, assignment: str) -> int:
    paths = spec_files(root / "exercises" / assignment)
    return max((path.stat().st_mtime_ns for path in paths), default=0)


@lru_cache(maxsize=8)
def _text_of(work: SavedWork) -> str:
    return "\n".join(cell.source for cell in work.cells if cell.kind != "code")


def _is_handout(work: SavedWork) -> bool:
    return bool(mode_in(_text_of(work)) or _STATEMENT.search(_text_of(work)))


def _student_of(work: SavedWork | None) -> str | None:
    line = label_in(work.code) if work else None
    return labelled_student(line) if line else None


@lru_cache(maxsize=32)
def _is_key_of(handout: SavedWork, key: Key) -> bool:
    id = key.assignment.id
    is_other_copy = (
        isinstance(key, PackedKey)
        and label_in(handout.code)
        and key.student != _student_of(handout)
    )
    if is_other_copy or mode_in(_text_of(handout)) not in (None, key.assignment.mode):
        return False
    return assignment_in(handout.code, [id]) == id or _has_wording(handout, key)


def _has_wording(handout: SavedWork, key: Key) -> bool:
    text = _words(_text_of(handout))
    return all(words in text for words in [_words(key.assignment.title), *_wording(key).values()])


@lru_cache(maxsize=8)
def _wording(key: Key) -> dict[str, str]:
    """Every prompt, and so every number that the student was given."""
    questions = {f"{variable} =": solved.prompt for variable, solved in key.solved.items()}
    return {name: _words(text) for name, text in (key.prompts | questions).items()}


def _words(text: str) -> str:
    """Without pictures, which another Matplotlib draws differently."""
    return " ".join(_PICTURE.sub("", text).split())


def _names(key: Key) -> list[str]:
    return [key.assignment.id, *key.prompts]
