"""A handout says what it is, carries its own key, and is never checked against another."""

import json
import re
import runpy

import pytest
from hypothesis import given
from hypothesis import strategies as st

import grader
from grader.course.handout_mark import HandoutMark, assignment_in, mark_in, packs_in, without_pack
from grader.course.key import Key
from grader.course.variants import Variants, label, label_in, labelled_student
from grader.errors import GraderError
from grader.handout.pack import pack, sealed
from grader.intake.cells import Cell, code_of
from grader.wheel import wheel_name
from tests.handouts import bundled_key, filled, write_filled
from tests.selfcheck.test_check import RIGHT, live, verdicts
from tests.support import ROOT, Markdown, course, key_of, notebook, write


def write_format_1(path, key, answers):
    """A script with no mark, whose key is in a file beside it if it is anywhere."""
    write_filled(path, key, answers)
    text = re.sub(r"use_handout\(.*", "", path.read_text(encoding="utf-8"))
    path.write_text(text, encoding="utf-8")
    return path


def write_pack_beside(folder, key):
    write(folder, {f"{key.assignment.id}.grader.json": pack(key)})


def printed_by(script, capsys):
    runpy.run_path(str(script))
    return capsys.readouterr().out


@pytest.fixture
def twins(tmp_path):
    """A practice assignment, and a graded one with its exercise's id and its variable."""
    files = {
        "exercises/exam/assignment.yaml": "mode: graded",
        "exercises/exam/ex.yaml": "title: Sums\nquestions: {x: {kind: number, answer: 2}}",
    }
    root = write(course(tmp_path / "course", "x: {kind: number, answer: 1}"), files)
    return [Key(grader.load_assignment(id, root)) for id in ("hw", "exam")]


def test_a_stored_set_up_cell_of_format_2(tmp_path):
    cell = (ROOT / "tests/stored/pack-2-cell.txt").read_text(encoding="utf-8")
    checked = live(tmp_path, cell + RIGHT)["result"]
    assert (checked.score, checked.unchecked) == (11, 2)


@pytest.mark.parametrize("writer", [write_filled, write_format_1])
def test_a_graded_handout_is_not_checked_against_its_neighbour(twins, tmp_path, capsys, writer):
    practice, graded = twins
    folder = tmp_path / "student"
    write_filled(folder / "hw.py", practice, {})
    write_pack_beside(folder, practice)
    script = writer(folder / "exam.py", graded, {"x": "x = 1"})
    if writer is write_format_1:
        assert printed_by(script, capsys).count("nothing here to check this handout") == 2
        with pytest.raises(GraderError, match="nothing here"):
            grader.check_file(script)
        write_pack_beside(folder, graded)
    assert printed_by(script, capsys).count("x  Right form") == 2
    assert verdicts(grader.check_file(script)) == {"x": "unchecked"}


@pytest.mark.parametrize(
    ("old", "new"), [("mode: practice", "mode: graded"), ("blue: 0.15", "blue: 0.25")]
)
def test_a_copy_is_not_checked_against_the_bundled_assignment(
    tmp_path, monkeypatch, capsys, old, new
):
    monkeypatch.chdir(tmp_path)
    grader.init_course(tmp_path / "course", ["base-rates"])
    for path in tmp_path.glob("course/exercises/base-rates/*.yaml"):
        path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    key = Key(grader.load_assignment("base-rates", tmp_path / "course"))
    answers = {"bell_plot": [], "p_blue": "p_blue = 12 / 29"}
    for writer in (write_filled, write_format_1):
        assert "Correct" not in printed_by(writer(tmp_path / "a.py", key, answers), capsys)
    assert live(tmp_path, answers["p_blue"], "check('taxi-cab')")["result"] is None
    original = write_format_1(tmp_path / "b.py", bundled_key("base-rates"), answers)
    assert "p_blue  Correct" in printed_by(original, capsys)


def test_a_bare_check_does_not_choose_between_handouts(twins, tmp_path, capsys):
    for key in twins:
        write_pack_beside(tmp_path, key)
    assert live(tmp_path, "x = 1", "check()")["result"] is None
    assert "not clear which assignment" in capsys.readouterr().out


def test_a_handout_keeps_its_own_release_and_numbers(tmp_path):
    header = "given: {n: 1}\nvary: {n: {from: 2, to: 999}}\nprompt: Say {{ n }}."
    plain = key_of(
        tmp_path / "c", "x: {kind: integer, reference: ref.x}", "def x(n): return n", header=header
    )
    own = Variants(plain).of("ann")
    assert sealed(own, "ann")[0] != sealed(plain, None)[0]
    write_filled(tmp_path / "hw.ipynb", plain, {})
    path = write_filled(tmp_path / "ann.ipynb", own, {"x": f"x = {own['x'].key}"}, "ann")
    assert grader.check_file(path, course=tmp_path / "c").score == 1
    with pytest.raises(GraderError, match="belongs to 'hw', not 'other'"):
        grader.check_file(path, "other")


