"""The preview, as an instructor edits beside it."""

import os

import pytest
from click.testing import CliRunner

import grader
from grader.cli import main
from grader.errors import SpecError
from tests.support import course, write

FIGURE = "plot: {kind: figure, answer: {curve: [[0, 1], [0, 1]]}, x_label: '%s'}"
READS_DATA = "def x(data_folder): return float((data_folder / 'deep/x.txt').read_text())"


def watched(monkeypatch, root, out, *edits):
    """The page at the start and after each edit, and how often it was written."""
    pages, waiting = [], list(edits)

    def between_looks(_seconds):
        pages.append(out.read_text(encoding="utf-8"))
        if not waiting:
            raise KeyboardInterrupt
        waiting.pop(0)()

    monkeypatch.setattr("grader.cli.watching.time.sleep", between_looks)
    arguments = ["preview", "hw", "--watch", "--out", str(out), "--course", str(root)]
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    assert result.exit_code == 0
    return pages, result.output.count("Watching")


def test_the_key_follows_a_data_file(tmp_path, monkeypatch):
    root = course(tmp_path, "x: {kind: number, reference: ref.x}", READS_DATA)
    data = write(root, {"exercises/data/deep/x.txt": "7001"}) / "exercises/data/deep/x.txt"
    (root / "exercises/hw/.#ex.yaml").symlink_to("an editor's lock")

    def copy_over_keeping_the_time():
        before = data.stat()
        data.write_text("7002.5")
        os.utime(data, ns=(before.st_atime_ns, before.st_mtime_ns))

    edits = copy_over_keeping_the_time, lambda: None, data.unlink, lambda: data.write_text("7003")
    pages, writes = watched(monkeypatch, root, root / "exercises/hw/page.html", *edits)
    expected = ["<code>7001<", "<code>7002.5<", "<code>7002.5<", "FileNotFound", "<code>7003<"]
    assert [words for words, page in zip(expected, pages, strict=True) if words not in page] == []
    assert writes == 4


def test_a_bad_axis_label_is_a_fault_of_its_question(tmp_path):
    root = course(tmp_path, "x: {kind: number, answer: 7001}\n" + FIGURE % r"$\nosuch$")
    with pytest.raises(SpecError, match=r"ex\.yaml:4: this cannot be drawn.*nosuch"):
        grader.preview("hw", tmp_path / "p.html", course=root)
    page = (tmp_path / "p.html").read_text(encoding="utf-8")
    assert "nosuch" in page
    assert "7001" in page
    assert "<script" not in page


def test_watching_outlives_a_bad_label_and_a_vanished_assignment(tmp_path, monkeypatch):
    root = course(tmp_path, FIGURE % r"$\nosuch$")
    (bad, gone, mended), _ = watched(
        monkeypatch,
        root,
        tmp_path / "p.html",
        lambda: (root / "exercises/hw").rename(root / "away"),
        lambda: course(root, FIGURE % r"$\mu$"),
    )
    assert "cannot be drawn" in bad
    assert "There is no assignment" in gone
    assert "data:image/png" in mended


def test_an_open_page_reloads_only_after_an_edit_and_keeps_its_place(browser, tmp_path):
    def save(name, paragraphs, kind="number"):
        prompt = "\\n\\n".join([f"{name} has {paragraphs}"] * paragraphs)
        spec = f'prompt: "{prompt}"\nquestions:\n  {name}: {{kind: {kind}, answer: 1}}'
        write(tmp_path, {f"exercises/hw/{name}.yaml": spec})
        return grader.preview("hw", tmp_path / "my page #1.html", course=tmp_path, refresh=True)

    save("a", 40)
    page = browser.new_page()
    page.goto(save("b", 60).as_uri())
    page.evaluate("scrollTo(0, document.getElementById('b').offsetTop + 300); window.same = true")
    for _ in range(2):
        page.wait_for_event("requestfinished")
    assert page.evaluate("window.same")
    with pytest.raises(SpecError):
        save("a", 40, kind="numbr")
    page.wait_for_selector("text=unknown kind")
    save("a", 70)
    page.wait_for_selector("text=a has 70")
    page.wait_for_event("requestfinished")
    assert page.locator("#b").bounding_box()["y"] == pytest.approx(-300, abs=1)
