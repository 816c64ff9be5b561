"""Every answer in the corpus is marked as it is labelled. `python -m tests.corpus` runs them all."""

from collections import Counter

import pytest

from tests.corpus.answers import FOLDER, graded, is_misjudged, is_named, read

SAMPLE = [
    "first-values/bayes-and-likelihood.txt",
    "first-drawn/thresholds-and-bets.txt",
    "second-values/expectation-and-information.txt",
    "second-drawn/describing-distributions.txt",
]


@pytest.mark.parametrize("name", SAMPLE)
def test_right_answers_earn_all_and_wrong_ones_do_not(name, tmp_path):
    found = list(graded(FOLDER / name, tmp_path))
    assert len(found) == len(read(FOLDER / name)[1])
    assert [answer.description for answer, finding in found if is_misjudged(answer, finding)] == []
    named = [is_named(finding) for answer, finding in found if answer.label == "wrong"]
    assert sum(named) > len(named) / 2


def test_at_least_half_of_the_corpus_is_plots_and_simulations():
    sizes = Counter(
        (path.parent.name.endswith("drawn"), answer.label == "right")
        for path in FOLDER.glob("*/*.txt")
        for answer in read(path)[1]
    )
    assert sizes[True, True] >= sizes[False, True] >= 150
    assert sizes[True, False] >= sizes[False, False] >= 100
