"""Makes disguised copies of submissions, and says how well a tool ranks them."""

import builtins
import keyword
import random
import re
from dataclasses import replace

from grader.similarity.findings import MEDIA
from grader.similarity.passages import Passage
from grader.similarity.ranking import Profile, Ranking

DISGUISES = ("renamed", "reordered", "padded", "partial")
_BOUND = re.compile(
    r"^[ \t]*([\w, ]+?) *[-+]?=(?!=)|\bfor ([\w, ]+?) in |\bdef (\w+\([\w, ]*)| as (\w+):", re.M
)
_WORD = re.compile(r"""("[^"\n]*"|'[^'\n]*')|(?<![\w.])[A-Za-z_]\w*""")
_FILLER = (
    "{0} = {1}",
    "print('step {1}')",
    "{0} = [{1}, {1}]",
    "assert {1} > 0",
    "{0} = 'x' * {1}",
)
_REMARKS = ("This is worth noting.", "I checked that twice.", "So far so good.", "Let me go on.")


def renamed(work, given, rng):
    """New names for all that it defines, no comments, other quotes and other spacing."""
    code = "\n".join(given.blanked(one) for one in work if one.medium == "code")
    bound = {name for found in _BOUND.findall(code) for name in re.findall(r"\w+", " ".join(found))}
    bound -= {*keyword.kwlist, *dir(builtins)}
    names = {name: f"v{rng.randrange(10**6)}" for name in sorted(bound)}

    def changed(line):
        line = re.sub(r"""\s*#[^'"]*$""", "", line)
        line = _WORD.sub(lambda match: names.get(match[0], match[0]), line)
        return (line if '"' in line else line.replace("'", '"')).replace(" = ", "=")

    return _with_lines(work, "code", lambda lines: list(map(changed, lines)))


def reordered(work, given, rng):
    """Renamed, with its cells, top-level blocks and sentences shuffled. It need not still run."""
    pieces = []
    for one in renamed(work, given, rng):
        parts = re.split(r"\n\n+(?=\S)" if one.medium == "code" else r"(?<=\.) ", one.text)
        rng.shuffle(parts)
        pieces.append(replace(one, text=("\n\n" if one.medium == "code" else " ").join(parts)))
    rng.shuffle(pieces)
    return pieces


def padded(work, given, rng):
    """Renamed, with a useless statement before every second one, and remarks in the prose."""

    def with_filler(lines):
        made, depth = [], 0
        for line in lines:
            opening = re.match(r"(\s*)(?!else|elif|except|finally)\w", line)
            if opening and depth <= 0 and rng.random() < 0.5:
                filler = rng.choice(_FILLER).format(f"t{rng.randrange(999)}", rng.randint(1, 99))
                made.append(opening[1] + filler)
            depth += sum(map(line.count, "([{")) - sum(map(line.count, ")]}"))
            made.append(line)
        return made

    def with_remarks(lines):
        return [re.sub(r"\. ", lambda _: f". {rng.choice(_REMARKS)} ", line) for line in lines]

    work = _with_lines(renamed(work, given, rng), "code", with_filler)
    return _with_lines(work, "prose", lambda lines: _own(lines, with_remarks(lines), given))


def partial(work, own, given, rng, share=0.4):
    """The copier's `own` work, with one stretch of it taken from the other and renamed."""
    start = rng.uniform(0, 1 - share)
    before, _, after = _cut(own, given, start, start + share)
    return [*before, *renamed(_cut(work, given, start, start + share)[1], given, rng), *after]


def planted(works, given, seed, each=1):
    """A class in which `each` pairs have each disguise. Returns it, and the pairs' disguises."""
    rng, works, pairs = random.Random(seed), list(works), {}
    chosen = iter(rng.sample(range(len(works)), 2 * each * len(DISGUISES)))
    for disguise in DISGUISES * each:
        source, copier = next(chosen), next(chosen)
        if disguise == "partial":
            works[copier] = partial(works[source], works[copier], given, rng)
        else:
            change = {"renamed": renamed, "reordered": reordered, "padded": padded}[disguise]
            works[copier] = change(works[source], given, rng)
        pairs[min(source, copier), max(source, copier)] = disguise
    return works, pairs


def strengths(works, given, least=0.3):
    """By pair. Those of 1 or more are listed."""
    profiles = [Profile({m: given.own_phrases(work, m) for m in MEDIA}) for work in works]
    return {(one.left, one.right): one.strength for one in Ranking(profiles).pairs(least)}


def above_every_honest_pair(scores, pairs):
    """The disguises of those planted pairs that are."""
    best = max((score for pair, score in scores.items() if pair not in pairs), default=0)
    return [disguise for pair, disguise in pairs.items() if scores.get(pair, 0) > best]


def _own(lines, changed, given):
    kept = [not given.blanked(Passage("prose", line)).strip() for line in lines]
    return [old if keep else new for old, new, keep in zip(lines, changed, kept, strict=True)]


def _with_lines(work, medium, change):
    return [
        replace(one, text="\n".join(change(one.text.split("\n")))) if one.medium == medium else one
        for one in work
    ]


def _cut(work, given, start, end):
    """Into three, at these shares of the student's own text."""
    total = sum(len("".join(given.blanked(one).split())) for one in work) or 1
    parts, done = ([], [], []), 0
    for one in work:
        lines = [], [], []
        for line, own in zip(one.text.split("\n"), given.blanked(one).split("\n"), strict=True):
            lines[(done / total >= start) + (done / total >= end)].append(line)
            done += len("".join(own.split()))
        for part, text in zip(parts, lines, strict=True):
            if text:
                part.append(replace(one, text="\n".join(text)))
    return parts
