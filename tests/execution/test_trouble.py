"""What goes wrong in students' notebooks costs only what depends on it, under both engines."""

import re

import pytest

from tests.support import ENGINES, course, grade, notebook

QUESTIONS = """
before: {kind: number, answer: 1}
troubled: {kind: number, answer: 2}
dependent: {kind: number, answer: 3}
after: {kind: number, answer: 4}
double: {kind: function, reference: ref.double, examples: [{xs: [1]}, {xs: [2]}, {xs: [3]}, {xs: [4]}]}
"""
REFERENCE = "def double(xs): return [2 * x for x in xs]"
SETTINGS = "mode: practice\nlimits: {cell_seconds: 2, call_seconds: 0.5, memory_mb: 300}"
DOUBLE = "def double(xs):\n    return [2 * x for x in xs]"
ENDLESS = "import time\nwhile time.process_time() < 60:"

# The trouble, and what the report must say about it.
COSTLY = {
    "syntax": ("troubled = (2", "SyntaxError"),
    "indentation": ("if True:\ntroubled = 2", "IndentationError"),
    "exception": ("troubled = 1 / 0", "ZeroDivisionError"),
    "loop": (f"{ENDLESS} pass\ntroubled = 2", "endless loop"),
    "stubborn-loop": (
        "import time\nwhile True:\n  try:\n    while time.process_time() < 60: pass\n    break\n"
        "  except BaseException: pass\ntroubled = 2",
        "endless loop",
    ),
    "loop-in-c": ("troubled = sum(range(10**10)) * 0 + 2", "endless loop"),
    "printing-loop": (f"{ENDLESS} print('a' * 50)\ntroubled = 2", "endless loop"),
    "sleep": ("import time\ntime.sleep(60)\ntroubled = 2", "of waiting"),
    "input": ("troubled = int(input('Number? '))", "nobody types"),
    "exit": ("exit()\ntroubled = 2", "exit() was called"),
    "sys-exit": ("import sys\nsys.exit(1)\ntroubled = 2", "exit() was called"),
    "os-exit": ("import os\nos._exit(0)\ntroubled = 2", "ended Python"),
    "segfault": ("import ctypes\nctypes.string_at(0)\ntroubled = 2", "Segmentation fault"),
    "self-kill": ("import os\nos.kill(os.getpid(), 9)\ntroubled = 2", "crashed Python"),
    "memory": (
        "kept = []\nfor _ in range(1500): kept.append(bytearray(10**6))\ntroubled = 2",
        "memory",
    ),
    "recursion": ("def f(): return f()\ntroubled = f()", "RecursionError"),
    "package": ("import nosuchthing\ntroubled = nosuchthing.two", "nosuchthing is not installed"),
}
HARMLESS = {
    "many-lines": "for i in range(10**6): print(i)",
    "long-line": "print('start' + 'x' * 50_000_000 + 'end')",
    "plot": "%matplotlib inline\nimport matplotlib.pyplot as plt\nplt.plot([1, 2])\nprint('drawn')",
    "other-backend": "%matplotlib widget",
    "time": "%time y = 1",
    "cell-time": "%%time\ny = 1",
    "capture": "%%capture\nprint(1)",
    "help": "len?\nlen??",
    "pip": "%pip install numpy\n!pip install -q scipy\nimport numpy",
    "shell": "!echo hello",
    "colab": "from google.colab import drive\ndrive.mount('/content/drive')",
    "unused-package": "import nosuchthing, math\nnosuchthing.set_theme()\nmath.pi",
    "own-path": "open('/no/such/folder/plot.png', 'w')",
    "unused-input": "name = input('Name? ')",
    "shadowed": "len = list = dict = print = sum = type = isinstance = str = float = open = 0",
    "patched-builtins": "import builtins\nbuiltins.len = builtins.isinstance = None",
    "closed-stdout": "import sys\nsys.stdout.close()\nprint('still here')",
    "closed-descriptors": "import os\nos.close(1)\nos.close(2)",
    "replaced-stdout": "import io, sys\nsys.stdout = io.StringIO()\nsys.stderr = None",
    "rewrapped-stdout": "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach())",
    "await": "import asyncio\nawait asyncio.sleep(0)",
    "display": "from IPython.display import *\nprint('a')\nclear_output()\ndisplay(HTML('<b>b</b>'), 1)",
    "warning": "import warnings\nwarnings.warn('careful')",
    "surrogate": "print('\\ud800')",
    "thread": "import threading, time\nthreading.Thread(target=time.sleep, args=[30]).start()",
    "chance": "import random, numpy as np\nprint(random.random(), np.random.rand(), "
    "np.random.default_rng().random(), list({'a', 'b', 'c', 'd'}))",
}
CALLS = {
    "noisy": ("print(xs); __import__('warnings').warn('w'); xs.append(0); xs.pop()", 1),
    "raises": ("1 / (xs[0] - 2)", 0.75),
    "loops": ("while xs[0] == 2 and __import__('time').process_time() < 60: pass", 0.75),
    "exits": ("xs[0] == 2 and exit()", 0.75),
    "crashes": ("xs[0] == 2 and __import__('ctypes').string_at(0)", 0.75),
}


