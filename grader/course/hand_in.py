"""The key `hand_in`: when, and how often, students may hand in on the server."""

from datetime import datetime, tzinfo
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, WithJsonSchema

from grader.times import moment
from grader.values.spec import Spec

GRADED_ATTEMPTS = 3
_TEXT = WithJsonSchema({"type": "string"})


def _as_attempts(value: Any) -> Any:
    if value in (None, "unlimited") or (type(value) is int and value > 0):
        return value
    raise ValueError("write a whole number from 1 up, or unlimited")


def _as_time(value: Any) -> datetime | None:
    return None if value is None else moment(str(value))


def _as_start(value: Any) -> datetime | None:
    time = _as_time(value)
    is_bare_date = time and ":" not in str(value) and time.strftime("%X") == "23:59:59"
    return time.replace(hour=0, minute=0, second=0) if time and is_bare_date else time


def _as_reveal(value: Any) -> Any:
    try:
        return value if value in ("never", "closed") else moment(str(value))
    except ValueError:
        raise ValueError("write never, closed, or a time like 2027-03-08 12:00") from None


class HandIn(Spec):
    """How an assignment is handed in on the server."""

    attempts: Annotated[int | Literal["unlimited"] | None, BeforeValidator(_as_attempts)] = None
    """A number, or `unlimited`. By default 3 in graded mode, and unlimited in practice mode."""
    opens: Annotated[datetime | None, BeforeValidator(_as_start), _TEXT] = None
    """Until then nobody gets the handout, or can hand in. A date alone means its start."""
    closes: Annotated[datetime | None, BeforeValidator(_as_time), _TEXT] = None
    """After that minute only students with an extension can hand in. By default it stays open."""
    reveal: Annotated[datetime | Literal["never", "closed"], BeforeValidator(_as_reveal), _TEXT] = (
        "never"
    )
    """When a graded assignment shows its solutions: `never`, `closed`, or a time after `closes`."""

    def in_zone(self, zone: tzinfo | None) -> "HandIn":
        """With the due date's zone for each time that names none."""
        times = self._times().items()
        return self.model_copy(
            update={name: time.replace(tzinfo=time.tzinfo or zone) for name, time in times}
        )

    def faults(self, due: datetime | None) -> dict[str, str]:
        """By key. Call it after `in_zone`."""
        if naive := [name for name, time in self._times().items() if time.tzinfo is None]:
            return dict.fromkeys(naive, "say which time zone, as in 2027-03-04 23:59 Europe/Oslo")
        faults, closes = {}, self.closes
        if self.opens and (end := due or closes) and self.opens >= end:
            faults["opens"] = "it must open before it is due, and before it closes; check the date"
        if closes and due and closes < due.replace(second=0):
            faults["closes"] = "it must not close before it is due; check the date"
        if self.reveal != "never" and not closes:
            faults["reveal"] = "add 'closes', or students could hand the solutions in"
        elif closes and isinstance(self.reveal, datetime) and self.reveal < closes:
            faults["reveal"] = "solutions must not be revealed before it closes; check the date"
        return faults

    def _times(self) -> dict[str, datetime]:
        return {name: value for name, value in self if isinstance(value, datetime)}


def as_hand_in(value: Any) -> Any:
    """The key alone, or `true`, means the defaults."""
    return {} if value is None or value is True else None if value is False else value
