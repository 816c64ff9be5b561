"""A gradebook that stays open while students hand in. An upload costs the same in any class."""

import sqlite3
from dataclasses import replace
from pathlib import Path

from grader.gradebook.derivation import Derivation
from grader.gradebook.records import StudentRecord
from grader.gradebook.store import Gradebook
from grader.identity.entries import Attempt, Match, RegradeRequest
from grader.identity.facts import Facts
from grader.identity.people import Person
from grader.identity.rosters import link_by_id
from grader.intake.inspection import Inspection

HANDING_IN = "hand in"
ASKING_AGAIN = "ask for a second look"
"""The two actions that are a student's own. Each changes the record of that student alone."""


class LiveGradebook(Gradebook):
    """Derives again only the students who have handed in. Read it outside changes to the ledger."""

    def __init__(self, folder: Path, connection: sqlite3.Connection) -> None:
        super().__init__(folder, connection)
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
                if settings != state[1] or not first or not self._take_own_actions(first):
                    self._derive_everybody()
                self._state = state

    def _derive_everybody(self) -> None:
        self._known, self._inspections = Facts(self.ledger.entries()), self.results.inspections()
        self._derivation = Derivation(self._known, self._inspections, self.rules)
        self._class = self._derivation.whole_class()
        self._positions = {record.subject: n for n, record in enumerate(self._class)}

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
