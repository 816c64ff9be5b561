"""Judges the variables of a running notebook or script."""

import io
import sys
from dataclasses import replace
from pathlib import Path
from types import FrameType
from typing import Any

from grader.course.key import Key
from grader.course.model import Part
from grader.errors import GraderError
from grader.execution.observation import Observation
from grader.files import write_whole
from grader.judging.judge import judge
from grader.judging.planning import Notebook
from grader.kinds.finding import Finding
from grader.result import Mark
from grader.selfcheck.checked import Checked
from grader.selfcheck.keys import find_key, in_full, key_in
from grader.selfcheck.own_file import SavedWork, own_files
from grader.selfcheck.placement import Layout, notebook_layout, script_layout
from grader.selfcheck.replay import Replay, undisturbed
from grader.selfcheck.trail import Trail
from grader.selfcheck.wording import as_html, as_text
from grader.text import encoding_for, listing, suggestion

_BY_A_PERSON = Finding("unchecked", message="A person marks this.")
_OVERWRITTEN = Finding(
    "unchecked",
    message="This was set again after its exercise, and the value that counts is no longer here. "
    "`grader check` on your saved file can check it.",
)
_TO_CHANGE_IT = "To change that value, run its cell in this exercise, and then this check."


def set_up(trail: Trail) -> None:
    """Open the handout's pack, and write the data that is not beside the notebook."""
    assert trail.handout
    folder = _folder(trail)
    key = key_in(trail.handout[0], (trail.handout[1],), folder)
    missing = [name for name in key.file_names if not (folder / name).exists()]
    for name in key.data.keys() & missing:
        write_whole(folder / name, key.data[name])
    if absent := [name for name in missing if name not in key.data]:
        print(f"This assignment also needs {listing(absent)}, from your handout, in {folder}.")


def check_live(trail: Trail, caller: FrameType, asked: object, solution: bool) -> Checked:
    if trail.has_cells:
        trail.note()
    works = own_files(trail, _folder(trail))
    key = _key(trail, works, asked if isinstance(asked, str) else None)
    exercise = _exercise(key, asked, caller)
    work = works[0] if works else None
    if trail.has_cells:
        layout = notebook_layout(trail, key, exercise, work)
    else:
        layout = script_layout(trail, key, exercise, work, _top_line(caller))
    trail.rounds += 1
    replay = Replay(trail, layout)
    checked = _judged(replay, key, _parts(key, exercise))
    if checked.needs_references:
        with undisturbed({}):
            full = in_full(key)
        if full is not key:
            checked = _judged(replay, full, _parts(full, exercise))
    _show(checked, solution)
    return checked


def judged(namespace: dict[str, Any], key: Key, parts: list[Part]) -> Checked:
    """For values that have no notebook."""
    return _judged(Replay(Trail(namespace), Layout({}, {})), key, parts)


def _judged(replay: Replay, key: Key, parts: list[Part]) -> Checked:
    figures = [part for part in key.assignment.parts if part.question.collects == "figure"]
    # A figure that answers another exercise's question does not answer this one's too.
    rivals = figures if any(part.question.collects == "figure" for part in parts) else []
    involved = key.assignment.with_earlier([*parts, *rivals])
    with undisturbed(replay.namespace):  # A course's checker may draw too.
        seen = replay.observe(key, involved)
        marks = judge(key, Notebook([], []), seen, involved)
    marks = [_live_mark(*row, replay, seen) for row in zip(involved, marks, strict=True)]
    return Checked.of(key, involved, marks).only(parts)


def _live_mark(part: Part, mark: Mark, replay: Replay, seen: Observation) -> Mark:
    if part.question.collects == "prose":
        return Mark(part.id, 0, _BY_A_PERSON)
    if replay.is_lost(part):
        return Mark(part.id, 0, _OVERWRITTEN)
    if mark.finding.credit < 1 and any(part.label in run.changed for run in seen.cells.values()):
        return replace(mark, notes=[*mark.notes, _TO_CHANGE_IT])
    return mark


def _folder(trail: Trail) -> Path:
    script = None if trail.has_cells else trail.namespace.get("__file__")
    return (Path(script).parent if isinstance(script, str) else Path()).absolute()


def _key(trail: Trail, works: list[SavedWork], name: str | None) -> Key:
    folder, is_set = _folder(trail), trail.namespace.__contains__
    if trail.handout:
        return key_in(trail.handout[0], (trail.handout[1],), folder)
    first = find_key(folder, works[0] if works else None, name, is_set)
    if any(find_key(folder, work, name, is_set) is not first for work in works[1:]):
        raise GraderError(
            "It is not clear which notebook in this folder this is. Save it, and check again."
        )
    return first


def _exercise(key: Key, asked: object, caller: FrameType) -> str | None:
    """The exercise that was named, or whose variable was. None for the whole assignment."""
    homes = {part.variable: part.exercise for part in key.assignment.parts}
    if isinstance(asked, str) and asked in key.prompts:
        return asked
    if asked is None or (isinstance(asked, str) and asked == key.assignment.id):
        return None
    if isinstance(asked, str) and asked in homes:
        return homes[asked]
    for variable in caller.f_code.co_names:
        if variable in homes and caller.f_globals.get(variable) is asked:
            return homes[variable]
    if isinstance(asked, str):
        cure = suggestion(asked, [key.assignment.id, *key.prompts])
        raise GraderError(f"'{key.assignment.id}' has no exercise '{asked}'; {cure}")
    example = next(iter(key.prompts))
    raise GraderError(f'Give `check` an exercise\'s id in quotes, as in check("{example}").')


def _parts(key: Key, exercise: str | None) -> list[Part]:
    return [part for part in key.assignment.parts if exercise in (None, part.exercise)]


def _top_line(frame: FrameType) -> int:
    """The line that the script itself has reached, even if a function of its own calls `check`."""
    line, namespace = frame.f_lineno, frame.f_globals
    while frame.f_back and (frame := frame.f_back).f_globals is namespace:
        line = frame.f_lineno
    return line


def _show(checked: Checked, solution: bool) -> None:
    text = as_text(checked, details=False, solution=solution)
    ipython = sys.modules.get("IPython")
    if ipython and hasattr(ipython.get_ipython(), "kernel"):
        from IPython.display import publish_display_data

        publish_display_data({"text/plain": text, "text/html": as_html(checked, solution)})
    else:
        _print(text)


def _print(text: str) -> None:
    """Standard output is the student's, so its encoding is put back."""
    if not isinstance(stream := sys.stdout, io.TextIOWrapper):
        encoding = encoding_for(stream)
        return print(text.encode(encoding, errors="replace").decode(encoding))
    encoding, errors = stream.encoding, stream.errors
    stream.reconfigure(encoding=encoding_for(stream), errors="replace")
    try:
        return print(text)
    finally:
        stream.reconfigure(encoding=encoding, errors=errors)
