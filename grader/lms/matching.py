"""Matches deliveries to the people on a roster. Where two could be meant, neither is."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field, replace

from grader.intake.delivery import Delivery, Sender
from grader.lms.downloads import latest
from grader.lms.platform import Person
from grader.text import listing, plain_word, same_id

_SEND_THE_FIRST_ID = ("canvas", "moodle", "blackboard")


@dataclass(frozen=True)
class Claim:
    """A student, and the delivery that is theirs."""

    person: Person
    sender: str
    """The id under which it was, or would be, graded without a roster."""
    is_unmatched: bool = False
    is_contested: bool = False
    """Unmatched because it might be one of several students'."""


@dataclass(frozen=True)
class Matched:
    delivery: Delivery
    claims: list[Claim]


@dataclass(frozen=True)
class History:
    """What earlier runs, and the TA, have found."""

    settled: Mapping[str, list[str]] = field(default_factory=dict)
    """The TA's own decisions: students, by sender's id."""
    senders: Mapping[str, str] = field(default_factory=dict)
    """By student, the id under which their work came, where only its name could match it."""
    contested: Container[str] = ()


class Matcher:
    def __init__(
        self, people: list[Person] | None, platform: str = "", history: History | None = None
    ) -> None:
        """`platform` is the one that made the roster."""
        self._people, self._platform, self._history = people, platform, history or History()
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
                people, maybe = self._identify(sender, delivery.platform, namesakes)
                is_unmatched = not people and self._people is not None
                own = Person(sender.id, sender.name)
                is_contested = len(maybe) > 1 or sender.id in self._history.contested
                alone = Claim(own, sender.id, is_unmatched, is_contested)
                claims += [Claim(person, sender.id) for person in people] or [alone]
                doubts += [_doubt(maybe)] * is_unmatched
            doubted = replace(delivery, doubts=(*delivery.doubts, *doubts))
            for claim in map(self._clear_of_the_roster, claims):
                by_student[claim.person.id].append(Matched(doubted, [claim]))
        by_source: dict[str, Matched] = {}
        for one in (
            one
            for several in by_student.values()
            for one in _one_each(several, self._history.settled)
        ):
            by_source.setdefault(one.delivery.source, Matched(one.delivery, [])).claims.extend(
                one.claims
            )
        return list(by_source.values())

    def with_id(self, ids: Iterable[str], platform: str | None = None) -> list[Person]:
        """A platform's downloads use its roster's first id; the others may clash with it."""
        ids = list(ids)
        exact = [person for id in ids for person in self._exact.get(id.casefold(), [])]
        loose = [person for id in ids for person in self._loose.get(same_id(id), [])]
        if platform == self._platform in _SEND_THE_FIRST_ID:
            own = set(map(same_id, ids))
            exact, loose = ([p for p in found if same_id(p.id) in own] for found in (exact, loose))
        return list(dict.fromkeys(exact or loose))

    def meant_by(self, id: str) -> list[Person]:
        """For an id that the TA typed."""
        fitting = self.with_id([id])
        return [person for person in fitting if person.id == id] or fitting

    def _identify(
        self, sender: Sender, platform: str, namesakes: Counter[str]
    ) -> tuple[list[Person], list[Person]]:
        """Whose it is; or else, whose it may be."""
        if settled := self._history.settled.get(sender.id):
            return [next(iter(self.meant_by(id)), Person(id, sender.name)) for id in settled], []
        fitting = self.with_id([sender.id, *sender.other_ids], platform)
        group = self._groups.get(plain_word(sender.name), [])
        # First, because a group's number may be some participant's too.
        if group and platform in ("moodle", "canvas"):
            return group, []
        if group and not platform:
            is_ambiguous = fitting and fitting != group
            return ([], list(dict.fromkeys(fitting + group))) if is_ambiguous else (group, [])
        if len(fitting) == 1 and not _is_someone_else(sender, fitting[0], platform):
            return fitting, []
        named = self._names.get(_name_key(sender.name), [])
        is_unique = (
            len(named) == 1 == namesakes[_name_key(sender.name)]
            and (not platform or self._history.senders.get(named[0].id, sender.id) == sender.id)
            and sender.id not in self._history.contested
        )
        if is_unique and not fitting and not sender.has_known_id:
            return named, []
        return [], fitting or named

    def _clear_of_the_roster(self, claim: Claim) -> Claim:
        """An unmatched delivery must not take the row of someone who has the same id."""
        if claim.is_unmatched and self.with_id([claim.person.id]):
            return replace(claim, person=replace(claim.person, id=f"unmatched-{claim.person.id}"))
        return claim


def _doubt(maybe: list[Person]) -> str:
    names = listing((f"{person.name} ({person.id})" for person in maybe), "or", 5)
    reason = f"It may be from {names}." if maybe else "Nobody on the roster has this id."
    return f"Not matched. {reason} Settle it with `grader match`."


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
