"""Seeds the sources of chance that student code uses, so that a regrade repeats."""

import os
import random
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

_entropy = random.Random()
"""Where `default_rng()` without a seed gets its own."""


def seed_everything(seed: int) -> None:
    random.seed(seed)
    np.random.seed(seed % 2**32)
    _entropy.seed(seed + 1)
    vars(np.random.bit_generator)["randbits"] = _entropy.getrandbits


@contextmanager
def randomness_kept() -> Iterator[None]:
    """Whatever is seeded or drawn inside is forgotten."""
    python, numpy = random.getstate(), np.random.get_state(legacy=False)
    source = vars(np.random.bit_generator)["randbits"]
    try:
        yield
    finally:
        random.setstate(python)
        np.random.set_state(numpy)
        vars(np.random.bit_generator)["randbits"] = source


if hasattr(os, "register_at_fork"):
    # Each worker of a pool gets a stream of its own, as it would without us.
    os.register_at_fork(
        after_in_parent=_entropy.random,
        after_in_child=lambda: _entropy.seed(_entropy.getrandbits(128)),
    )
