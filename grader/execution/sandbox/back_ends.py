"""The back ends, in the order in which the canary tries them."""

from typing import NamedTuple

from grader.execution.sandbox.copied_root import CopiedRoot
from grader.execution.sandbox.guards import FileGuard, ProcessGuard
from grader.execution.sandbox.landlock import Landlock
from grader.execution.sandbox.private_root import PrivateRoot
from grader.execution.sandbox.separation import Approval, OwnProcessIds, OwnUser


class BackEnd(NamedTuple):
    """Two guards that, with the filter of system calls, should keep every promise."""

    files: type[FileGuard]
    processes: type[ProcessGuard]

    @property
    def name(self) -> str:
        return f"{self.files.name} with {self.processes.name}"

    @property
    def cure(self) -> str:
        return f"{self.files.cure} {self.processes.cure}"


def back_ends() -> dict[str, BackEnd]:
    candidates = [
        BackEnd(files, processes)
        for files in (Landlock, PrivateRoot)
        for processes in (Approval, OwnUser, OwnProcessIds)
    ]
    candidates.append(BackEnd(CopiedRoot, OwnUser))
    return {back_end.name: back_end for back_end in candidates}
