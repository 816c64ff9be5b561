"""How late a submission is, and what that costs."""

import math
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from grader.gradebook.decisions import Allowance
from grader.gradebook.students import Details
from grader.result import Lateness
from grader.times import zone_named


@dataclass(frozen=True)
class LatePolicy:
    due: str
    """In ISO form. Without a zone, it is in `time_zone`, as are all other times."""
    time_zone: str
    grace_minutes: float
    penalty_per_day: float
    max_penalty: float

    def lateness(self, details: Details, allowance: Allowance) -> tuple[Lateness, list[str]]:
        """Also returns what staff should know."""
        extension = allowance.extension or details.roster_extension
        if time := details.time or details.roster_time:
            overdue = self._placed(time) - self._placed(
                extension or datetime.fromisoformat(self.due)
            )
            is_late = overdue > timedelta(minutes=self.grace_minutes)
            days = math.ceil(overdue / timedelta(days=1)) if is_late else 0
            stale = "Handed in again, but the roster has the old time. Give a fresh --roster."
            return self._after(days), [stale] * details.is_roster_time_stale
        if details.is_late and extension:
            return Lateness(), ["Marked late, but has an extension and no time: no penalty."]
        if details.is_late:
            cure = "A `submitted` column in the roster gives the true time."
            return self._after(1), [f"Marked late with no time, so counted as one day. {cure}"]
        return Lateness(), []

    def is_before_due(self, time: datetime | None) -> bool:
        return bool(time and self._placed(time) < self._placed(datetime.fromisoformat(self.due)))

    def _after(self, days: int) -> Lateness:
        return Lateness(days, min(days * self.penalty_per_day, self.max_penalty))

    def _placed(self, time: datetime) -> datetime:
        zone = (
            zone_named(self.time_zone)
            if self.time_zone
            else datetime.fromisoformat(self.due).tzinfo
        )
        return (time if time.tzinfo else time.replace(tzinfo=zone)).astimezone(UTC)
