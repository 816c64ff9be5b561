"""The docs' examples run as they are written."""

import re
import shlex
import subprocess
import sys

import pytest

import grader
from tests.support import ROOT, Graded, Markdown, course, grade, write

BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def files_in(text):
    """The blocks that start with a comment naming their file."""
    named = (re.match(r"# (\S+\.\w+)\n", code) for _, code in BLOCK.findall(text))
    return {match[1]: match.string for match in named if match}


KINDS = {
    section.partition("\n")[0]: section
    for name in ("kinds", "simulations", "figures", "tests")
    for section in page(f"docs/{name}.md").split("\n## ")
    if "```yaml" in section
}


def test_every_kind_has_an_example():
    from grader.kinds import KINDS as REGISTERED

    assert {kind for heading in KINDS for kind in heading.split(", ")} == set(REGISTERED)


@pytest.mark.parametrize("heading", KINDS)
def test_each_kinds_example_earns_its_points(tmp_path, heading):
    blocks = BLOCK.findall(KINDS[heading])
    write(course(tmp_path, blocks[0][1]), files_in(KINDS[heading]))
    cells = [code for _, code in blocks if code.startswith("# student")] or [Markdown("Because.")]
    marks = grade(tmp_path, {"a": [Markdown("# Sums"), *cells]}).marks("a")
    assert {mark.verdict for mark in marks.values()} == {
        "pending" if heading == "rubric" else "correct"
    }


def test_the_example_course(tmp_path):
    key = grader.answer_key("base-rates", write(tmp_path, files_in(page("docs/specs.md"))))
    assert key == {"taxi-cab": pytest.approx({"p_says_blue": 0.29, "p_blue": 12 / 29})}


@pytest.mark.parametrize(
    "path", [ROOT / "README.md", *ROOT.glob("docs/*.md")], ids=lambda p: p.name
)
def test_links_lead_somewhere(path):
    prose = BLOCK.sub("", path.read_text(encoding="utf-8"))
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        linked = path.parent / (target or path.name)
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


@pytest.mark.parametrize(
    "name", ["README.md", "docs/students.md", "docs/tas.md", "docs/instructors.md"]
)
def test_each_pages_commands_run_in_order(name, tmp_path):
    """`sh` blocks are run, and a block that names its file is written there. `console` is only shown."""
    (tmp_path / "submissions").symlink_to(ROOT / "submissions")
    folder, ran = tmp_path, 0
    for language, code in BLOCK.findall(page(name)):
        write(folder, files_in(f"```{language}\n{code}```"))
        for line in code.splitlines() if language == "sh" else []:
            words = shlex.split(line.removeprefix("uv run "), comments=True)
            if words[0] == "cd":
                folder /= words[1]
            elif words[0] == "grader":
                done = subprocess.run(
                    [sys.executable, "-m", *words], cwd=folder, capture_output=True, text=True
                )
                assert done.returncode == (words[1] == "check"), (line, done.stdout, done.stderr)
                ran += 1
    assert ran
    if name == "docs/instructors.md":
        scores = {
            student: row["score"] for student, row in Graded(folder / "grades/motion").rows.items()
        }
        assert scores == {"ann": "3", "bob": "2"}


def test_the_python_example(tmp_path, monkeypatch):
    (tmp_path / "submissions").symlink_to(ROOT / "submissions")
    monkeypatch.chdir(tmp_path)
    [(_, code)] = BLOCK.findall(page("docs/commands.md"))
    exec(code, namespace := {})
    assert namespace["scores"]["ada-quill"] == 31
    for name in re.findall(r"`grader\.(\w+)\(", page("docs/commands.md")):
        assert callable(getattr(grader, name))
