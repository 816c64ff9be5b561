"""What a test pays for each call to a student's code."""

from tests.benchmarks import timing
from tests.support import course, write

CALLS = 20_000
STUDENT = """
class Counter:
    def add(self, n): return n + 1
def add(n): return n + 1
def total(items): return sum(items)
"""
LOOPS = {
    "a function of a number": ("add", "add(n)"),
    "a function of a list": ("total", "total([n, 1])"),
    "a method": ("Counter", "counter.add(n)"),
}
TEST = """
def test_calls({name}):
    counter = {name}() if "{name}" == "Counter" else None
    for n in range({calls}):
        assert {call} == n + 1
"""


def calls(root):
    """The difference between a test with many calls and the same test with one."""

    def seconds(name, call, count):
        folder = root / f"{name}-{count}"
        test = TEST.format(name=name, call=call, calls=count)
        course(folder, "q: {kind: tests, tests: ref}", test, "limits: {call_seconds: 30}")
        write(folder, {"class/ann.py": STUDENT})
        command = [*timing.GRADER, "grade", "hw", folder / "class", "--course", folder, "--out"]
        taken = min(timing.seconds(*command, folder / f"out-{n}") for n in range(3))
        assert timing.scores_in(folder / "out-0") == {"ann": 1}
        return taken

    for label, loop in LOOPS.items():
        each = (seconds(*loop, CALLS + 1) - seconds(*loop, 1)) / CALLS
        yield f"{label}: {each * 1000:.3f} ms a call"
