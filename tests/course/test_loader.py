import pytest
from hypothesis import given
from hypothesis import strategies as st

import grader
from grader.course.key import Key
from grader.course.prose import fill
from grader.course.yaml_reading import parse
from grader.errors import GraderError, SpecError
from grader.text import decode
from tests.support import course, key_of, write

REFERENCE = """
def half(n): return n / 2
def egg(hen): return hen
def hen(egg): return egg
def broken(): return 1 / 0
"""


def problems(root):
    with pytest.raises(SpecError) as raised:
        grader.answer_key("hw", root)
    return [(p.file.name, p.line, p.message) for p in raised.value.problems]


def test_every_fault_is_reported_at_once_with_file_line_and_cure(tmp_path):
    files = {
        "reference/ref.py": REFERENCE,
        "exercises/hw/assignment.yaml": "mode: practice\nlimits: {cell_second: 3}\nfiles: [x.csv]",
        "exercises/hw/a.yaml": """\
            titel: A
            questions:
              p:
                kind: probability
                tolerence: {rel: 0.1}
                reference: ref.halve
              egg: {kind: number, reference: ref.egg}
              hen: {kind: number, reference: ref.hen}
              q: {kind: numbr, reference: ref.half}
        """,
        "exercises/hw/b.yaml": "questions:\n  p: {kind: number, answer: 1}\n",
    }
    expected = [
        ("a.yaml", 1, "unknown key 'titel'; did you mean 'title'?"),
        ("a.yaml", 5, "unknown key 'tolerence'; did you mean 'tolerance'?"),
        ("a.yaml", 6, "reference/ref.py has no function 'halve'; did you mean 'half'?"),
        ("a.yaml", 7, "cycle: egg needs hen needs egg"),
        ("a.yaml", 9, "ref.half takes 'n', which is neither a given nor a question"),
        ("a.yaml", 9, "unknown kind 'numbr'; did you mean 'number'?"),
        ("assignment.yaml", 2, "did you mean 'cell_seconds'?"),
        ("assignment.yaml", 3, "there is no exercises/data/x.csv"),
        ("b.yaml", 2, "duplicate variable 'p': a.yaml:3 has it too"),
    ]
    found = problems(write(tmp_path, files))
    assert [problem[:2] for problem in found] == [problem[:2] for problem in expected]
    for (_, _, message), (_, _, words) in zip(found, expected, strict=True):
        assert words in message


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("x: {kind: number}", "give the right value as 'answer'"),
        ("x: {answer: 1}", "'kind' is missing"),
        ("x: 3", "should hold keys"),
        ("x: {kind: number, answer: 1, reference: ref.half}", "not both"),
        ("x: {kind: number, answer: 1, tolerance: 0.1}", "as in {abs: 0.1} or {rel: 0.1}"),
        ("x: {kind: number, answer: 1, tolerance: {rel: 0.1, sigfigs: 2}}", "give one of"),
        (
            "x: {kind: number, answer: 1, points: -1}",
            "'points' should be greater than or equal to 0",
        ),
        ("x: {kind: number, answer: 1, slips: {roundng: 1}}", "'rounding'"),
        ("x: {kind: number, answer: 1, answer: 2}", "duplicate key 'answer'"),
        ("x: {kind: number, answer: 1, prompt: One, two}", "text with a comma needs quotes"),
        ('x: {kind: number, answer: 1, prompt: "$\\theta$"}', "double quotes garble \\theta"),
        ("x: {kind: number, answer: 1, prompt: '{{ x }}'}", "{{ x }} is not known here"),
        ("x: {kind: number, answer: 1, prompt: '\\frac{{a}}{b} {{'}", "cannot be read"),
        ("x: {kind: number, answer: [1", "not valid YAML"),
        ("x: {kind: number, answer: lots}", "does not spell a number"),
        ("x: {kind: probability, answer: 41}", "above 1"),
        ("x: {kind: integer, answer: 0.5}", "not a whole number"),
        ("x: {kind: choice, options: [a, b], answer: c}", "not one of the options"),
        ("x: {kind: table, answer: [1, 2]}", "use kind 'array'"),
        ("x: {kind: figure, answer: {curv: [[1], [2]]}}", "did you mean 'curve'?"),
        ("x: {kind: figure, answer: {curve: [1, 2, 3]}}", "should be [xs, ys]"),
        ("x: {kind: expression, answer: 2p}", "listed under 'symbols'"),
        ("my-x: {kind: number, answer: 1}", "choose a Python name"),
        (
            "x: {kind: number, reference: rfe.half}",
            "there is no reference/rfe.py; did you mean 'ref'?",
        ),
        ("x: {kind: number, reference: half}", "as module.function"),
        ("x: {kind: number, reference: ref.broken}", "division by zero at reference/ref.py:5"),
        ("x: {kind: function, reference: ref.half}", "give inputs"),
        ("x: {kind: function, reference: ref.half, examples: [{m: 1}]}", "no parameter 'm'"),
        (
            "x: {kind: function, reference: ref.half, examples: [{n: a}]}",
            "half('a') raises TypeError",
        ),
        (
            "x: {kind: function, reference: ref.half, generate: {inputs: {n: {unifrm: [0, 1]}}}}",
            "'uniform'?",
        ),
    ],
)
def test_a_fault_names_its_cure(tmp_path, question, words):
    [(file, line, message)] = problems(course(tmp_path, question, REFERENCE))
    assert (file, words in message) == ("ex.yaml", True), message
    assert line in (3, 4)


