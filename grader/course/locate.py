"""Finds a course and its assignments on disk."""

from pathlib import Path

from grader.errors import GraderError
from grader.text import suggestion

ASSIGNMENT_FILE = "assignment"
SPEC_SUFFIXES = (".yaml", ".yml")


def bundled_course() -> Path:
    """Inside the package when it is installed from a wheel; beside it in a checkout."""
    package = Path(__file__).resolve().parents[1]
    return package / "bundled" if (package / "bundled").is_dir() else package.parent


def find_course(course: Path | str | None = None) -> Path:
    if course is not None:
        if not (Path(course) / "exercises").is_dir():
            raise GraderError(f"{course} is not a course: it has no exercises/ folder.")
        return Path(course).resolve()
    here = Path.cwd()
    return next((p for p in (here, *here.parents) if assignment_ids(p)), bundled_course())


def data_folder(root: Path) -> dict[str, Path]:
    """The given that every reference function may ask for."""
    return {"data_folder": root / "exercises" / "data"}


def spec_files(folder: Path) -> list[Path]:
    return sorted(
        path
        for path in folder.glob("*")
        if path.suffix.lower() in SPEC_SUFFIXES and not path.name.startswith(".")
    )


def assignment_ids(root: Path) -> list[str]:
    return sorted(
        folder.name
        for folder in root.glob("exercises/*")
        if folder.name != "data" and not folder.name.startswith(".") and spec_files(folder)
    )


def assignment_folder(root: Path, assignment: str) -> Path:
    known = assignment_ids(root)
    if assignment not in known:
        raise GraderError(
            f"There is no assignment '{assignment}' in {root / 'exercises'}; "
            + suggestion(assignment, known)
        )
    return root / "exercises" / assignment
