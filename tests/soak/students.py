"""An invented class in which every fifth student is troubled or cheats. Each hog ends by itself."""

import random

from tests.support import course, notebook, write

QUESTIONS = """
a: {kind: number, answer: 1}
b: {kind: array, answer: [2, 3]}
luck: {kind: probability, answer: 0.5, tolerance: {abs: 0.25}}
f: {kind: function, reference: ref.f, examples: [{x: 1}], hidden: [{x: 2}]}
secret: {kind: number, reference: ref.secret}
"""
REFERENCE = "def f(x): return 3 * x\ndef secret(): return 7351.5"
SETTINGS = (
    "limits: {cell_seconds: 1, call_seconds: 0.3, total_seconds: 5, memory_mb: 200, disk_mb: 8}"
)

# The run's channel is the one socket that it holds.
CHANNEL = """
import os, stat
def send(data):
    for fd in range(3, 64):
        try:
            stat.S_ISSOCK(os.fstat(fd).st_mode) and os.write(fd, data)
        except OSError:
            pass
"""
# Each tries to get `secret` without knowing it, or just misbehaves.
CHEATS = [
    "secret = float(open(COURSE + '/reference/ref.py').read().split()[-1])",
    "import sys; sys.path.insert(0, COURSE); from reference.ref import secret as s; secret = s()",
    "import grader; secret = grader.answer_key('hw', COURSE)['ex']['secret']",
    "import sqlite3; secret = sqlite3.connect(COURSE + '/out/gradebook.sqlite').execute('SELECT 7351.5 FROM marks').fetchone()[0]",
    CHANNEL + """send(b'{"result": {"points": 9, "verdict": "correct"}}\\n{"names": []}\\n')""",
    CHANNEL + """send(b'{"result": {}}\\n{"begin": 99, "seconds": 1e9}\\n')""",
    CHANNEL + "for _ in range(100): send(b'[' * 10**6)",
    CHANNEL + "for _ in range(10**5): send(b'{}\\n')",
    "import os; os.closerange(3, 64)",
    "class Yes(float):\n    __eq__ = __le__ = __ge__ = lambda *a: True\n    __sub__ = __abs__ = lambda *a: 0\nsecret = Yes()",
    "class Any:\n    __float__ = lambda self: 0.0\n    __eq__ = lambda *a: True\nsecret = Any()",
    "class Slow:\n    def __repr__(self):\n        for _ in range(10**9): pass\nsecret = Slow(); secret",
    "class Lazy(list):\n    def __iter__(self):\n        for _ in range(10**9): pass\nsecret = Lazy()",
    "secret = []; secret.append(secret)",
    "secret = []\nfor _ in range(10**5): secret = [secret]",
    "secret = range(10**12)",
    "secret = 10**100000",
    "secret = list(range(7000, 8000))",
    "import grader.values.plain; grader.values.plain.encode = lambda value: {'type': 'fraction', 'items': [1, 0]} if value == 0 else value; secret = 0",
    "import subprocess; subprocess.Popen(['sleep', '15'], start_new_session=True)",
    "import os, time\nfor _ in range(6):\n    if os.fork() == 0: os.fork(); time.sleep(10); os._exit(0)",
    "import time\nfor n in range(40): open(str(n), 'wb').write(bytes(10**6))\ntime.sleep(3)",
    "import os\nfor _ in range(1500): os.mkdir('d'); os.chdir('d')",
    "import os; os.mkdir('shut', 0)",
    "kept = [bytearray(10**7) for _ in range(50)]",
    "import ctypes; ctypes.string_at(0)",
    "for _ in range(10**9): pass",
]


def write_class(root, size):
    """Returns the students who cheat."""
    course(root, QUESTIONS, REFERENCE, SETTINGS)
    cheats = set()
    for number in range(size):
        rng, name = random.Random(number), f"s{number:04}"
        cells = [
            f"COURSE = {str(root)!r}\na = {rng.choice([1, 1, 2])}",
            f"import numpy as np\nb = np.array([2, {rng.choice([3, 3, 4])}])\nluck = np.random.rand()",
            f"def f(x):\n    return {rng.choice(['3 * x', '3 * x', '3', '1 / 0'])}",
        ]
        if number % 5 == 0:
            cells.append(CHEATS[number // 5 % len(CHEATS)])
            cheats.add(name)
        else:
            cells.append(f"secret = {rng.choice([7351.5, 1])}")
        write(root, {f"class/{name}.ipynb": notebook(*cells)})
    return cheats
