"""Brings deliveries and the roster into the gradebook."""

from dataclasses import replace
from datetime import datetime
from pathlib import PurePath

from grader.errors import GraderError
from grader.gradebook.store import Gradebook
from grader.gradebook.students import Details, Student
from grader.intake.collection import Collector
from grader.intake.delivery import Delivery
from grader.intake.submission import Submission
from grader.lms.downloads import Found
from grader.lms.matching import Claim, Matcher
from grader.lms.platform import Person
from grader.lms.roster import Roster, parse_roster
from grader.text import listing
from grader.times import day_comes_first, moment


def stored_roster(gradebook: Gradebook) -> Roster | None:
    stored = gradebook.database.setting("roster")
    return parse_roster(stored["name"], gradebook.database.file(stored["file"])) if stored else None


class Enrolment:
    def __init__(self, gradebook: Gradebook, roster: Roster | None, has_due_date: bool) -> None:
        """A roster, once given, is kept for later runs."""
        self._book, self._has_due_date = gradebook, has_due_date
        self._is_new_roster, self.roster = roster is not None, roster or stored_roster(gradebook)
        self._people = {person.id: person for person in self.roster.people} if self.roster else {}
        self._day_first = day_comes_first(
            [t for p in self._people.values() for t in (p.submitted, p.extension)]
        )

    def take_in(self, found: Found, variables: list[str]) -> list[str]:
        """Returns notices for staff."""
        students, database = self._book.students, self._book.database
        if self.roster and self._is_new_roster:
            database.set(
                roster={"name": self.roster.name, "file": database.keep(self.roster.content)}
            )
        matcher = Matcher(self.roster.people if self.roster else None, students.settled())
        matched = {one.delivery.source: one for one in matcher.match(found.deliveries)}
        collector, present, kept = Collector(variables), set(), []
        known = {student.id: student for student in students.all()}
        for delivery, submission in collector.collect([one.delivery for one in matched.values()]):
            claims, number = matched[delivery.source].claims, students.store(submission)
            for claim in claims:
                present.add(id := claim.person.id)
                if id in known and _is_older(delivery, known[id].details):
                    kept.append(id)
                    continue
                partners = [other.person.id for other in claims if other is not claim]
                details = self._details(claim, delivery, submission, partners)
                students.put(Student(id, claim.person.name, number, details))
        owners = {
            c.sender: c.person.id
            for one in matched.values()
            for c in one.claims
            if c.person.id in present
        }
        for student in known.values():
            # Its work turns out to be someone else's, by a roster or by `grader match`.
            if student.id not in present and student.details.sender in owners:
                students.merge(student, owners[student.details.sender])
        absent = self._account_for_the_rest(present)
        roster_file = PurePath(self.roster.name).name if self.roster else ""
        notices = {
            "Not taken as submissions": [
                n for n in found.ignored if n not in {roster_file, *collector.lent}
            ],
            "Kept from an earlier run, and not among these files": absent,
            "A later attempt is in the gradebook already, and still counts, for": kept,
            "No time is known, so no late penalty applies, for": self._untimed(),
        }
        return [f"{lead}: {listing(names, most=8)}." for lead, names in notices.items() if names]

    def _untimed(self) -> list[str]:
        students = self._book.students.all() if self._has_due_date else []
        return [s.id for s in students if s.details.source and not s.details.tells_lateness]

    def _account_for_the_rest(self, present: set[str]) -> list[str]:
        """Those with no delivery this time. Returns the ones whose earlier work is kept."""
        students, absent = self._book.students, []
        nothing = students.store(Submission(""))
        known = {student.id: student for student in students.all()}
        for id in sorted((known.keys() | self._people.keys()) - present):
            student = known.get(id) or Student(id, id, nothing, Details())
            absent += [id] * (student.submission != nothing)
            if person := self._people.get(id):
                students.put(
                    replace(
                        student,
                        name=person.name,
                        details=self._from_roster(student.details, person),
                    )
                )
            elif student.submission == nothing:
                students.drop(id)
        return absent

    def _details(
        self, claim: Claim, delivery: Delivery, submission: Submission, partners: list[str]
    ) -> Details:
        details = Details(
            sender=claim.sender,
            source=submission.source,
            platform=delivery.platform,
            doubts=submission.doubts,
            time=delivery.time,
            is_late=delivery.is_late,
            feedback_name=delivery.feedback_name,
            other_ids=[
                id
                for s in delivery.senders
                if s.id == claim.sender and not (claim.is_unmatched or partners)
                for id in (s.id, *s.other_ids)
            ],
            partners=partners,
        )
        person = self._people.get(claim.person.id)
        return self._from_roster(details, person) if person and not claim.is_unmatched else details

    def _from_roster(self, details: Details, person: Person) -> Details:
        return replace(
            details,
            other_ids=list(dict.fromkeys([*details.other_ids, *person.other_ids])),
            is_on_roster=True,
            roster_time=self._time(person.submitted, person),
            roster_extension=self._time(person.extension, person),
            roster_excuse=person.is_excused,
        )

    def _time(self, text: str, person: Person) -> datetime | None:
        try:
            return moment(text, self._day_first) if text and self._has_due_date else None
        except ValueError as error:
            raise GraderError(
                f"{self.roster and self.roster.name}:{person.line}: {error}."
            ) from None


def _is_older(delivery: Delivery, details: Details) -> bool:
    is_comparable = delivery.platform == details.platform and delivery.handle == details.sender
    return bool(
        is_comparable
        and delivery.time
        and details.time
        and delivery.time.timestamp() < details.time.timestamp()
    )
