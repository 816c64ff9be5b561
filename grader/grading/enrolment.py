"""Brings deliveries and the roster into the gradebook."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from pathlib import PurePath

from grader.errors import GraderError
from grader.gradebook.store import Gradebook
from grader.gradebook.students import Details, Student
from grader.intake.collection import Collector
from grader.intake.delivery import Delivery
from grader.intake.submission import Submission
from grader.lms.downloads import Found, in_light_of
from grader.lms.matching import Claim, History, Matched, Matcher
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
        known = {student.id: student for student in students.all()}
        matched = {one.delivery.source: one for one in self._match(found, [*known.values()])}
        collector, present = Collector(variables), set()
        kept, emptier = list[str](), list[str]()
        for delivery, submission in collector.collect([one.delivery for one in matched.values()]):
            claims, number = matched[delivery.source].claims, students.store(submission)
            for claim in claims:
                present.add(id := claim.person.id)
                partners = [other.person.id for other in claims if other is not claim]
                details = self._details(claim, delivery, submission, partners)
                student, before = Student(id, claim.person.name, number, details), known.get(id)
                if before and _is_same_sender(details, before.details):
                    is_new = before.submission != number
                    if _is_older(details, before.details):
                        kept.append(id)
                        student = self._refreshed(before)
                    elif is_new and collector.is_emptier(submission, students.submission(before)):
                        emptier.append(id)
                        student = self._refreshed(before)
                    else:
                        student = replace(student, details=_dated(details, before.details, is_new))
                students.put(student)
        self._pass_on(known.values(), found, matched.values(), present)
        absent = self._account_for_the_rest(present)
        roster_file = PurePath(self.roster.name).name if self.roster else ""
        notices = {
            "Not taken as submissions": [
                n for n in found.ignored if n not in {roster_file, *collector.lent}
            ],
            "Kept from an earlier run, and not among these files": absent,
            "A later attempt is in the gradebook already, and still counts, for": kept,
            "The new attempt answers nothing, so the earlier one still counts, for": emptier,
            "No time is known, so no late penalty applies, for": self._untimed(),
        }
        return [f"{lead}: {listing(names, most=8)}." for lead, names in notices.items() if names]

    def _match(self, found: Found, known: list[Student]) -> list[Matched]:
        deliveries, earlier = found.deliveries, [student.details for student in known]
        for platform in {details.platform for details in earlier} - {""}:
            senders = {d.source: d.sender for d in earlier if d.platform == platform}
            deliveries = in_light_of(deliveries, platform, senders)
        history = History(
            self._book.students.settled(),
            {s.id: s.details.sender for s in known if s.details.platform == "brightspace"},
            {details.sender for details in earlier if details.is_contested},
        )
        people, platform = (
            (self.roster.people, self.roster.platform.name) if self.roster else (None, "")
        )
        return Matcher(people, platform, history).match(deliveries)

    def _pass_on(
        self, known: Iterable[Student], found: Found, matched: Iterable[Matched], present: set[str]
    ) -> None:
        """Rows whose work turns out to be someone else's, by a roster or by `grader match`."""
        students, handles = self._book.students, {one.handle for one in found.deliveries}
        # A settled submission that a later one of the same student's has outdone is theirs too.
        pairs = [
            (sender, ids[0]) for sender, ids in students.settled().items() if sender in handles
        ]
        pairs += [(claim.sender, claim.person.id) for one in matched for claim in one.claims]
        owners = {sender: id for sender, id in pairs if id in present}
        for student in known:
            if student.id not in present and student.details.sender in owners:
                students.merge(student, owners[student.details.sender])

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
            if id in self._people:
                students.put(self._refreshed(student))
            elif student.submission == nothing:
                students.drop(id)
        return absent

    def _refreshed(self, student: Student) -> Student:
        if not (person := self._people.get(student.id)):
            return student
        return replace(
            student, name=person.name, details=self._from_roster(student.details, person)
        )

    def _details(
        self, claim: Claim, delivery: Delivery, submission: Submission, partners: list[str]
    ) -> Details:
        details = Details(
            sender=claim.sender,
            source=submission.source,
            platform=delivery.platform,
            doubts=submission.doubts,
            time=delivery.time,
            serial=delivery.serial,
            is_late=delivery.is_late,
            feedback_name=delivery.feedback_name,
            other_ids=[
                id
                for s in delivery.senders
                if s.id == claim.sender and not (claim.is_unmatched or partners)
                for id in (s.id, *s.other_ids)
            ],
            partners=partners,
            is_unmatched=claim.is_unmatched,
            is_contested=claim.is_contested,
        )
        person = self._people.get(claim.person.id)
        return self._from_roster(details, person) if person and not claim.is_unmatched else details

    def _from_roster(self, details: Details, person: Person) -> Details:
        time = self._time(person.submitted, person)
        return replace(
            details,
            other_ids=list(dict.fromkeys([*details.other_ids, *person.other_ids])),
            is_on_roster=True,
            roster_time=time,
            is_roster_time_stale=details.is_roster_time_stale and time == details.roster_time,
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


def _is_same_sender(new: Details, old: Details) -> bool:
    return bool(new.platform) and (new.platform, new.sender) == (old.platform, old.sender)


def _is_older(new: Details, old: Details) -> bool:
    if new.time and old.time:
        return new.time.timestamp() < old.time.timestamp()
    return 0 < new.serial < old.serial


def _dated(new: Details, old: Details, is_new_work: bool) -> Details:
    """Work that has changed cannot have been handed in at the same time as before."""
    has_old_time = not new.time and new.roster_time and new.roster_time == old.roster_time
    is_stale = bool(has_old_time and (is_new_work or old.is_roster_time_stale))
    return replace(new, is_roster_time_stale=is_stale)
