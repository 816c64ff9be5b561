"""Seeds the sources of chance that student code uses, so that a regrade repeats."""

import random

import numpy as np


def seed_everything(seed: int) -> None:
    random.seed(seed)
    np.random.seed(seed % 2**32)
    # Where `default_rng()` without a seed gets its entropy.
    vars(np.random.bit_generator)["randbits"] = random.Random(seed + 1).getrandbits
