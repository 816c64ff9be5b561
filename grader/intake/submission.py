"""Work as it was handed in, read and ready to store."""

import hashlib
from dataclasses import dataclass, field


class UnreadableFileError(Exception):
    """The message names the cause and the cure, in words for the student."""


@dataclass(frozen=True)
class Submission:
    handle: str
    """Whose it is, as the download or folder has it."""
    source: str = ""
    """Where it was found."""
    file: str = ""
    """The one of `files` to run. Empty if nothing was handed in, or nothing can be read."""
    files: dict[str, bytes] = field(default_factory=dict)
    problem: str = ""
    """Why it cannot be read."""
    doubts: list[str] = field(default_factory=list)
    """What staff should look at."""

    def file_digests(self) -> dict[str, str]:
        return {name: digest(content) for name, content in sorted(self.files.items())}


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
