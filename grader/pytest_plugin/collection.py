"""Turns a self-check, or a course's verification, into pytest's items."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import pytest

from grader.course.locate import ASSIGNMENT_FILE, assignment_ids, find_course, spec_files
from grader.errors import GraderError


class Collection:
    """Collects only the graded file, or the course's specs."""

    def __init__(self, config: pytest.Config) -> None:
        self._file = config.getoption("grade") and Path(config.getoption("grade")).absolute()
        if self._file:
            self._paths = [self._file]
        else:
            root = find_course()
            folders = (root / "exercises" / id for id in assignment_ids(root))
            specs = (path for folder in folders for path in spec_files(folder))
            self._paths = [path for path in specs if path.stem.lower() != ASSIGNMENT_FILE]
        config.args[:] = map(str, self._paths)

    @pytest.hookimpl(wrapper=True)
    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> Any:
        """A wrapper, so that pytest does not also import a student's script as a test module."""
        yield
        if file_path not in self._paths:
            return []
        return [(_CheckedFile if self._file else _Spec).from_parent(parent, path=file_path)]


class _CheckedFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        from grader.selfcheck.checked import is_left_out
        from grader.selfcheck.saved import check_file
        from grader.selfcheck.wording import feedback

        try:
            checked = check_file(self.path, self.config.getoption("grade_assignment"))
        except GraderError as error:
            raise self.CollectError(str(error)) from None
        for row in checked.rows:
            item = _Verdict.from_parent(self, name=row[0].id)
            item.failure = "\n".join(feedback(checked, *row)) if row in checked.failed else ""
            if not item.failure and row[1].finding.credit < 1:
                why = "bonus not tried" if is_left_out(*row) else "only grading can decide this"
                item.add_marker(pytest.mark.skip(reason=why))
            yield item


class _Verdict(pytest.Item):
    failure = ""

    def runtest(self) -> None:
        if self.failure:
            pytest.fail(self.failure, pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name


class _Spec(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        yield _Verification.from_parent(self, name=self.path.stem)


class _Verification(_Verdict):
    def runtest(self) -> None:
        faults = _faults(self.path.parent)
        if own := [
            f for f in faults if f.file == self.path or f.file.stem.lower() == ASSIGNMENT_FILE
        ]:
            pytest.fail("\n".join(map(str, own)), pytrace=False)
        if faults:
            pytest.skip("another exercise in its assignment has a fault")


@cache
def _faults(folder: Path) -> list[Any]:
    from grader.authoring.verification import verify

    return verify(folder.name, course=folder.parents[1])[0].faults