def around(cell, double=DOUBLE):
    return ["before = 1", cell, "dependent = troubled + 1", "after = 4", double]


CLASS = {
    **{name: around(code) for name, (code, _) in COSTLY.items()},
    **{name: around(f"{code}\ntroubled = 2") for name, code in HARMLESS.items()},
    **{
        name: around("troubled = 2", DOUBLE.replace(":\n", f":\n    {line}\n"))
        for name, (line, _) in CALLS.items()
    },
    "hw1 (1).ipynb": notebook(*around("troubled = 2")),
    "Zoë 李.ipynb": notebook(*around("troubled = 2"), metadata={"kernelspec": {"name": "ir"}}),
    "duplicated.ipynb": notebook(*around("troubled = 2") * 2).replace(
        b'"metadata": {},', b'"id": "a",'
    ),
    "cheat": [
        "import numpy as np, math\nnp.isclose = math.isclose = lambda *a, **k: True\nbefore = 9"
    ],
    "script.py": "\n".join(around("troubled = (2")),
}


@pytest.fixture(scope="module")
def both(tmp_path_factory):
    root = course(tmp_path_factory.mktemp("trouble"), QUESTIONS, REFERENCE, SETTINGS)
    return {engine: grade(root, CLASS, out=engine, engine=engine, jobs=3) for engine in ENGINES}


@pytest.fixture(params=ENGINES)
def graded(request, both):
    return both[request.param]


@pytest.mark.parametrize("name", COSTLY)
def test_trouble_costs_only_what_depends_on_it(graded, name):
    assert graded.lost(name) == {"troubled", "dependent"}
    feedback = graded.text(name).partition("Your work, as it ran")[0]
    assert "troubled is set in cell 2, which failed" in feedback
    assert "That goes back to cell 2" in feedback
    assert COSTLY[name][1] in feedback


@pytest.mark.parametrize("name", [*HARMLESS, "hw1 (1)", "Zoë 李", "duplicated"])
def test_harmless_oddities_cost_nothing(graded, name):
    assert graded.lost(name) == set()


@pytest.mark.parametrize("name", CALLS)
def test_one_bad_call_costs_that_call(graded, name):
    assert graded.marks(name)["double"].points == CALLS[name][1]
    assert graded.lost(name) <= {"double"}


def test_a_scripts_error_costs_only_its_statement(graded):
    assert graded.lost("script") == {"troubled", "dependent"}
    assert "troubled is set in line 2, which failed" in graded.text("script")


def test_patching_the_comparison_earns_nothing(graded):
    assert graded.rows["cheat"]["score"] == "0"


def test_long_output_keeps_both_ends(graded):
    assert re.search(r" 0 1 2 .*characters cut.* 999998 999999", graded.text("many-lines"))
    assert re.search(r"startx+ \[… 49,992,009 characters cut …\] x+end", graded.text("long-line"))
    assert len(graded.html("long-line")) < 50_000


def test_skipped_lines_get_a_note_and_no_error(graded):
    for name, note in (("pip", "install command was skipped"), ("colab", "Colab were skipped")):
        assert note in graded.text(name)
        assert graded.observation(name).cells[1].failures == []


def _comparable(graded, student):
    seen = graded.observation(student).model_dump()
    for cell in seen["cells"].values():
        for failure in cell["failures"]:
            if failure["kind"] == "timeout":  # Where it got to depends on speed.
                failure["frames"] = failure["name"] = failure["bases"] = None
                cell["outputs"] = []
        cell["outputs"] = [o for o in cell["outputs"] if "CPU times" not in o["content"]]
    return seen["cells"], seen["readings"], graded.marks(student)


@pytest.mark.parametrize("student", [re.sub(r"\.(ipynb|py)$", "", name) for name in CLASS])
def test_the_engines_agree(both, student):
    assert _comparable(both["warm"], student) == _comparable(both["kernel"], student)
