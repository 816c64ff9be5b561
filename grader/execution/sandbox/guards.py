"""What a back end is made of: one guard for files, and one for processes.

A guard is made once, and then used in each fork. Where the system lacks what it needs, it raises
`OSError` at either time, and the canary goes on to the next back end.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import ClassVar

from seccompy.notify import Listener

from grader.execution.sandbox.files import Rule


class Guard(ABC):
    """One way to keep some of the sandbox's promises."""

    name: ClassVar[str]
    cure: ClassVar[str]
    """What to do where it does not work."""


class FileGuard(Guard):
    """Keeps a run from reading or changing files that are not its own."""

    def __init__(self, rules: list[Rule]) -> None:
        """Does whatever is slow."""

    def prepare(self, scratch: str, own: Iterable[str]) -> None:
        """Called before the process guard takes any rights. Only this process may read `own`."""

    @abstractmethod
    def restrict(self, rules: list[Rule], scratch: str) -> None:
        """Leave the calling process only what the rules grant, and its scratch folder."""


class ProcessGuard(Guard):
    """Keeps a run's processes few, in one group, and from signalling any others."""

    @abstractmethod
    def separate(self, scratch: str, own: Iterable[str]) -> Listener | None:
        """Called by the leader of a new group. It may return in a descendant of the caller.

        The grader must answer the listener, if there is one. A second group may be given the same
        scratch folder later. The two then share their files, and nothing else.
        """
