"""The live check goes by grading's sections, in whatever order the cells are run."""

import subprocess
import sys
from ast import literal_eval

import nbformat
import pytest
from jupyter_client.manager import start_new_kernel

import grader
from grader.course.key import Key
from grader.kinds.question import PROSE_PLACEHOLDER
from tests.handouts import write_filled
from tests.support import course, write

COURSE = {
    "exercises/hw/assignment.yaml": "mode: practice\nexercises: [first, second]",
    "exercises/hw/first.yaml": """
        questions:
          a: {kind: number, answer: 2}
          v: {kind: array, answer: [1, 2]}
          f: {kind: function, reference: ref.f, examples: [{x: 2}]}
          plot: {kind: figure, answer: {curve: [[0, 1], [0, 2]]}}
          late: {kind: number, answer: 5}
    """,
    "exercises/hw/second.yaml": """
        questions:
          b: {kind: number, answer: 3}
          other_plot: {kind: figure, answer: {curve: [[0, 1], [4, 3]]}}
    """,
    "reference/ref.py": "def f(x): return 3 * x",
}
ANSWERS = {
    "a": "a = 2",
    "v": "v = [1, 2]",
    "f": "k = 3\ndef f(x): return k * x",
    "plot": "plt.plot([0, 1], [0, 2])\nplt.show()",
    "late": "late = 4",
    "b": "a, k, late = 6, 0, 5\nv.append(3)\nb = a / 2\nf = None\ndel f",
    "other_plot": "plt.figure()\nplt.plot([0, 1], [4, 3])\nplt.show()",
}
LOST = "sorted(part.variable for part, _ in check({}).failed)"


@pytest.fixture(scope="module")
def key(tmp_path_factory):
    return Key(grader.load_assignment("hw", write(tmp_path_factory.mktemp("course"), COURSE)))


class Editor:
    """Sends cells to a real kernel, as JupyterLab or Colab does."""

    def __init__(self, client, metadata):
        self._client, self._metadata = client, metadata

    def run(self, source, id, **expressions):
        content = {"code": source, "silent": False, "user_expressions": expressions}
        request = self._client.session.msg("execute_request", content, metadata=self._metadata(id))
        self._client.shell_channel.send(request)
        while (reply := self._client.get_shell_msg(timeout=120))["msg_type"] != "execute_reply":
            pass
        assert reply["content"]["status"] == "ok", reply["content"]
        return reply["content"]["user_expressions"]

    def value(self, expression):
        found = self.run(f"_found = {expression}", "scratch", found="_found")["found"]
        return literal_eval(found["data"]["text/plain"])

    def lost(self, name=""):
        return self.value(LOST.format(name and repr(name)))


EDITORS = {
    "jupyter": (True, lambda id: {"cellId": id}),
    "colab": (False, lambda id: {"colab": {"cell_id": id}}),
    "no ids": (True, lambda id: {}),
    "no ids and no file": (False, lambda id: {}),
}


@pytest.mark.parametrize("name", EDITORS)
def test_a_students_afternoon(key, tmp_path, name):
    has_file, metadata = EDITORS[name]
    path = write_filled(tmp_path / "work" / "mine.ipynb", key, ANSWERS)
    cells = [cell for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"]
    ids = {cell.source: cell.id for cell in cells}
    manager, client = start_new_kernel(cwd=path.parent if has_file else tmp_path)
    try:
        editor = Editor(client, metadata)
        for cell in cells:
            editor.run(cell.source, cell.id)
        assert editor.lost() == editor.lost("first") == ["late"]
        assert editor.value("a, k, v, late") == (6, 0, [1, 2, 3], 5)

        # An edit counts before it is saved, even if the name has that very value already.
        editor.run("late = 5", ids[ANSWERS["late"]])
        assert editor.lost("first") == editor.lost() == []

        # A later exercise's cell, run again, is still the later exercise's.
        editor.run(ANSWERS["b"], ids[ANSWERS["b"]])
        assert editor.lost("first") == editor.lost() == []

        if name != "no ids":  # There, an unsaved edit looks like a cell that was added.
            editor.run("plt.plot([0, 1], [2, 0])\nplt.show()", ids[ANSWERS["plot"]])
            assert editor.lost("first") == editor.lost() == ["plot"]
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)


def run_script(path):
    done = subprocess.run([sys.executable, path], capture_output=True, text=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_a_script_goes_by_its_sections_too(key, tmp_path):
    path = write_filled(tmp_path / "mine.py", key, ANSWERS)
    with path.open("a", encoding="utf-8") as file:
        file.write(f"print({LOST.format('')}, a, v)")
    assert run_script(path).endswith("['late'] 6 [1, 2, 3]\n")


def test_a_script_does_not_pass_a_value_that_it_never_saw(key, tmp_path):
    write_filled(tmp_path / "hw.ipynb", key, {})
    code = "from grader import check\n# First\na = 1\n# Second\na = 2\ncheck('first')"
    assert "a  Not checked" in run_script(write(tmp_path, {"mine.py": code}) / "mine.py")


@pytest.mark.parametrize(("words", "said"), [("", "Unanswered"), ("It is rare.", "To be marked")])
def test_a_blank_written_answer_is_told_from_a_filled_one(tmp_path, words, said):
    root = course(tmp_path / "course", "why: {kind: rubric, criteria: [Any.]}")
    path = grader.start("hw", tmp_path, course=root, format="py").notebook
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace(PROSE_PLACEHOLDER, words or PROSE_PLACEHOLDER), encoding="utf-8")
    assert f"why  {said}" in run_script(path)
