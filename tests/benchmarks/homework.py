"""A ten-question homework, and a class of distinct invented solutions with known scores."""

import base64
import random
from pathlib import Path

import nbformat

ASSIGNMENT = "homework"

# Each question: its spec, then a right and a wrong solution.
QUESTIONS = {
    "p_three_heads": (
        "{kind: probability, reference: homework.three_heads}",
        "p_three_heads = stats.binom.pmf(3, 10, 0.5)",
        "p_three_heads = 0.5**10",
    ),
    "p_within": (
        "{kind: probability, reference: homework.within}",
        "p_within = stats.norm.cdf(2) - stats.norm.cdf(-2)",
        "p_within = stats.norm.cdf(2)",
    ),
    "p_blue": (
        "{kind: probability, answer: 12/29}",
        "p_blue = 0.15 * 0.8 / (0.15 * 0.8 + 0.85 * 0.2)\nprint(f'{p_blue:.3f}')",
        "p_blue = 0.8",
    ),
    "hands": (
        "{kind: integer, answer: 2598960}",
        "hands = math.comb(52, 5)\nhands",
        "hands = math.perm(52, 5)",
    ),
    "die_variance": (
        "{kind: number, answer: 35/12}",
        "faces = np.arange(1, 7)\ndie_variance = faces.var()",
        "faces = np.arange(1, 7)\ndie_variance = faces.std()",
    ),
    "marginal": (
        "{kind: array, answer: [0.3, 0.7]}",
        "marginal = np.array([[0.1, 0.2], [0.3, 0.4]]).sum(axis=1)\nmarginal",
        "marginal = np.array([[0.1, 0.2], [0.3, 0.4]]).sum(axis=0)",
    ),
    "entropy": (
        "{kind: number, answer: 1.5}",
        "entropy = stats.entropy([0.5, 0.25, 0.25], base=2)",
        "entropy = stats.entropy([0.5, 0.25, 0.25])",
    ),
    "p_seven": (
        "{kind: probability, answer: 1/6, tolerance: {abs: 0.03}}",
        "p_seven = (rng.integers(1, 7, (10_000, 2)).sum(axis=1) == 7).mean()",
        "p_seven = (rng.integers(2, 13, 10_000) == 7).mean()",
    ),
    "strategy": (
        "{kind: choice, options: [stay, switch], answer: switch}",
        "strategy = 'switch'",
        "strategy = 'stay'",
    ),
    "posterior": (
        "{kind: function, reference: homework.posterior, all_or_nothing: true,"
        " examples: [{prior: 0.15, hit: 0.8, alarm: 0.2}], generate: {count: 20, inputs:"
        " {prior: {uniform: [0.01, 0.9]}, hit: {uniform: [0.5, 1]}, alarm: {uniform: [0, 0.5]}}}}",
        "def posterior(p, h, a):\n    return p * h / (p * h + (1 - p) * a)",
        "def posterior(p, h, a):\n    return p * h",
    ),
}
# The same checks, as the assertions that other graders take.
ASSERTIONS = {
    "p_three_heads": "abs(p_three_heads - 120 / 1024) <= 5e-4",
    "p_within": "abs(p_within - 0.9544997) <= 5e-4",
    "p_blue": "abs(p_blue - 12 / 29) <= 5e-4",
    "hands": "hands == 2598960",
    "die_variance": "abs(die_variance - 35 / 12) <= 5e-3",
    "marginal": "np.allclose(marginal, [0.3, 0.7], atol=5e-4)",
    "entropy": "abs(entropy - 1.5) <= 5e-3",
    "p_seven": "abs(p_seven - 1 / 6) <= 0.03",
    "strategy": "strategy == 'switch'",
    "posterior": "all(math.isclose(posterior(p / 22, 0.8, 0.2), 4 * p / (22 + 3 * p)) for p in range(1, 22))",
}
REFERENCE = """
from math import comb, erf, sqrt
def three_heads(): return comb(10, 3) / 2**10
def within(): return erf(2 / sqrt(2))
def posterior(prior, hit, alarm): return prior * hit / (prior * hit + (1 - prior) * alarm)
"""
IMPORTS = """import math
import numpy as np
import matplotlib.pyplot as plt
from scipy import stats
rng = np.random.default_rng({seed})"""
PLOT = """x = np.linspace(-4, 4, 200)
plt.plot(x, stats.norm.pdf(x, scale={scale:.3f}))
plt.xlabel("x")
plt.ylabel("density")
plt.title("A normal density")
plt.show()"""


def write_course(root: Path) -> None:
    folder = root / "exercises" / ASSIGNMENT
    folder.mkdir(parents=True)
    (root / "reference").mkdir()
    (root / "reference" / "homework.py").write_text(REFERENCE)
    for number, (name, (spec, _, _)) in enumerate(QUESTIONS.items()):
        prompt = f"Find `{name}`, using $P(A \\mid B) = \\frac{{P(A, B)}}{{P(B)}}$ where it helps."
        (folder / f"part-{number}.yaml").write_text(
            f"title: Finding {name}\nprompt: |\n  {prompt}\nquestions:\n  {name}: {spec}\n"
        )


def write_class(
    folder: Path, size: int, *, plot: bool, extra: str = "", saved_bytes: int = 0
) -> dict[str, int]:
    """Returns each student's score. No two students share a code cell, so no cache can help."""
    folder.mkdir(parents=True)
    scores = {}
    for student in range(size):
        rng = random.Random(student)
        cells = [nbformat.v4.new_code_cell(IMPORTS.format(seed=student))]
        right = [rng.random() < 0.8 for _ in QUESTIONS]
        for is_right, (name, (_, good, bad)) in zip(right, QUESTIONS.items(), strict=True):
            cells.append(nbformat.v4.new_markdown_cell(f"## Finding {name}\n\nFind `{name}`."))
            cells.append(nbformat.v4.new_code_cell(f"# try {student}\n{good if is_right else bad}"))
        if plot:
            cells.append(nbformat.v4.new_code_cell(PLOT.format(scale=rng.uniform(0.5, 2))))
        if extra:
            cells.append(nbformat.v4.new_code_cell(extra))
        if saved_bytes:
            picture = {"image/png": base64.b64encode(rng.randbytes(saved_bytes * 3 // 4)).decode()}
            cells[0].outputs = [nbformat.v4.new_output("display_data", picture)]
        name = f"student-{student:04}"
        nbformat.write(nbformat.v4.new_notebook(cells=cells), folder / f"{name}.ipynb")
        scores[name] = sum(right)
    return scores
