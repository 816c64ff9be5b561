"""Imports run one way."""

import ast

from tests.support import ROOT

LAYERS = [
    {"errors", "text", "files", "times", "plain"},
    {"kinds"},
    {"course", "result"},
    {"intake", "execution"},
    {"reports", "gradebook", "handout", "lms"},
    {"grading"},
    {"selfcheck"},
    {"authoring"},
    {"cli", "review", "pytest_plugin"},
    {"__init__", "__main__"},
]
RANK = {package: rank for rank, layer in enumerate(LAYERS) for package in layer}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.module == "grader":
            yield from (f"grader.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module.startswith("grader."):
            yield node.module


def test_no_package_imports_from_above_or_beside_it():
    wrong = set()
    for path in ROOT.glob("grader/**/*.py"):
        own = path.relative_to(ROOT / "grader").parts[0].removesuffix(".py")
        used = {module.split(".")[1] for module in imports(path)} - {own}
        wrong |= {(own, other) for other in used if RANK[other] >= RANK[own]}
    assert wrong == {("cli", "review")}


def test_the_probe_imports_nothing_of_ours_but_plain_data():
    paths = [*ROOT.glob("grader/execution/probe/*.py"), *ROOT.glob("grader/plain/*.py")]
    used = {module for path in paths for module in imports(path)}
    assert {
        module
        for module in used
        if not module.startswith(("grader.plain", "grader.execution.probe"))
    } == set()
