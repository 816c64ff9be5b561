"""The checker that plays a student's strategy against the optimal one."""

import re
from fractions import Fraction
from functools import partial
from random import Random

import pytest

from reference import height_game

MODEL = {"women": {"mean": 63.6, "sd": 2.8}, "men": {"mean": 69.2, "sd": 3}}
GAME = MODEL | {"win": 50, "loss": {"man": 100, "woman": 100}}


def play(strategy, seed=0):
    rows = height_game.draw_heights(Random(seed), 1000, **MODEL)
    return height_game.check_strategy([(row, strategy(*row)) for row in rows], **GAME)


def between(low, high, move=str):
    return lambda height: move("woman" if height < low else "man" if height > high else "pass")


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(
    "strategy",
    [
        partial(height_game.best_move, **GAME),
        between(65.4, 67.4, str.title),
        between(65.3, 67.5, lambda move: ("man", 0) if move == "pass" else [move, 100.0]),
    ],
)
def test_a_right_strategy_earns_full_marks_whatever_the_luck(strategy, seed):
    assert play(strategy, seed)[0] == 1


@pytest.mark.parametrize(
    ("strategy", "share"),
    [
        (between(66.4, 66.4), 0.46),
        (between(65.4, 67.4, lambda move: (move, Fraction(50))), 0.25),
        (lambda height: "pass", 0),
        (lambda height: "man", 0),
    ],
)
def test_a_weaker_strategy_earns_half_its_share_of_the_best_gain(strategy, share):
    assert play(strategy)[0] == pytest.approx(share, abs=0.01)


def test_the_message_has_both_players_gains_and_pass_rates():
    _, message = play(lambda height: "pass")
    assert "you gained 0.00 dollars a round and passed in 100.0%" in message
    assert re.search(
        r"optimal player gained [23]\d\.\d\d dollars a round and passed in 1\d\.\d%", message
    )


@pytest.mark.parametrize(
    "move",
    [
        *[None, True, 100, "", "male", [], {"man": 100}, {"man"}, b"man", (100, "man")],
        *[("man", stake) for stake in (101, -1, 10**400, float("nan"), "all", True, None, 1j)],
    ],
)
def test_what_is_not_a_move_is_explained(move):
    share, message = play(lambda height: move)
    assert share == 0
    assert "not a move" in message
