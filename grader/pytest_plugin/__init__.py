"""`pytest --grade FILE` and `pytest --verify-course`. Without them, nothing more is imported."""

import pytest

_MARKS = (
    "public: students get this test with the handout",
    "hidden: this test runs only in grading",
    "sample: this test is public, and earns nothing",
    "weight(number): this test's share of its question's points",
    "message(text, passed=text): what to tell a student who fails, or passes, this test",
)


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("grader")
    group.addoption(
        "--grade", metavar="FILE", help="Check a notebook or script: a test per question."
    )
    group.addoption(
        "--grade-assignment", metavar="ID", help="Its assignment, if that is not clear."
    )
    group.addoption(
        "--verify-course", action="store_true", help="Verify the course: a test per exercise."
    )


def pytest_configure(config: pytest.Config) -> None:
    for mark in _MARKS:
        config.addinivalue_line("markers", mark)
    if config.getoption("grade") or config.getoption("verify_course"):
        from grader.pytest_plugin.collection import Collection

        config.pluginmanager.register(Collection(config))
