"""Run where copydetect is installed: classes of code in, and each pair's three scores out."""

import io
import itertools
import json
import sys

from copydetect import CodeFingerprint, compare_files, defaults


def fingerprint(code, boilerplate=None):
    """With the defaults of its command line."""
    window = defaults.GUARANTEE_THRESHOLD - defaults.NOISE_THRESHOLD + 1
    return CodeFingerprint(
        "work.py", defaults.NOISE_THRESHOLD, window, boilerplate, fp=io.StringIO(code)
    )


def scores(works, boilerplate):
    prints = [fingerprint(code, boilerplate) for code in works]
    for left, right in itertools.combinations(range(len(works)), 2):
        overlap, shares, _ = compare_files(prints[left], prints[right])
        yield left, right, float(max(shares)), float(min(shares)), float(overlap)


if __name__ == "__main__":
    handout, classes = json.load(sys.stdin)
    boilerplate = list(fingerprint(handout).hashes) if handout.strip() else None
    json.dump([list(scores(works, boilerplate)) for works in classes], sys.stdout)
