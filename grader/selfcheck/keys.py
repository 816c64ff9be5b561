"""Finds what to check against: the pack beside the student's work, or else a course."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

from grader.course.key import Key
from grader.course.loader import load_assignment
from grader.course.locate import assignment_ids, bundled_course, find_course, spec_files
from grader.course.variants import Variants
from grader.errors import GraderError
from grader.handout.pack import SUFFIX, PackedKey, pack
from grader.text import decode, suggestion

_SPEC_NAMES = re.compile(r"^  (\w+):|\bvariable: *(\w+)", re.MULTILINE)


def find_key(
    folder: Path, name: str | None, is_set: Callable[[str], bool], course: Path | None = None
) -> Key:
    """`name` is an assignment or exercise. Without it, the variables that are set decide."""
    paths = [] if course else sorted(folder.glob(f"*{SUFFIX}"))
    packs = [_packed(path, path.stat().st_mtime_ns) for path in paths]
    if fitting := [key for key in packs if name is None or name in _names(key)]:
        return max(fitting, key=lambda key: sum(map(is_set, key.solved)))
    root = find_course(course)
    index = _index(root)
    candidates = [id for id, (exercises, _) in index.items() if name in (None, id, *exercises)]
    if name and not candidates:
        known = [n for key in packs for n in _names(key)] or [*index, *_exercises(index.values())]
        raise GraderError(f"There is no exercise or assignment '{name}'; {suggestion(name, known)}")
    scores = {id: sum(map(is_set, index[id][1])) for id in candidates}
    best = [id for id in scores if scores[id] == max(scores.values())]
    if len(best) != 1 or (name is None and not scores[best[0]] and len(index) > 1):
        raise GraderError(
            f"It is not clear which assignment this is. Keep its {SUFFIX} file beside your work, "
            'or name it, as in check("assignment") or --assignment.'
        )
    return _from_course(root, best[0], _last_edit(root, best[0]))


@lru_cache(maxsize=8)
def in_full(key: Key) -> Key:
    """For a bundled assignment, the key with its reference code, which a pack cannot carry."""
    if isinstance(key, PackedKey) and key.is_bundled and key.assignment.mode == "practice":
        with suppress(GraderError):
            full = Variants(Key(load_assignment(key.assignment.id, bundled_course()))).of(
                key.student
            )
            prompts = [
                {v: solved.prompt for v, solved in one.solved.items()} for one in (full, key)
            ]
            if prompts[0] == prompts[1] and full.prompts.keys() == key.prompts.keys():
                return full
    return key


@lru_cache(maxsize=32)
def _packed(path: Path, _edited: int) -> PackedKey:
    return PackedKey(decode(path.read_bytes()), path)


@lru_cache(maxsize=8)
def _from_course(root: Path, assignment: str, _edited: int) -> Key:
    key = Key(load_assignment(assignment, root))
    if key.assignment.mode == "practice":
        return key
    return PackedKey(pack(key), root / "exercises" / "data" / "pack")


def _last_edit(root: Path, assignment: str) -> int:
    return max(path.stat().st_mtime_ns for path in spec_files(root / "exercises" / assignment))


@cache
def _index(root: Path) -> dict[str, tuple[list[str], set[str]]]:
    """Each assignment's exercises and likely variables, at a glance: loading them all is slow."""
    index = {}
    for id in assignment_ids(root):
        paths = spec_files(root / "exercises" / id)
        texts = (decode(path.read_bytes()).partition("questions:")[2] for path in paths)
        variables = {"".join(names) for text in texts for names in _SPEC_NAMES.findall(text)}
        index[id] = [path.stem for path in paths], variables
    return index


def _exercises(entries: Iterable[tuple[list[str], set[str]]]) -> list[str]:
    return [exercise for exercises, _ in entries for exercise in exercises]


def _names(key: Key) -> list[str]:
    return [key.assignment.id, *key.prompts]
