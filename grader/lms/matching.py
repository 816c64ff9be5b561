"""Matches deliveries to the people on a roster. Where two could be meant, neither is."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, replace

from grader.intake.delivery import Delivery, Sender
from grader.lms.downloads import latest
from grader.lms.platform import Person
from grader.text import listing, plain_word, same_id


@dataclass(frozen=True)
class Claim:
    """A student, and the delivery that is theirs."""

    person: Person
    sender: str
    """The id under which it was, or would be, graded without a roster."""
    is_unmatched: bool = False


@dataclass(frozen=True)
class Matched:
    delivery: Delivery
    claims: list[Claim]


class Matcher:
    def __init__(self, people: list[Person] | None, settled: Mapping[str, list[str]]) -> None:
        """`settled` holds the TA's own decisions: students, by sender's id."""
        self._people, self._settled = people, settled
        self._exact, self._loose, self._names, self._groups = (
            defaultdict[str, list[Person]](list) for _ in range(4)
        )
        for person in people or []:
            ids = {person.id, *person.other_ids}
            ids |= {id.partition("@")[0] for id in ids}
            for index, keys in (
                (self._exact, {id.casefold() for id in ids}),
                (self._loose, set(map(same_id, ids))),
                (self._names, {_name_key(person.name)}),
                (self._groups, {plain_word(person.group)}),
            ):
                for key in filter(None, keys):
                    index[key].append(person)

    def match(self, deliveries: list[Delivery]) -> list[Matched]:
        namesakes = Counter(_name_key(s.name) for s in {s for d in deliveries for s in d.senders})
        by_student = defaultdict[str, list[Matched]](list)
        for delivery in deliveries:
            claims, doubts = list[Claim](), list[str]()
            for sender in delivery.senders:
                people, doubt = self._identify(sender, delivery.platform, namesakes)
                alone = Claim(Person(sender.id, sender.name), sender.id, bool(doubt))
                claims += [Claim(person, sender.id) for person in people] or [alone]
                doubts += filter(None, [doubt])
            doubted = replace(delivery, doubts=(*delivery.doubts, *doubts))
            for claim in map(self._clear_of_the_roster, claims):
                by_student[claim.person.id].append(Matched(doubted, [claim]))
        by_source: dict[str, Matched] = {}
        for one in (
            one for several in by_student.values() for one in _one_each(several, self._settled)
        ):
            by_source.setdefault(one.delivery.source, Matched(one.delivery, [])).claims.extend(
                one.claims
            )
        return list(by_source.values())

    def with_id(self, ids: Iterable[str]) -> list[Person]:
        ids = list(ids)
        exact = [person for id in ids for person in self._exact.get(id.casefold(), [])]
        return list(
            dict.fromkeys(exact or (p for id in ids for p in self._loose.get(same_id(id), [])))
        )

    def _identify(
        self, sender: Sender, platform: str, namesakes: Counter[str]
    ) -> tuple[list[Person], str]:
        if sender.id in self._settled:
            return [
                next(iter(self.with_id([id])), Person(id, sender.name))
                for id in self._settled[sender.id]
            ], ""
        if self._people is None:
            return [], ""
        # First, because a group's number may be some participant's too.
        if platform in ("", "moodle", "canvas") and (
            group := self._groups.get(plain_word(sender.name))
        ):
            return group, ""
        fitting = self.with_id([sender.id, *sender.other_ids])
        if len(fitting) == 1 and not _is_someone_else(sender, fitting[0], platform):
            return fitting, ""
        named = self._names.get(_name_key(sender.name), [])
        if (
            not fitting
            and not sender.has_known_id
            and len(named) == 1 == namesakes[_name_key(sender.name)]
        ):
            return named, ""
        maybe = listing((f"{person.name} ({person.id})" for person in fitting or named), "or", 5)
        reason = f"It may be from {maybe}." if maybe else "Nobody on the roster has this id."
        return [], f"Not matched. {reason} Settle it with `grader match`."

    def _clear_of_the_roster(self, claim: Claim) -> Claim:
        """An unmatched delivery must not take the row of someone who has the same id."""
        if claim.is_unmatched and self.with_id([claim.person.id]):
            return replace(claim, person=replace(claim.person, id=f"unmatched-{claim.person.id}"))
        return claim


def _one_each(several: list[Matched], settled: Container[str]) -> list[Matched]:
    """Of one student's deliveries, the settled one or the latest; if that cannot be told, none."""
    if len(several) == 1:
        return several
    chosen = [one for one in several if one.claims[0].sender in settled]
    chosen = chosen if len(chosen) == 1 else []
    if not chosen and all(one.delivery.time for one in several):
        last = latest([one.delivery for one in several])
        return [one for one in several if one.delivery.source == last.source]
    student = several[0].claims[0].person.id
    doubt = f"Not matched. {len(several)} submissions fit {student}. Pick one with `grader match`."
    return [
        one
        if one in chosen
        else Matched(
            replace(one.delivery, doubts=(*one.delivery.doubts, doubt)),
            [
                Claim(
                    Person(f"unmatched-{one.claims[0].sender}", one.claims[0].person.name),
                    one.claims[0].sender,
                    True,
                )
            ],
        )
        for one in several
    ]


def _is_someone_else(sender: Sender, person: Person, platform: str) -> bool:
    """A Moodle group is named, and numbered, like a participant."""
    words = [set(_name_key(name).split()) for name in (sender.name, person.name)]
    is_blind = " " not in sender.name or person.name == person.id
    return platform == "moodle" and not is_blind and not words[0] & words[1]


def _name_key(name: str) -> str:
    """Equal whatever the order, case and accents of a name's parts."""
    letters = "".join(
        c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c)
    )
    return " ".join(sorted(re.findall(r"[^\W_]+", letters.casefold())))
