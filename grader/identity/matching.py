"""Finds whose each attempt is. Anything less than proof is only a suggestion."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from grader.identity.directory import ID_OR_WORD, Directory
from grader.identity.entries import Attempt, Match
from grader.identity.facts import Facts
from grader.identity.names import names_agree, names_differ, words
from grader.identity.people import EMAIL, UNTYPED, Id, Person, Sender
from grader.text import plain_word


def new_matches(facts: Facts) -> Iterator[Match]:
    """The matches that the facts now call for, where they differ from the stored ones."""
    matcher = _Matcher(facts) if facts.students else None
    for attempt in facts.attempts.values():
        stored = facts.matches.get(attempt.key)
        if matcher and (match := matcher.match(attempt, stored)) != stored:
            yield match


class _Matcher:
    def __init__(self, facts: Facts) -> None:
        self._facts, self._people = facts, facts.people
        senders = {one.origin: one.sender for one in facts.attempts.values() if one.platform}
        self._directory = Directory(self._people, senders.values())
        self._accounts = Directory(
            {repr(origin): one for origin, one in senders.items() if one.is_known_by_name}
        )
        self._by_hand = {
            facts.attempts[match.attempt].origin: match
            for match in facts.matches.values()
            if match.basis == "hand"
        }
        self._groups_by_hand = {
            (one.platform, one.sender.name): match
            for match in self._by_hand.values()
            if len(match.students) > 1 and (one := facts.attempts[match.attempt]).sender.name
        }
        self._named_copies = {
            one.serial: one
            for one in facts.attempts.values()
            if one.serial and not one.sender.obstacle
        }
        self._groups, self._addresses = (defaultdict[str, list[str]](list) for _ in range(2))
        for key, row in self._people.items():
            self._groups[plain_word(row.group or "")].append(key)
            for id in (id for id in row.ids if id.namespace == EMAIL):
                self._addresses[id.value.partition("@")[0].casefold()].append(key)
        self._listed = facts.listed

    def match(self, attempt: Attempt, stored: Match | None) -> Match:
        if stored and stored.basis in ("hand", "disputed", "migrated", "signed-in"):
            return stored
        if stored and stored.via and stored.via in self._people[stored.students[0]].ids:
            # An id that agreed stays proof. Only a roster that names the group can add to it.
            found = self._by_evidence(attempt)
            is_wider = found.basis == "group" and stored.students[0] in found.students
            return found if is_wider else stored
        found = self._after_people(attempt, self._by_evidence(attempt))
        if stored and stored.via:
            reason = f"A later roster gives the {stored.via} to another student."
            suggested = dict.fromkeys([*stored.students, *found.students, *found.suggested])
            return Match(attempt.key, (), "disputed", reason, suggested=tuple(suggested))
        return found

    def _by_evidence(self, attempt: Attempt) -> Match:
        sender = attempt.sender
        if sender.obstacle and (copy := self._named_copies.get(attempt.serial)):
            sender = copy.sender  # The same upload, from a download that has the names.
        by_id = self._directory.by_id(sender)
        fitting = {
            key: id
            for key, id in by_id.items()
            if not (_needs_name(sender, id) and names_differ(sender.name, self._people[key].name))
        }
        if members := self._members(sender):
            if _is_the_groups(attempt, members, fitting):
                return Match(attempt.key, members, "group", f"it is from the group {sender.name}")
            if not any(names_agree(sender.name, self._people[key].name) for key in fitting):
                reason = f"{sender.name or sender.id} may mean the group of that name."
                return _unmatched(attempt, reason, [*members, *by_id])
        if len(fitting) == 1:
            [(key, id)] = fitting.items()
            return Match(attempt.key, (key,), "id", f"the {id} agrees", via=id)
        if fitting:
            return _unmatched(attempt, "Its id is more than one student's.", fitting)
        return self._by_name(attempt, sender)

    def _members(self, sender: Sender) -> tuple[str, ...]:
        name = plain_word(sender.name or sender.id)
        members = self._groups.get(name, []) if name and sender.may_be_group else []
        return tuple([key for key in members if key in self._listed] or members)

    def _by_name(self, attempt: Attempt, sender: Sender) -> Match:
        text = sender.name or sender.ids[0].value
        named = self._directory.named(text)
        if sender.is_known_by_name:
            if len(both := self._with_name_and_id(sender, text)) == 1:
                [(key, id)] = both.items()
                return Match(attempt.key, (key,), "id", f"the name and the {id} agree", via=id)
            if len(named) == 1 and len(self._accounts.named(sender.name)) < 2:
                return Match(attempt.key, (named[0],), "name", "the whole name is one student's")
            if named:
                return _unmatched(attempt, "More than one person has this name.", named)
        reason = sender.obstacle or f"Nobody on the roster has the {sender.ids[0]}."
        return _unmatched(attempt, reason, named or self._likely(sender, text))

    def _with_name_and_id(self, sender: Sender, text: str) -> dict[str, Id]:
        """Those whose whole name and one of whose ids make up the sender's name."""
        beside = [id.value for id in sender.ids if id.namespace == UNTYPED]
        return self._directory.with_name_and_id(text, beside)

    def _likely(self, sender: Sender, text: str) -> list[str]:
        """Those whose name or id is somewhere in the sender's."""
        pieces = [*ID_OR_WORD.findall(text), *(id.value for id in sender.ids)]
        spelt = [key for piece in pieces for key, _ in self._directory.spelt_like(piece)]
        spelt += [key for piece in pieces for key in self._addresses.get(piece.casefold(), [])]
        named = [key for key, person in self._people.items() if _is_named_in(text, person)]
        return [key for key in named if key in spelt] or named or spelt

    def _after_people(self, attempt: Attempt, found: Match) -> Match:
        """Takes into account what a person said of other work from the same origin."""
        # A platform may give a group's work under the id of any member.
        group = self._groups_by_hand.get((attempt.platform, attempt.sender.name))
        is_member = group and found.students and set(found.students) <= set(group.students)
        earlier = self._by_hand.get(attempt.origin) or (group if is_member else None)
        if earlier is None or set(earlier.students) == set(found.students) != set():
            return found
        label = self._facts.attempts[earlier.attempt].label
        if attempt.platform and earlier.students and set(found.students) <= set(earlier.students):
            reason = f"it is from the same account or group as {label}, which was matched by hand"
            return Match(attempt.key, earlier.students, "account", reason)
        reason = "Other work under this name was matched by hand, so the name proves nothing."
        return Match(attempt.key, (), "disputed", reason, None, found.students or found.suggested)


def _needs_name(sender: Sender, theirs: Id) -> bool:
    """Two plain numbers may come from different numberings, so they alone prove nothing."""
    spaces = {id.namespace for id in sender.ids}
    return sender.needs_name or (theirs.namespace == UNTYPED and UNTYPED in spaces)


def _is_the_groups(attempt: Attempt, members: tuple[str, ...], fitting: Iterable[str]) -> bool:
    sender = attempt.sender
    if not attempt.platform:  # `1.py` or `a.py` may be called so for any reason.
        return not fitting and sum(map(str.isalpha, sender.id)) > 1
    return set(fitting) <= set(members)


def _is_named_in(text: str, person: Person) -> bool:
    """Whether the text holds all of a name, perhaps run together, or is a part of it."""
    together = "".join(words(text))
    has_all = len(words(person.name)) > 1 and all(word in together for word in words(person.name))
    return has_all or (bool(person.name) and names_agree(text, person.name))


def _unmatched(attempt: Attempt, reason: str, suggested: Iterable[str]) -> Match:
    return Match(attempt.key, (), "none", reason, suggested=tuple(dict.fromkeys(suggested)))
