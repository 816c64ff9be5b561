"""`python -m tests.corpus [PATTERN...]`: how all the batches are marked, or the files that match."""

import sys
import tempfile
from pathlib import Path

from tests.corpus.answers import FOLDER, graded, is_misjudged, is_named

if __name__ == "__main__":
    found = []
    for path in sorted(p for pattern in sys.argv[1:] or ["*/*.txt"] for p in FOLDER.glob(pattern)):
        with tempfile.TemporaryDirectory() as folder:
            for answer, finding in graded(path, Path(folder)):
                found.append((answer, finding))
                is_unnamed = answer.label == "wrong" and not is_named(finding)
                if is_misjudged(answer, finding) or is_unnamed:
                    what = "MISJUDGED" if is_misjudged(answer, finding) else "not named"
                    where = f"{path.relative_to(FOLDER)} {answer.label} {answer.variable}"
                    print(
                        f"{what}: {where} ({answer.description}): {finding.verdict} {finding.tag}"
                    )
    right = [pair for pair in found if pair[0].label == "right"]
    others = [pair for pair in found if pair[0].label != "right"]
    mistakes = [finding for answer, finding in found if answer.label == "wrong"]
    print(f"right, marked down: {sum(is_misjudged(*pair) for pair in right)} of {len(right)}")
    print(
        f"wrong or lazy, at full marks: {sum(is_misjudged(*pair) for pair in others)} of {len(others)}"
    )
    print(f"mistakes named: {sum(map(is_named, mistakes))} of {len(mistakes)}")
