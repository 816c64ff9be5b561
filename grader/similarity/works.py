"""Takes the works to compare out of a gradebook."""

import json
from collections import defaultdict
from dataclasses import dataclass, field
from functools import lru_cache

from grader.gradebook.database import from_json, to_json
from grader.gradebook.records import StudentRecord, Work
from grader.gradebook.store import Gradebook
from grader.identity.facts import Facts
from grader.similarity.findings import Author
from grader.similarity.given_text import GivenText
from grader.similarity.passages import Passage, submitted_passages
from grader.similarity.wrong_values import WrongValue


@dataclass(frozen=True)
class EarlierWork:
    """An earlier term's submission, without the text that its own term was given."""

    authors: list[Author]
    passages: list[Passage]
    wrong_values: list[WrongValue] = field(default_factory=list)


@dataclass(frozen=True)
class EarlierTerm:
    """The copy that is kept of an earlier term."""

    works: list[EarlierWork]


@dataclass(frozen=True)
class _Given:
    passages: list[Passage]


def keep_given(book: Gradebook, passages: list[Passage]) -> None:
    """Adds to what is kept, since some students have the handout as it was before a change."""
    whole = _Given(list(dict.fromkeys([*_given_passages(book), *passages])))
    book.database.set(given=book.database.keep(to_json(whole).encode()))


def _given_passages(book: Gradebook) -> list[Passage]:
    name = book.database.setting("given")
    return from_json(_Given, book.database.file(name)).passages if name else []


def person_ties(authors: list[Author]) -> set[str]:
    """Somebody who takes the course again has the same id and name."""
    return {repr((author.id, author.name)) for author in authors}


class ClassWorks:
    """The attempts that count. A group's is one work."""

    def __init__(self, book: Gradebook) -> None:
        self._book, self._sources = book, book.results.sources()
        self._owners = defaultdict[str, list[StudentRecord]](list)
        self.works: list[Work] = []
        for record in book.records():
            if record.work and record.work.key in self._sources:
                if record.work.key not in self._owners:
                    self.works.append(record.work)
                self._owners[record.work.key].append(record)
        self._common = lru_cache(maxsize=1)(lambda: GivenText(_given_passages(book)))
        self._with_text = lru_cache(maxsize=8)(self._given_with)

    def state(self) -> object:
        """It differs whenever the works, their results or their owners do."""
        results = [(work.key, self._sources[work.key][0]) for work in self.works]
        return self._book.ledger.next_action, results

    def text_state(self, work: Work) -> object:
        """All that its passages, and its own given text, rest on."""
        return work.file, work.files, self._sources[work.key][1:]

    def authors(self, work: Work) -> list[Author]:
        return [Author(one.id, one.name, one.report) for one in self._owners[work.key]]

    def ties(self, work: Work) -> frozenset[str]:
        facts = self._book.facts()
        ties = (tie for record in self._owners[work.key] for tie in _ties(record, facts))
        return frozenset({*ties, *person_ties(self.authors(work))})

    def passages(self, work: Work) -> list[Passage]:
        run = json.loads(self._sources[work.key][2] or "null") or [work.file]
        return submitted_passages(
            run, work.files, lambda name: self._book.database.file(work.files[name])
        )

    def given(self, work: Work | None = None) -> GivenText:
        """With the wording of this work's own variant."""
        return self._with_text(self._sources[work.key][1]) if work else self._common()

    def wrong_values(self) -> dict[str, list[WrongValue]]:
        """By the work's key."""
        values = defaultdict[str, list[WrongValue]](list)
        for work, question, identity, gist, is_telling in self._book.results.wrong_values():
            values[work].append(WrongValue(question, identity, gist, bool(is_telling)))
        return values

    def _given_with(self, digest: str) -> GivenText:
        text = self._book.results.text(digest)
        words = [one.prompt for one in text.exercises]
        words += [f"{one.prompt}\n*{one.rule}*" for one in text.questions.values()]
        if text.mode == "practice":  # There `check` shows the worked solutions.
            words += [one.solution for one in text.exercises]
        return self._common().with_lines(words)


def _ties(record: StudentRecord, facts: Facts) -> set[str]:
    """Work that is not matched yet is tied to each student whose it may be."""
    students = {record.subject, *record.partners}
    ties = set()
    for attempt in record.attempts:
        ties |= {f"attempt {attempt.key}", *(f"sender {one}" for one in attempt.partners)}
        if not record.is_student and (match := facts.matches.get(attempt.key)):
            students.update(match.suggested)
    if (student := facts.students.get(record.subject)) and student.row.group:
        ties.add(f"group {student.row.group}")
    return ties | {f"student {one}" for one in students}
