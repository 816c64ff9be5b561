"""Starts a course or an exercise, with files that pass `verify` as they stand."""

import json
import keyword
import re
from collections.abc import Iterable
from pathlib import Path

from grader.authoring.schema import schemas
from grader.course.loader import load_assignment, title_from
from grader.course.locate import assignment_folder, bundled_course, find_course, spec_files
from grader.errors import GraderError
from grader.files import write_whole
from grader.kinds import KINDS
from grader.text import decode, suggestion

_TEMPLATES = Path(__file__).with_name("templates")
_ID = re.compile(r"[^\W_][\w-]{0,80}")
_REFERENCE_IMPORT = re.compile(r"from reference import ([\w, ]+)|from reference\.(\w+)")


def init_course(folder: Path | str, copies: Iterable[str] = ()) -> list[Path]:
    """Make a course: with one example exercise, or with copies of bundled assignments."""
    root = Path(folder)
    if (root / "exercises").exists():
        raise GraderError(f"{root} is a course already. Add to it with `grader new`.")
    files: dict[str, bytes] = {}
    for assignment in copies:
        files |= _copy_of(assignment)
    example = not files
    files |= starting_files()
    if (root / ".gitignore").exists():
        del files[".gitignore"]
    written = _write_new(root, files)
    return written + (_scaffold(root, "week-1", "example", "number") if example else [])


def starting_files() -> dict[str, bytes]:
    """What every new course has."""
    return {".gitignore": b"grades/\npreviews/\n__pycache__/\n", **_schema_files()}


def new_exercise(
    name: str, kind: str = "number", *, course: Path | str | None = None
) -> list[Path]:
    """Add `assignment/exercise` to a course, and the assignment too if it is new."""
    root = find_course(course)
    if course is None and root == bundled_course() and not Path.cwd().is_relative_to(root):
        raise GraderError(
            "There is no course here. Make one with `grader init DIR`, or use --course."
        )
    assignment, _, exercise = name.partition("/")
    if not (_ID.fullmatch(assignment) and _ID.fullmatch(exercise)) or (
        assignment == "data" or exercise.lower() == "assignment"
    ):
        raise GraderError(f"Write '{name}' as ASSIGNMENT/EXERCISE, as in week-1/fair-dice.")
    if kind not in KINDS:
        raise GraderError(f"There is no kind '{kind}'; {suggestion(kind, KINDS)}")
    if package := KINDS.package_of(kind):
        raise GraderError(f"'{kind}' comes from `{package}`. Write its spec as that package says.")
    return _scaffold(root, assignment, exercise, kind)


def _scaffold(root: Path, assignment: str, exercise: str, kind: str) -> list[Path]:
    name = exercise.replace("-", "_").lower()
    name = name if name.isidentifier() and not keyword.iskeyword(name) else f"q_{name}"
    module = name
    while (root / "reference" / f"{module}.py").exists():
        module += "_2"
    words = {
        "TITLE": title_from(exercise),
        "NAME": name,
        "MODULE": module,
        "ASSIGNMENT": title_from(assignment),
    }

    def filled(template: str) -> bytes:
        text = (_TEMPLATES / template).read_text(encoding="utf-8")
        return re.sub(r"@([A-Z]+)@", lambda word: words[word[1]], text).encode()

    folder = f"exercises/{assignment}"
    files = {f"{folder}/{exercise}.yaml": filled("header.yaml") + filled(f"{kind}.yaml")}
    if (_TEMPLATES / f"{kind}.py.txt").exists():
        files[f"reference/{module}.py"] = filled(f"{kind}.py.txt")
    settings = next((p for p in spec_files(root / folder) if p.stem.lower() == "assignment"), None)
    if not spec_files(root / folder):
        files[f"{folder}/assignment.yaml"] = filled("assignment.yaml")
    written = _write_new(root, files)
    for file, schema in _schema_files().items():
        write_whole(root / file, schema)
    if settings:
        _add_to_order(settings, exercise)
    return written


def _add_to_order(settings: Path, exercise: str) -> None:
    """Edits the text, so that the instructor's comments stay."""
    text = decode(settings.read_bytes()).rstrip("\n") + "\n"
    if block := re.search(r"^exercises:.*\n(?:(?: *- .*| *#.*|)\n)*( *)- .*\n", text, re.MULTILINE):
        write_whole(settings, f"{text[: block.end()]}{block[1]}- {exercise}\n{text[block.end() :]}")
    elif flow := re.search(r"^exercises:\s*\[([^\]]*?)[\s,]*\]", text, re.MULTILINE):
        item = f", {exercise}" if flow[1].strip() else exercise
        write_whole(settings, text[: flow.end(1)] + item + text[flow.end(1) :])


def _copy_of(assignment: str) -> dict[str, bytes]:
    course = bundled_course()
    specs = spec_files(assignment_folder(course, assignment))
    paths = [*specs, *load_assignment(assignment, course).files.values()]
    available = {path.stem: path for path in course.glob("reference/*.py")}
    wanted = {
        word for spec in specs for word in re.findall(r"(\w+)\.\w", decode(spec.read_bytes()))
    }
    while modules := [available[n] for n in wanted if n in available and available[n] not in paths]:
        paths += modules
        for module in modules:
            imports = _REFERENCE_IMPORT.findall(decode(module.read_bytes()))
            wanted.update(re.findall(r"\w+", " ".join(name for pair in imports for name in pair)))
    if any(b"data_folder" in path.read_bytes() for path in paths):
        paths += course.glob("exercises/data/*")
    return {path.relative_to(course).as_posix(): path.read_bytes() for path in paths}


def _schema_files() -> dict[str, bytes]:
    return {
        f".schemas/{name}.json": json.dumps(s, indent=1).encode() for name, s in schemas().items()
    }


def _write_new(root: Path, files: dict[str, bytes]) -> list[Path]:
    if taken := next((root / name for name in files if (root / name).exists()), None):
        raise GraderError(f"{taken} exists already. Choose another name.")
    for name, content in files.items():
        write_whole(root / name, content)
    return [root / name for name in files if not name.startswith(".")]
