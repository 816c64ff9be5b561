"""Every request of the marking page, for 2,000 students, while the reports are rewritten."""

import itertools
import json
import random
import re
import statistics
import time
import urllib.parse
import urllib.request
from collections import defaultdict

from tests.support import Markdown, course, write
from tests.web.desks import quickly, reviewing

SIZE, ROUNDS, MISSING = 2000, 10, 20
WORDS = [
    "rare",
    "disease",
    "healthy",
    "false",
    "alarm",
    "test",
    "positive",
    "prior",
    "most",
    "people",
    "ill",
    "rate",
    "base",
    "few",
]
QUESTIONS = "\n".join(
    [
        *(f"x{n}: {{kind: number, answer: 1}}" for n in range(9)),
        "why: {kind: rubric, points: 4, criteria: [Rare., Alarms., Numbers.]}",
    ]
)


def _work(student):
    """All give the same wrong `x0`, and no two write the same words."""
    rng = random.Random(student)
    code = "\n".join(
        ["x0 = 2", *(f"x{n} = {rng.choice([1, 1, 1, rng.random()])}" for n in range(1, 9))]
    )
    return [Markdown("# Sums"), code, Markdown(" ".join(rng.choices(WORDS, k=80)))]


class _Client:
    """Sends what the page sends, and times it from the request to the last byte of the reply."""

    def __init__(self, address):
        self._base, _, self._token = address.partition("/?token=")
        self._serials, self.times = itertools.count(1), defaultdict(list)
        self.question, self.versions, self._known = None, {}, {}

    def call(self, action, path, body=None, **query):
        url = f"{self._base}/api/{path}?{urllib.parse.urlencode(query)}"
        request = urllib.request.Request(
            url, body and json.dumps(body).encode(), {"X-Token": self._token}
        )
        started = time.perf_counter()
        with urllib.request.urlopen(request) as response:
            reply = response.read()
        self.times[action].append(1000 * (time.perf_counter() - started))
        return json.loads(reply)

    def sync(self, action, question=None, **change):
        """Returns the change's id."""
        serial, question = next(self._serials), question or self.question["id"]
        wanted = (
            [identity for identity, _, _ in self.question["answers"][:100]] if self.question else []
        )
        tab = {
            "session": "timing",
            "serial": serial,
            "question": question,
            "wanted": wanted,
            "reserve": 8,
        }
        changes = [{"id": str(serial), "question": question, **change}] if change else []
        reply = self.call(action, "sync", {"tab": tab, "changes": changes, **self._known})
        assert not reply["refusals"], reply["refusals"]
        self._known = {name: reply[name] for name in ("edition", "cursor")}
        self.question = reply["question"] or self.question
        for values, students in reply["states"]:
            self.versions |= dict.fromkeys(students, values[reply["fields"].index("version")])
        return str(serial)

    def tick_most(self, question):
        """Untimed. New weights and words cost most when the marking is nearly done."""
        self.sync("untimed", question)
        common = {"sort": "mark", "question": question, "rubric": self.question["rubric"]}
        changes = [
            common
            | {"id": f"early{n}", "identity": identity, "seen": {members[0][0]: ""}}
            | {"criteria": [n % 3], "comment": f"Remark {n % 50}"}
            for n, (identity, _, members) in enumerate(self.question["answers"][ROUNDS:])
        ]
        reply = self.call("untimed", "sync", {"tab": {"session": "early"}, "changes": changes})
        assert not reply["refusals"]
        self.sync("untimed")
        del self.times["untimed"]

    def mark(self, action, position, **parts):
        identity, _, members = self.question["answers"][position]
        seen = {student: self.versions[student] for student, _, _ in members}
        return self.sync(
            action,
            sort="mark",
            identity=identity,
            seen=seen,
            rubric=self.question["rubric"],
            **parts,
        )


def actions(root):
    roster = "id,name,section\n" + "".join(
        f"s{n},Name {n},Lab {n % 20}\n" for n in range(SIZE + MISSING)
    )
    root = write(course(root / "marking", QUESTIONS), {"roster.csv": roster})
    graded = quickly(root, {f"s{n}": _work(n) for n in range(SIZE)}, roster=root / "roster.csv")
    started = time.perf_counter()
    with reviewing(graded.out, "Tess") as address:
        yield f"`review` is ready in {time.perf_counter() - started:.1f} s"
        client = _Client(address)
        client.tick_most("ex.why")
        for number in range(ROUNDS):
            _round(client, number)
        for number in range(3):
            _decide(client, "excuse a student", verb="excuse", students=[f"s{SIZE + number}"])
            owners = [f"s{SIZE + MISSING - 1}"]
            page = _decide(client, "match work", verb="match", students=["s5"], owners=owners)
            action = max(map(int, re.findall(r'"?action"?\W+(\d+)', page)))
            _decide(client, "undo a decision", verb="undo", action=action)
    for action, times in client.times.items():
        yield f"{action}: median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms"


def _decide(client, name, **ruling):
    """Returns the page of doubts."""
    client.call(name, "rule", ruling)
    client.sync("the first request after a decision")
    return client.call("list the doubts", "doubts", html="")["html"]


def _round(client, number):
    client.sync(f"open a question of {SIZE} identical answers", "ex.x0")
    assert len(client.question["answers"][0][2]) == SIZE
    marked = client.mark(f"mark a group of {SIZE}", 0, points=0.5, reason="Timing")
    client.mark(f"undo a group of {SIZE}", 0, undoes=marked)
    client.sync(f"open a question of {SIZE} different answers", "ex.why")
    client.sync("next unmarked, and the others' progress")
    student = client.question["answers"][number][2][0][0]
    client.call("show an answer", "answer", question="ex.why", student=student)
    client.mark("tick or comment", number, criteria=[0], comment=f"Wording {number}")
    client.mark("undo", number, undoes=client.mark("tick or comment", number, criteria=[1]))
    weights = {"rubric": client.question["rubric"], "was": client.question["shares"]}
    client.sync("change the weights", sort="weights", weights=[1, 2, number + 1], **weights)
    client.sync("change a reused comment", sort="wording", old=f"Wording {number}", text="Better")
    source = client.call("show a notebook", "work", student=student)["sources"][1]
    remark = {"student": student, "cell": 1, "line": 1, "source": source, "was": "", "text": "Why?"}
    client.sync("comment on a line", sort="remark", **remark)
    client.call("list the students to search", "students")
    client.call("show a student's history", "student", student=student)
    client.call("list the doubts", "doubts", html="")
