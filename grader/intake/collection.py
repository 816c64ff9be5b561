"""Reads each delivery's files, and picks the one to run."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from pathlib import PurePosixPath

from grader.intake.cells import code_of, defines
from grader.intake.delivery import Delivery, is_code
from grader.intake.items import MAX_BYTES, Item, read_all
from grader.intake.notebook import read_cells
from grader.intake.plain_layout import DATA_SUFFIXES
from grader.intake.submission import Submission, UnreadableFileError
from grader.text import decode, listing, storable

_IMPORTED = re.compile(r"^[ \t]*(?:from|import|%run) +([\w, ]{1,200})", re.MULTILINE)
_QUOTED_FILE = re.compile(r"""["'](?:\./)?((?:data/)?\w[\w .()-]{0,50}\.\w{3,7})["']""")
_STAFF_FILE = re.compile(r"roster|grade|marks|solution|answer|key", re.IGNORECASE)


class _Substance(IntEnum):
    NOTHING = 0
    CODE = 1
    ANSWERS = 2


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
    def __init__(self, variables: Sequence[str], is_own: bool = False) -> None:
        """`is_own` says that a loose file's neighbours are the same student's."""
        self._variables, self._is_own = variables, is_own
        self.lent: set[str] = set()
        """The names of loose files that served as helpers or data."""

    def collect(self, deliveries: list[Delivery]) -> Iterator[tuple[Delivery, Submission]]:
        """One at a time, so that a large class is never all in memory."""
        # Loose scripts come last, when it is known which of them are only helpers.
        postponed = []
        for delivery in deliveries:
            if delivery.neighbour and self._helper(delivery.items[0]) is not None:
                postponed.append(delivery)
            else:
                yield self._best_attempt(delivery)
        yield from ((d, self._submission(d)) for d in postponed if d.items[0].name not in self.lent)

    def is_emptier(self, later: Submission, earlier: Submission) -> bool:
        return self._substance(later) < self._substance(earlier)

    def _substance(self, submission: Submission) -> _Substance:
        if not (file := submission.file):
            return _Substance.NOTHING
        has_answers = self._answers_in(code_of(read_cells(file, submission.files[file])))
        return _Substance.ANSWERS if has_answers else _Substance.CODE

    def _best_attempt(self, delivery: Delivery) -> tuple[Delivery, Submission]:
        """A student may hand in a forgotten helper by itself."""
        submission = self._submission(delivery)
        if not (before := delivery.earlier) or self._substance(submission) == _Substance.ANSWERS:
            return delivery, submission
        doubt = "The latest attempt answers nothing, so the one before was graded, with its time."
        names = {item.name for item in before.items}
        helpers = [i for i in delivery.items if i.name not in names and i.name.endswith(".py")]
        before = replace(
            delivery,
            items=before.items + helpers,
            time=before.time,
            doubts=(*delivery.doubts, doubt),
        )
        attempts = [(delivery, submission), (before, self._submission(before))]
        return max(attempts, key=lambda attempt: self._substance(attempt[1]))

    def _submission(self, delivery: Delivery) -> Submission:
        submission = Submission(
            delivery.handle, storable(delivery.source), doubts=[*delivery.doubts]
        )
        try:
            files = read_all(delivery.items)
            if not files:
                return submission
            submission = replace(submission, files=files)
            chosen, doubts = self._choose(files)
            files = self._borrow(delivery, chosen.code, doubts) | files
        except UnreadableFileError as error:
            return replace(submission, problem=str(error))
        return replace(submission, file=chosen.name, files=files, doubts=submission.doubts + doubts)

    def _choose(self, files: dict[str, bytes]) -> tuple[_Candidate, list[str]]:
        candidates, problems = [], {}
        names = list(filter(is_code, files))
        for name in names:
            try:
                code = code_of(read_cells(name, files[name]))
                candidates.append(
                    _Candidate(name, code, self._answers_in(code) if names[1:] else 0)
                )
            except UnreadableFileError as error:
                problems[name] = str(error)
        broken = [text for name, text in problems.items() if not name.lower().endswith(".py")]
        if not any(candidate.answers for candidate in candidates) and (broken or not candidates):
            nothing = (
                f"There is no notebook, only {listing(files, most=4)}. Hand in the .ipynb file."
            )
            raise UnreadableFileError(next(iter(broken or problems.values()), nothing))
        imported = {f"{module}.py" for c in candidates for module in _imports(c.code)}
        mains = [c for c in candidates if PurePosixPath(c.name).name not in imported] or candidates
        chosen = max(mains, key=lambda candidate: candidate.rank)
        rivals = [
            other.name
            for other in mains
            if other.code != chosen.code and other.answers and 2 * other.answers >= chosen.answers
        ]
        doubts = [f"there are answers in {listing(rivals)} too."] * bool(rivals) + broken
        return chosen, [f"Graded {chosen.name}, but {doubt}" for doubt in doubts]

    def _answers_in(self, code: str) -> int:
        return sum(defines(code, variable) for variable in self._variables)

    def _borrow(self, delivery: Delivery, code: str, doubts: list[str]) -> dict[str, bytes]:
        """The helpers and data that a loose file names. Its other neighbours are classmates."""
        borrowed: dict[str, bytes] = {}
        pending, own = [code], {item.name for item in delivery.items}
        while pending and delivery.neighbour:
            for name in _named_files(pending.pop()):
                item = None if name in borrowed or name in own else delivery.neighbour(name)
                if item is None or item.fault:
                    continue
                helper = self._helper(item)
                if (
                    helper is None
                    and not self._is_own
                    and (is_code(name) or _STAFF_FILE.search(name))
                ):
                    doubts.append(
                        f"It uses {name}, which was withheld because it may be someone else's. "
                        "If it is this student's, put both files in a folder."
                    )
                    continue
                pending += filter(None, [helper])
                borrowed |= read_all([item])
                self.lent.add(name)
        return borrowed

    def _helper(self, item: Item) -> str | None:
        """The code of a script that answers no question."""
        if not item.name.endswith(".py") or item.fault or item.size > MAX_BYTES:
            return None
        try:
            code = decode(item.read())
        except (OSError, UnreadableFileError):
            return None
        return None if self._answers_in(code) else code


def _imports(code: str) -> set[str]:
    return {word for names in _IMPORTED.findall(code) for word in re.findall(r"\w{1,60}", names)}


def _named_files(code: str) -> list[str]:
    data = {name for name in _QUOTED_FILE.findall(code) if name.lower().endswith(DATA_SUFFIXES)}
    return sorted(data | {f"{module}.py" for module in _imports(code)})
