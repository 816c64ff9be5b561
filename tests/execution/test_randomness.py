"""Seeding makes a regrade repeat, without making a pool's workers draw alike."""

import sys

import pytest

from tests.support import course, grade

FORKS = """
import os, numpy as np
def draw():
    reader, writer = os.pipe()
    if os.fork() == 0:
        os.write(writer, np.random.default_rng().bytes(8))
        os._exit(0)
    os.wait()
    return os.read(reader, 8)
x = len({draw() for _ in range(3)})
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs fork")
def test_each_forked_worker_draws_its_own_numbers(tmp_path):
    root = course(tmp_path, "x: {kind: integer, answer: 3}")
    assert grade(root, {"a": [FORKS]}).lost("a") == set()