def test_the_notebook_alone_brings_its_data(tmp_path, capsys):
    root = course(
        tmp_path / "c", "x: {kind: number, answer: 7}", settings="mode: practice\nfiles: [d.bin]"
    )
    key = Key(grader.load_assignment("hw", write(root, {"exercises/data/d.bin": b"\xff\r\n\x07"})))
    code = "import pathlib\nx = pathlib.Path(__file__).with_name('d.bin').read_bytes()[3]"
    script = write_filled(tmp_path / "s" / "hw.py", key, {"x": code})
    assert grader.check_file(script).score == 1
    assert "x  Correct" in printed_by(script, capsys)


def test_a_damaged_first_cell_is_told_with_its_cure(twins, tmp_path, capsys):
    script = write_filled(tmp_path / "hw.py", twins[0], {"x": "x = 1"})
    text = script.read_text(encoding="utf-8")
    [word] = packs_in(text)
    script.write_text(text.replace(word, word[:-60]), encoding="utf-8")
    printed = printed_by(script, capsys)
    assert ("Copy that cell again" in printed, "Correct" in printed) == (True, False)


def test_follow_through_after_a_mistake_that_earns_a_part(tmp_path):
    questions = """
    a: {kind: number, answer: 1, mistakes: [{answer: 2, hint: H, credit: 0.5}]}
    b: {kind: number, reference: ref.b, mistakes: [{answer: 20, hint: H, credit: 0.5}]}
    """
    key = key_of(tmp_path / "c", questions, "def b(a): return 10 * a")
    write_filled(tmp_path / "hw.ipynb", key, {})
    checked = live(tmp_path, "a = 2; b = 20")["result"]
    assert checked.needs_references
    assert "it will earn its points" in checked.marks[1].notes[0]
    path = write(tmp_path, {"w.ipynb": notebook(Markdown("Mine."), "a = 2; b = 20")}) / "w.ipynb"
    assert grader.check_file(path, course=tmp_path / "c").score == 1.5


def test_code_tells_which_handout_it_is(twins):
    code = code_of(filled(twins[1], {}))
    assert assignment_in(code) == assignment_in(without_pack(code)) == "exam"
    old = code_of([Cell("code", 'check("ex")'), Cell("code", 'check("exam")')])
    assert (assignment_in(old, ["hw", "exam"]), assignment_in(old, ["hw"])) == ("exam", None)


@given(st.text("aZ09-_ '.(é日", min_size=1, max_size=20))
def test_marks_and_labels_read_back(name):
    mark = HandoutMark(name, "0123abcd")
    code = f"{label(name)}\n{mark.code('grader-pack:A-_9')}"
    assert mark_in(code) == mark
    assert packs_in(json.dumps(code)) == ["grader-pack:A-_9"]
    assert labelled_student(label_in(code)) == name


@pytest.mark.parametrize("line", [label(None), "# The numbers in this copy are for: everyone"])
def test_the_plain_label_of_every_format_names_nobody(line):
    assert labelled_student(label_in(f"{line}\n\nimport numpy")) is None


@pytest.mark.parametrize("name", ["five-girls", "renamed"])
def test_release_refuses_graded_answers_that_the_package_prints(tmp_path, name):
    root = tmp_path / "course"
    grader.init_course(root, ["base-rates"])
    spec = (root / "exercises/base-rates/five-girls.yaml").read_text(encoding="utf-8")
    write(root, {f"exercises/exam/{name}.yaml": spec})
    with pytest.raises(GraderError, match=rf"`grader key base-rates` prints the answers of {name}"):
        grader.release("exam", tmp_path / "out", course=root)
    assert not (tmp_path / "out").exists()
    other = "questions: {p_all_girls: {kind: probability, answer: 0.123}}"
    grader.release(
        "exam", tmp_path / "out", course=write(root, {f"exercises/exam/{name}.yaml": other})
    )


def test_a_graded_release_removes_the_practice_handouts_before_it(tmp_path):
    key, out = key_of(tmp_path / "c", "x: {kind: number, answer: 1}"), tmp_path / "out"
    for earlier in ("hw.py", "ann/hw.ipynb"):
        write_filled(out / earlier, key, {})
    write_pack_beside(out, key)
    write(tmp_path / "c", {"exercises/hw/assignment.yaml": "mode: graded"})
    grader.release("hw", out, course=tmp_path / "c")
    left = {path for path in out.rglob("*") if path.is_file()}
    assert left == {out / "hw.ipynb", out / wheel_name()}
