"""Reads each student's files, and picks the one to run."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from grader.intake.cells import code_of, defines
from grader.intake.discovery import DATA_SUFFIXES, MAX_BYTES, MAX_FILES, Entry, is_code
from grader.intake.notebook import read_cells
from grader.intake.submission import Submission, UnreadableFileError
from grader.text import decode, listing, storable

_IMPORTED = re.compile(r"^[ \t]*(?:from|import|%run) +([\w, ]+)", re.MULTILINE)
_QUOTED_FILE = re.compile(r"""["'](?:\./)?((?:data/)?\w[\w .()-]{0,200}\.\w{3,7})["']""")
_STAFF_FILE = re.compile(r"roster|grade|marks|solution|answer|key", re.IGNORECASE)


@dataclass(frozen=True)
class _Candidate:
    name: str
    code: str
    answers: int

    @property
    def rank(self) -> tuple[int, bool, list[int], str]:
        """Most answers; then a notebook before a script; then the highest copy number."""
        numbers = [int(digits) for digits in re.findall(r"[0-9]{1,9}", self.name)]
        return self.answers, not self.name.lower().endswith(".py"), numbers, self.name


class Collector:
    def __init__(self, variables: Sequence[str]) -> None:
        self._variables = variables
        self.lent: set[Path] = set()
        """Loose files that served as helpers or data."""

    def collect(self, entries: list[Entry]) -> Iterator[Submission]:
        """One at a time, so that a large class is never all in memory."""
        # Loose scripts come last, when it is known which of them are only helpers.
        maybe_helpers = [e for e in entries if e.is_loose and self._helper(e.source) is not None]
        postponed = {entry.student for entry in maybe_helpers}
        yield from (self._submission(e) for e in entries if e.student not in postponed)
        yield from (self._submission(e) for e in maybe_helpers if e.source not in self.lent)

    def _submission(self, entry: Entry) -> Submission:
        source = storable(str(entry.source))
        submission = Submission(entry.student, entry.student, source, doubts=entry.doubts)
        try:
            files = _read(entry)
            if not files:
                return submission
            submission = replace(submission, files=files)
            chosen, doubts = self._choose(files)
            if entry.is_loose:
                files = self._borrow(entry, chosen.code, doubts) | files
        except UnreadableFileError as error:
            return replace(submission, problem=str(error))
        return replace(submission, file=chosen.name, files=files, doubts=entry.doubts + doubts)

    def _choose(self, files: dict[str, bytes]) -> tuple[_Candidate, list[str]]:
        candidates, problems = [], {}
        for name in filter(is_code, files):
            try:
                code = code_of(read_cells(name, files[name]))
                candidates.append(_Candidate(name, code, self._answers_in(code)))
            except UnreadableFileError as error:
                problems[name] = str(error)
        broken = [text for name, text in problems.items() if not name.lower().endswith(".py")]
        if not any(candidate.answers for candidate in candidates) and (broken or not candidates):
            raise UnreadableFileError(
                next(iter(broken or problems.values()), None)
                or f"There is no notebook, only {listing(files, most=4)}. Hand in the .ipynb file."
            )
        imported = {f"{module}.py" for c in candidates for module in _imports(c.code)}
        mains = [c for c in candidates if Path(c.name).name not in imported] or candidates
        chosen = max(mains, key=lambda candidate: candidate.rank)
        rivals = [
            other.name
            for other in mains
            if other.code != chosen.code and other.answers and 2 * other.answers >= chosen.answers
        ]
        doubts = [f"Graded {chosen.name}, but there are answers in {listing(rivals)} too."] * bool(
            rivals
        )
        return chosen, doubts + [f"Graded {chosen.name}, but {text}" for text in broken]

    def _answers_in(self, code: str) -> int:
        return sum(defines(code, variable) for variable in self._variables)

    def _borrow(self, entry: Entry, code: str, doubts: list[str]) -> dict[str, bytes]:
        """The helpers and data that a loose file names. Its other neighbours are classmates."""
        borrowed: dict[str, bytes] = {}
        pending = [code]
        while pending:
            for name in _named_files(pending.pop()):
                path = entry.folder / name
                if name in borrowed or path in entry.paths or not _is_small_file(path):
                    continue
                if name.endswith(".py") and (helper := self._helper(path)) is not None:
                    pending.append(helper)
                elif is_code(name) or _STAFF_FILE.search(name):
                    doubts.append(
                        f"It uses {name}, which was withheld because it may be someone else's. "
                        "If it is this student's, put both files in a folder."
                    )
                    continue
                borrowed[name] = path.read_bytes()
                self.lent.add(path)
        return borrowed

    def _helper(self, path: Path) -> str | None:
        """The code of a script that answers no question."""
        if path.suffix != ".py" or not _is_small_file(path):
            return None
        code = decode(path.read_bytes())
        return None if self._answers_in(code) else code


def _imports(code: str) -> set[str]:
    return {word for names in _IMPORTED.findall(code) for word in re.findall(r"\w+", names)}


def _named_files(code: str) -> list[str]:
    data = {name for name in _QUOTED_FILE.findall(code) if name.lower().endswith(DATA_SUFFIXES)}
    return sorted(data | {f"{module}.py" for module in _imports(code)})


def _is_small_file(path: Path) -> bool:
    try:
        return path.is_file() and path.resolve() == path and path.stat().st_size <= MAX_BYTES
    except OSError:
        return False


def _read(entry: Entry) -> dict[str, bytes]:
    if odd := next((path for path in entry.paths if path.is_symlink() or not path.is_file()), None):
        raise UnreadableFileError(f"{storable(odd.name)} is a link. Hand in the file itself.")
    try:
        if len(entry.paths) > MAX_FILES or sum(p.stat().st_size for p in entry.paths) > MAX_BYTES:
            raise UnreadableFileError(
                f"It has more than {MAX_FILES:,} files or {MAX_BYTES // 10**6} MB. "
                "Hand in only the notebook and what it needs."
            )
        return {
            storable(path.relative_to(entry.folder).as_posix()): path.read_bytes()
            for path in entry.paths
        }
    except OSError as error:
        name = storable(Path(error.filename or entry.source).name)
        raise UnreadableFileError(f"{name} cannot be opened: {error.strerror}.") from None
