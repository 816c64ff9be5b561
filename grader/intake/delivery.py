"""What one student, or group, handed in at one time."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime

from grader.intake.items import Item

# Browsers add the last two when they save a notebook.
CODE_SUFFIXES = (".ipynb", ".py", ".ipynb.json", ".ipynb.txt")


@dataclass(frozen=True)
class Sender:
    """Who a download says it is from."""

    id: str
    name: str
    other_ids: tuple[str, ...] = ()
    has_known_id: bool = True
    """False where the id is one that no roster has, so that the name must do."""


@dataclass(frozen=True)
class Delivery:
    senders: tuple[Sender, ...]
    items: list[Item]
    """Named as the student named them."""
    source: str
    platform: str = ""
    time: datetime | None = None
    is_late: bool | None = None
    """The platform's own verdict, where it gives one and no time."""
    feedback_name: str = ""
    """The name under which the platform takes a report back."""
    doubts: tuple[str, ...] = ()
    serial: int = 0
    """Rises from one attempt to the next, where the platform gives no time."""
    earlier: "Delivery | None" = None
    """The attempt before, in case this one answers nothing."""
    neighbour: Callable[[str], Item | None] | None = field(default=None, compare=False)
    """For a loose file, finds another beside it."""

    @property
    def handle(self) -> str:
        return self.senders[0].id

    @property
    def has_code(self) -> bool:
        return any(is_code(item.name) or item.name.lower().endswith(".zip") for item in self.items)


def is_code(name: str) -> bool:
    return name.lower().endswith(CODE_SUFFIXES)
