"""What counts as the same phrase, and which pairs stand out."""

import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.similarity.excerpts import MarkedWork, shared_texts
from grader.similarity.findings import MEDIA
from grader.similarity.given_text import GivenText
from grader.similarity.overlap import PhraseIndex, most_holders
from grader.similarity.passages import Passage
from grader.similarity.phrases import phrases
from grader.similarity.ranking import Profile, Ranking
from grader.similarity.wrong_values import WrongValue
from tests.similarity import classes, planting

CODE = "def area(r, h):\n    side = 2 * math.pi * r * h\n    return round(side + r * r, 2), 'cm'"
NOTHING = GivenText([])
PIECES = [*"ab1.#\n ('\"=*$<>\\é字", '"""', "for ", "self.", "import ", "x = f(y) + 1\n", "we say "]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=80).map("".join)


def hashes(text, medium="code"):
    return phrases([text], medium).hashes.tolist()


@pytest.mark.parametrize(
    "same",
    [
        CODE.replace("side", "s").replace("area", "f"),
        CODE.replace(":\n", ':  # why\n    """It\'s\n    so."""\n\n'),
        CODE.replace("2 * math.pi", "(7.5e-3*math.pi)").replace("'cm'", '"CM"'),
        CODE.replace("round(", "round(\n        ").replace(", 2)", ",\n        2\n    )"),
        f"%matplotlib inline\nimport math\n{CODE}",
    ],
)
def test_names_comments_numbers_and_layout_are_ignored(same):
    assert hashes(same) == hashes(CODE) != []


@pytest.mark.parametrize("change", [("r * r", "r * h"), ("+", "-"), (".pi", ".e"), ("cm", "m")])
def test_what_the_code_does_is_not_ignored(change):
    assert hashes(CODE.replace(*change)) != hashes(CODE)


def test_lines_that_share_a_name_are_found_with_others_between_them():
    assert set(hashes("n = 0\nn += k")) & set(hashes("m = 0\nprint(1)\nm += j"))
    assert not set(hashes("n = 0\nn += k")) & set(hashes("m = 0\nj += m"))


def test_prose_in_any_script():
    assert hashes("The *mean* is 3, as $x^2$ shows.", "prose") == hashes("the mean is 4.5 as shows", "prose") != []  # fmt: skip
    assert hashes("因为两个分布有重叠所以总会有错误", "prose")
    assert hashes("![a](data:image/png;base64,a/b/c/d/e/f/g)", "prose") == []


@settings(derandomize=True, deadline=None, max_examples=150, database=None)
@given(TEXTS, TEXTS, st.sampled_from(MEDIA))
def test_an_excerpt_is_the_students_own_text(shared, more, medium):
    works = [[Passage(medium, shared)], [Passage(medium, more), Passage(medium, shared)]]
    own = [NOTHING.own_phrases(work, medium) for work in works]
    common = PhraseIndex(own, 2).shared(0, 1)
    assert common.keys() == set(own[0].tolist())
    texts = list(shared_texts(*(MarkedWork(work, NOTHING, medium) for work in works), common))
    assert sum(number for number, _ in texts) == len(common)
    for _, text in texts:
        assert "".join(text.left[0].pieces) in shared
        assert all(any("".join(one.pieces) in t for t in (shared, more)) for one in text.right)


def test_the_index_agrees_with_going_through_all_pairs():
    own = [NOTHING.own_phrases(work, "code") for work in classes.honest_class(15, 0)]
    index, sets = PhraseIndex(own, 15), [set(one.tolist()) for one in own]
    others, weights = index.overlaps(0)
    for other in range(1, 15):
        counts = {one: sum(one in held for held in sets) for one in sets[0] & sets[other]}
        assert index.shared(0, other) == {h: n for h, n in counts.items() if n <= most_holders(15)}
        assert weights[others == other].sum() == pytest.approx(index.weight(0, other))


def test_whole_copies_rank_first_however_they_are_disguised():
    found = []
    for seed in range(5):
        works, pairs = planting.planted(classes.honest_class(30, seed), classes.GIVEN, seed)
        found += planting.above_every_honest_pair(planting.strengths(works, classes.GIVEN), pairs)
    assert [found.count(one) for one in ("renamed", "reordered", "padded")] == [5, 5, 5]


@pytest.mark.parametrize("size", [2, 3, 6, 12, 30, 200])
@pytest.mark.parametrize("make", [classes.honest_class, classes.short_class])
def test_an_honest_class_raises_no_alarm(make, size):
    assert planting.strengths(make(size, 0), classes.GIVEN, 1) == {}


@pytest.mark.parametrize(("sharing", "listed"), [(4, 6), (15, 0)])
def test_a_few_who_share_are_listed_and_much_of_the_class_is_not(sharing, listed):
    works = classes.honest_class(30, 0)
    works[:sharing] = [
        planting.renamed(works[0], classes.GIVEN, random.Random(n)) for n in range(sharing)
    ]
    found = planting.strengths(works, classes.GIVEN, 1)
    assert sum(right < sharing for _, right in found) == listed


def test_what_this_term_shares_is_common_however_large_the_earlier_ones():
    def profile(work):
        return Profile({medium: classes.GIVEN.own_phrases(work, medium) for medium in MEDIA})

    earlier = list(map(profile, classes.short_class(100, 0)))
    current = [profile(classes.work(0 if n < 5 else n)) for n in range(12)]
    assert Ranking(current, earlier).pairs() == []


@pytest.mark.parametrize(
    ("questions", "is_telling", "listed"), [(5, True, 1), (5, False, 0), (1, True, 0)]
)
def test_wrong_values_count_if_several_and_unexplained(questions, is_telling, listed):
    blank = Profile({medium: NOTHING.own_phrases([], medium) for medium in MEDIA})
    values = [WrongValue(f"ex{n}.q", "same", "3", is_telling) for n in range(questions)]
    assert len(Ranking([replace(blank, wrong_values=values)] * 2 + [blank] * 10).pairs()) == listed