def test_a_reference_that_cannot_load_gives_its_own_line(tmp_path):
    [(_, _, message)] = problems(
        course(tmp_path, "x: {kind: number, reference: ref.x}", "\ndef x(:")
    )
    assert "SyntaxError: invalid syntax at reference/ref.py:2" in message


def test_parameters_are_filled_from_givens_and_answers_in_any_order(tmp_path):
    questions = """
    b: {kind: number, reference: ref.b, given: {k: 5}}
    a: {kind: number, variable: other, reference: ref.a}
    """
    reference = "def a(k, xs): xs.clear(); print('noise'); return k\ndef b(a, k, xs, m=100): return a + k + xs[0] + m"
    key = key_of(tmp_path, questions, reference, header="given: {k: 1, xs: [10]}")
    assert key.published() == {"ex": {"b": 116, "a": 1}}


def test_an_edited_reference_is_seen_at_once(tmp_path):
    for value in (1, 2):
        key = key_of(tmp_path, "x: {kind: number, reference: ref.x}", f"def x(): return {value}")
        assert key["x"].key == value


def test_one_assignment_loads_without_the_others(tmp_path):
    write(course(tmp_path, "x: {kind: number, answer: 1}"), {"exercises/other/a.yaml": "]["})
    assert grader.load_assignment("hw", tmp_path).points == 1
    with pytest.raises(GraderError, match="did you mean 'other'"):
        grader.load_assignment("othr", tmp_path)


def test_yaml_is_read_as_people_mean_it():
    data, _, faults = parse("[1e-3, no, 1:9, 010, 2027-01-02, 1/4, true, 100_000]")
    assert (data, faults) == ([0.001, "no", "1:9", 10, "2027-01-02", 0.25, True, 100000], [])


@pytest.mark.parametrize(
    "text",
    [
        "a: &a [*a]",
        "[" * 5000,
        "\n".join(["a0: &a0 [1, 1]"] + [f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]" for n in range(25)]),
    ],
    ids=["cyclic", "deep", "doubling"],
)
def test_yaml_past_its_limits_is_refused(text):
    data, _, [(_, message)] = parse(text)
    assert data is None
    assert "30 levels" in message


@given(st.text(st.sampled_from("a1:-[]{},&*!|>'\"\\\n\t #%?<\0"), max_size=25))
def test_any_text_gives_data_or_faults(text):
    _, _, faults = parse(text)
    assert all(line >= 1 and message for line, message in faults)


@given(
    st.text(st.sampled_from("abc: \né€ü’–ñ"), min_size=1),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_text_survives_the_encodings_of_editors(text, encoding):
    assert decode(text.replace("\n", "\r\n").encode(encoding)) == text


def test_windows_text():
    assert decode("title: Café – 5 €".encode("cp1252")) == "title: Café – 5 €"


def test_prompts_show_numbers_as_people_write_them():
    values = parse("{p: 5/6, tiny: 1e-5, rows: [[1, 0.5]]}")[0]
    assert (
        fill("{{ p }} {{ p | sig(2) }} {{ tiny }} {{ tiny | percent }} {%", values)
        == "5/6 0.83 0.00001 0.001% {%"
    )
    assert fill("{{ rows | table(['r'], ['a', 'b']) }}", values).endswith("| **r** | 1 | 0.5 |")


def test_givens_stories_and_working_are_written_once(tmp_path):
    questions = """
    a: {kind: number, reference: ref.twice, uses: {x: base}}
    b: {kind: number, reference: ref.twice, uses: {x: a}, mistakes: [{given: {base: 10}, hint: H}]}
    """
    header = """
    prompt: "{{ story }} Then\\n{{ base }}. End"
    working: {step: ref.step}
    solution: '{{ step }} ${{ [[a, 1 / 3]] | sig(2) | matrix }}$'
    """
    settings = "given: {base: 1, story: 'Take {{ base }}.'}"
    reference = "def twice(x): return 2 * x\ndef step(a, b): return a + b"
    key = key_of(tmp_path, questions, reference, settings, header)
    assert (key["b"].key, key["b"].mistakes[0].key) == (4, 40)
    assert key.prompts["ex"] == "Take 1. Then 1. End"
    assert key.solutions["ex"] == r"6 $\begin{pmatrix} 2 & 0.33 \end{pmatrix}$"


@pytest.mark.parametrize(
    "lazy",
    [
        "from reference import shared",
        "from . import shared",
        "import reference.shared as shared",
        "import reference.shared; shared = reference.shared",
        "from reference.deeper import shared",
    ],
)
def test_two_courses_in_one_process_never_share_a_reference(tmp_path, lazy):
    loaded = []
    for value in (1, 2):
        reference = f"def x():\n    {lazy}\n    return shared.VALUE"
        root = course(tmp_path / str(value), "x: {kind: number, reference: ref.x}", reference)
        deeper = {"reference/deeper/__init__.py": "from reference import shared"}
        write(root, {"reference/shared.py": f"VALUE = {value}", **deeper})
        loaded.append(grader.load_assignment("hw", root))
    assert [Key(one)["x"].key for one in loaded * 2] == [1, 2, 1, 2]
