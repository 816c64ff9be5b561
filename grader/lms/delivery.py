"""What one student, or group, handed in at one time, as a download has it."""

from dataclasses import dataclass, field
from datetime import datetime

from grader.identity.people import Sender
from grader.intake.items import Item, Neighbour


@dataclass(frozen=True)
class Delivery:
    """An attempt whose files are not read yet. `Attempt` says what the fields mean."""

    senders: tuple[Sender, ...]
    items: list[Item]
    """Named as the student named them."""
    source: str
    platform: str = ""
    time: datetime | None = None
    is_late: bool | None = None
    feedback_name: str = ""
    serial: int = 0
    unread_time: str = ""
    neighbour: Neighbour | None = field(default=None, compare=False)
    """Only a loose file has this."""

    @property
    def handle(self) -> str:
        return self.senders[0].id
