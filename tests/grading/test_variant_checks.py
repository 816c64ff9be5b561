"""Wrong answers that fit a classmate's numbers are found, in a large class and in later runs."""

from grader.course.variants import Variants
from grader.execution.observation import Observation, Reading
from grader.grading.variant_checks import VariantChecks
from grader.judging.judge import judge
from grader.judging.planning import Notebook
from grader.values import plain
from tests.support import key_of

QUESTIONS = """
product: {kind: integer, reference: ref.product}
pair: {kind: table, reference: ref.pair}
"""
REFERENCE = "def product(a, b): return a * b\ndef pair(a, b): return {'a': a, 'share': 1 / b}"
VARY = "given: {a: 1, b: 1}\nvary: {a: {from: 1, to: 5000}, b: {from: 1, to: 90}}"
CLASS = [f"s{number}" for number in range(300)]


def suspicions(checks, student, **values):
    readings = {
        name: Reading(state="answered", value=plain.encode(value)) for name, value in values.items()
    }
    key, seen = checks.key_of(student), Observation(readings=readings)
    return checks.suspicions(key, seen, judge(key, Notebook([], []), seen))


def test_copied_answers_are_traced_without_working_out_the_keys_again(tmp_path):
    plain_key = key_of(tmp_path, QUESTIONS, REFERENCE, "", VARY)
    checks = VariantChecks(Variants(plain_key), CLASS, {})
    for source in CLASS[1::37]:
        theirs = checks.key_of(source)
        a, share = theirs["pair"].value.values()
        copied = {
            "product": str(theirs["product"].value),
            "pair": {"share": f"{share:.3g}", "a": a},
        }
        [note] = suspicions(checks, "s0", **copied)
        assert f"fit the numbers of {source}, not" in note
    assert suspicions(checks, "s0", **copied | {"product": -1}) == []

    later = VariantChecks(Variants(plain_key), [*CLASS, "new"], checks.known)
    asked, key_of_student = [], later.key_of
    later.key_of = lambda student: asked.append(student) or key_of_student(student)
    assert suspicions(later, "new", **copied) == [note]
    assert set(asked) == {"new"}
