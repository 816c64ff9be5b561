"""A gradebook that stays open while students hand in and staff decide."""

from dataclasses import replace

from grader.gradebook.derivation import Derivation
from grader.gradebook.records import StudentRecord
from grader.gradebook.store import Gradebook
from grader.identity.entries import Attempt, Decision, Match, RegradeRequest
from grader.identity.facts import Facts
from grader.identity.people import Person
from grader.identity.rosters import link_by_id
from grader.intake.inspection import Inspection

HANDING_IN = "hand in"
ASKING_AGAIN = "ask for a second look"
"""The two actions that are a student's own. Each changes the record of that student alone."""


class LiveGradebook(Gradebook):
    """Derives again only the students whom a change concerns. Read it outside such changes."""

    def __init__(self, opened: Gradebook) -> None:
        super().__init__(opened.folder, opened.database.connection)
        self._state: tuple[int, object] = 0, None
        self._known, self._class = Facts(), list[StudentRecord]()
        self._inspections: dict[str, Inspection] = {}
        self._positions: dict[str, int] = {}

    def facts(self) -> Facts:
        self._catch_up()
        return self._known

    def records(self) -> list[StudentRecord]:
        self._catch_up()
        return self._class

    def record_of(self, subject: str | None) -> StudentRecord | None:
        self._catch_up()
        position = self._positions.get(subject or "")
        return None if position is None else self._class[position]

    def subject_of(self, person: Person, roster: str, position: int) -> str | None:
        """The ledger's key for the person at that position of the roster with that digest."""
        facts = self.facts()
        for stored in reversed(facts.rosters):
            if stored.file == roster and stored.students:
                return stored.students[position]
        link = link_by_id([person], facts.people).get(0)
        return link.student if link and not link.doubt else None

    def _catch_up(self) -> None:
        query = (
            "SELECT group_concat(value) FROM settings WHERE name IN ('rules', 'inspection_basis')"
        )
        with self.database.reading():
            state = self.ledger.next_action, self.database.one(query)
            if state != self._state:
                (first, settings), self._state = self._state, (0, None)  # In case reading fails.
                is_known = first and settings == state[1]
                if not (
                    is_known and (self._take_own_actions(first) or self._take_decisions(first))
                ):
                    self._derive_everybody()
                self._state = state

    def _derive_everybody(self) -> None:
        self._known, self._inspections = Facts(self.ledger.entries()), self.results.inspections()
        self._derivation = Derivation(self._known, self._inspections, self.rules)
        self._keep(self._derivation.whole_class())

    def _keep(self, records: list[StudentRecord]) -> None:
        self._class = records
        self._positions = {record.subject: n for n, record in enumerate(records)}

    def _take_decisions(self, first: int) -> bool:
        """False if anything but a match or a decision has been added or taken back."""
        about, matched = set[str](), set[str]()
        for entry in self.ledger.changes(first):
            if isinstance(entry, Match):
                matched.add(entry.attempt)
            elif isinstance(entry, Decision):
                about.add(entry.subject)
            else:
                return False
        earlier = self._known.matches
        entries = self.ledger.entries()
        self._known.decide_again(
            (n, one) for n, one in entries if isinstance(one, (Match, Decision))
        )
        for matches in (earlier, self._known.matches):
            for match in filter(None, map(matches.get, matched)):
                about.update(match.students, match.suggested)
        self._keep(self._derivation.after_decisions(self._class, about | matched))
        return True

    def _take_own_actions(self, first: int) -> bool:
        """False if anything else has happened too."""
        query = "SELECT 1 FROM actions WHERE id >= ? AND command NOT IN (?, ?)"
        if self.database.one(query, first, HANDING_IN, ASKING_AGAIN):
            return False
        added, attempts, subjects = self.ledger.entries(first=first), [], set[str]()
        for action, entry in added:
            self._known.add(action, entry)
            if isinstance(entry, Attempt):
                attempts.append(entry)
            elif isinstance(entry, Match):
                subjects.update(entry.students)
            elif isinstance(entry, RegradeRequest):
                subjects.add(entry.subject)
        if not subjects <= self._positions.keys() & self._known.students.keys():
            return False
        for attempt in attempts:
            self._inspections[attempt.key] = self.results.inspection(attempt.key)
            self._derivation.take(attempt)
        self._class = list(self._class)  # Whoever has the list from before keeps it as it was.
        for subject in subjects:
            old = self._class[self._positions[subject]]
            new = self._derivation.of_student(self._known.students[subject])
            self._class[self._positions[subject]] = replace(new, id=old.id, report=old.report)
        return True
