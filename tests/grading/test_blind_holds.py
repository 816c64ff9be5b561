"""Where students see that a question is held, that must not tell them whether it is right."""

import pytest

import grader
from grader.grading.opening import existing_gradebook
from tests.support import course, write

PROBES = {
    "package": ("# %% [markdown]\n# ## Ex\n\n# %%\nx = {}\nimport absent\nx = absent.x", True),
    "correction": (
        "# %% [markdown]\n# ## Ex\n\n# %%\nx = 1\n\n# %% [markdown]\n# ## Fixing it\n\n# %%\nx = {}",
        True,
    ),
    "plain": ("# %% [markdown]\n# ## Ex\n\n# %%\nx = {}", False),
}


@pytest.mark.parametrize("are_seen", [True, False])
def test_a_right_guess_is_held_as_a_wrong_one_is(tmp_path, are_seen):
    made = course(tmp_path / "course", "x: {kind: number, answer: 7351}", settings="mode: graded")
    files = {
        f"{name}-{guess}.py": code.format(guess)
        for name, (code, _) in PROBES.items()
        for guess in (7351, 5)
    }
    write(tmp_path / "class", files)
    grader.grade(
        "hw", tmp_path / "class", out=tmp_path / "out", course=made, holds_are_seen=are_seen
    )
    with existing_gradebook(tmp_path / "out") as book:
        held = {one.id: bool(book.automatic(one).result.marks[0].held) for one in book.records()}
    for name, (_, is_held) in PROBES.items():
        right, wrong = held[f"{name}-7351"], held[f"{name}-5"]
        assert right == wrong == is_held if are_seen else (right != wrong) == is_held


def test_a_unit_that_nobody_named_is_held_whatever_its_number(tmp_path):
    made = course(tmp_path / "course", "x: {kind: number, answer: 7351}", settings="mode: graded")
    write(tmp_path / "class", {f"s{n}.py": f"x = '{n} m'" for n in (7351, 73510, 5)})
    grader.grade("hw", tmp_path / "class", out=tmp_path / "out", course=made, holds_are_seen=True)
    with existing_gradebook(tmp_path / "out") as book:
        held = [bool(book.automatic(one).result.marks[0].held) for one in book.records()]
    assert held == [True] * 3
