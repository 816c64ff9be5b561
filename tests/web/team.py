"""Three markers type quickly at once, each with a server of their own, on a bad network.

`python -m tests.web.team [ACTIONS [SEED]]` runs it at full size. The tests run a short one.
"""

import json
import random
import re
import shutil
import sys
import tempfile
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import sync_playwright

import grader
from tests.support import course
from tests.web.desks import QUESTIONS, Tab, quickly, reviewing, work

MARKERS = ("Ann", "Bo", "Cy")
# Watches only what a person could see: where each character was typed, and what was called saved.
WITNESS = """(seed) => {
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  window.fault = () => ({
    before: 150 * random() ** 2, after: 150 * random() ** 2,
    drop: ["request", "response", "late"][Math.floor(20 * random())],
  });
  const text = (id) => document.getElementById(id).textContent;
  window.screenNow = () => [text("answer").match(/topic\\d+/)?.[0] ?? null, text("state"), document.getElementById("comment").value];
  window.typedAt = {};
  window.calledSaved = new Set();
  addEventListener("input", ({ target }) => {
    for (const word of target.value.match(/note\\d+z/g) ?? []) typedAt[word] ??= target.id === "comment" ? screenNow()[0] : null;
  }, true);
  new MutationObserver(() => {
    if (text("status") === "Saved" && screenNow()[0] && document.activeElement.id !== "comment") calledSaved.add(JSON.stringify(screenNow()));
  }).observe(document.body, { subtree: true, childList: true });
}"""


def markers(root, actions, browser=None, seed=1):
    # Few answers, so that the markers keep meeting. Every fourth is shared by two students.
    size = max(6, actions // 20)
    topics = {
        f"s{n:02}{twin}": f"topic{n}" for n in range(size) for twin in "ab"[: 1 + (n % 4 == 0)]
    }
    graded = quickly(
        course(root, QUESTIONS), {id: work(f"On {topic}.") for id, topic in topics.items()}
    )
    with ExitStack() as stack:
        if browser is None:
            chromium = stack.enter_context(sync_playwright()).chromium
            browser = chromium.launch(executable_path=shutil.which("chromium"))
        context = stack.enter_context(browser.new_context())
        tabs = [Tab(context, stack.enter_context(reviewing(graded.out, name))) for name in MARKERS]
        for number, tab in enumerate(tabs):
            tab.shows("#answer", "topic").page.evaluate(WITNESS, 1000 * seed + number + 1)
        rng, words, acknowledged = random.Random(seed), [], []
        for number in range(actions):
            _act(rng, rng.choice(tabs), f"note{number}z", words, acknowledged)
        for tab in tabs:
            while _acknowledge(rng, tab, acknowledged) or tab.page.inner_text("#status") != "Saved":
                tab.page.wait_for_timeout(50)
        rows = _check_history(graded, tabs, topics, words, " ".join(acknowledged))
        _check_the_end(graded, tabs, topics, size)
    return f"{actions} actions, {rows} saved rows, {len(acknowledged)} notices, nothing lost or misplaced"


def _act(rng, tab, word, words, acknowledged):
    # Somebody who sees that their keys go into the box for stray ones closes it.
    if tab.page.is_visible("#straying"):
        tab.press("Escape")
    choice = rng.random()
    if choice < 0.2:
        words.append(word)
        tab.type(f"{rng.choice(['', 'j', 'k', 'n', 'fj'])}c{word}\n")
    elif choice < 0.3:
        tab.type(f"{rng.choice(['', 'j', 'k'])}p{rng.choice(['0', '1.5', '2', '3.5'])}\n")
    elif choice < 0.45:
        _acknowledge(rng, tab, acknowledged)
    else:
        tab.type(
            rng.choice(["1", "2", "12", "f", "0", "x", ".", "u", "j", "k", "k", "n", "0j", "\n"])
        )
    if rng.random() < 0.3:
        tab.page.wait_for_timeout(rng.randrange(200))


def _acknowledge(rng, tab, acknowledged):
    """Reads the first notice and answers it in one step, so that it cannot change in between."""
    tab.press("Escape")
    text = tab.page.evaluate(
        """(first) => {
          const notice = document.querySelector("#notices .notice"), text = notice?.textContent;
          const buttons = [...(notice?.querySelectorAll("button") ?? [])];
          (first && buttons.find((one) => one.textContent.startsWith("Keep mine")) || buttons.at(-1))?.click();
          return text;
        }""",
        rng.random() < 0.5,
    )
    if text:
        acknowledged.append(text)
    return text


def _check_history(graded, tabs, topics, words, acknowledged):
    attempts = {graded.record(id).counting.attempt.key: topic for id, topic in topics.items()}
    rows = graded.query(
        "SELECT attempt, share, comment, request FROM manual_marks WHERE undoes IS NULL ORDER BY id"
    )
    assert len(rows) == len({(row[0], row[3]) for row in rows}), "a change was saved twice"
    existed = {(topic, "To mark", "") for topic in topics.values()}
    existed |= {(attempts[attempt], _state(share), comment) for attempt, share, comment, _ in rows}
    first_saved_at = {}
    for attempt, _, comment, _ in rows:
        for word in re.findall(r"note\d+z", comment):
            first_saved_at.setdefault(word, attempts[attempt])
    typed_at = {}
    for tab in tabs:
        typed_at |= {w: at for w, at in tab.page.evaluate("typedAt").items() if at}
        shown = {tuple(json.loads(one)) for one in tab.page.evaluate("[...calledSaved]")}
        assert shown <= existed, f"called saved, and never in the gradebook: {shown - existed}"
    stored = {
        (attempts[attempt], word) for attempt, _, comment, _ in rows for word in comment.split()
    }
    for word in words:
        is_stored = (typed_at.get(word), word) in stored
        assert is_stored or word in acknowledged, f"{word} was lost, or went to another answer"
    assert len(first_saved_at) > len(words) / 4, "too little was saved for this to prove anything"
    return len(rows)


def _state(share):
    return "To mark" if share is None else f"{4 * share:g} / 4 by hand"


def _check_the_end(graded, tabs, topics, size):
    """Every page shows for every answer what the gradebook gives its students."""
    standings = grader.summarise(graded.out).standings
    points = {topics[one.student]: one.points["ex.why"] for one in standings}
    assert (
        Counter(points[topics[one.student]] == one.points["ex.why"] for one in standings)[False]
        == 0
    )
    for tab in tabs:
        tab.page.evaluate("void (window.fault = () => ({}))")
        for _ in range(2):  # The second was sent after the last change of the others.
            with tab.page.expect_response("**/api/sync"):
                pass
        tab.page.wait_for_timeout(200)
        tab.type("k" * (size + 1))
        for _ in range(size):
            topic, state, comment = tab.page.evaluate("screenNow()")
            assert state == _state(None if points[topic] is None else points[topic] / 4)
            report = graded.text(next(id for id in topics if topics[id] == topic))
            assert re.findall(r"note\d+z", report) == comment.split()
            tab.type("j")
        assert not tab.errors


if __name__ == "__main__":
    actions, seed = map(int, [*sys.argv[1:], *["500", "1"][len(sys.argv) - 1 :]])
    with tempfile.TemporaryDirectory() as folder:
        print(markers(Path(folder), actions, seed=seed))
