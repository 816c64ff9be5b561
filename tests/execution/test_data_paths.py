"""A data file is found by another case, or by its path on the student's own machine."""

import pytest

from tests.support import ENGINES, course, grade, write

FOUND = {
    "case": "x = float(open('heights.CSV').read())",
    "windows": r"x = float(open(r'C:\Users\sam\Downloads\Heights.csv').read())",
    "numpy": "import numpy as np\nx = float(np.loadtxt('/content/drive/MyDrive/Heights.csv'))",
    "pandas": "import pandas\nx = pandas.read_csv('~/stats/heights.csv', header=None)[0][0]",
    "pathlib": "from pathlib import Path\nx = float((Path('data') / 'Heights.csv').read_text())",
}
LEFT_ALONE = """
import os
os.mkdir('a')
open('a/new.txt', 'w').close()
open('heights.csv', 'w').write('9')
try: open('/no/such/Heights.csv', 'w')
except OSError: x = float(open('Heights.csv').read())
assert open('heights.csv').read() == '9'
"""


@pytest.mark.parametrize("engine", ENGINES)
def test_only_reading_a_given_file_is_redirected(tmp_path, engine):
    root = course(tmp_path, "x: {kind: number, answer: 2.5}", settings="files: [Heights.csv]")
    write(root, {"exercises/data/Heights.csv": "2.5"})
    files = {name: [code] for name, code in FOUND.items()}
    files["writes"] = [LEFT_ALONE, "if os.path.exists('new.txt'): x = 0"]
    files["other"] = ["x = float(open('/content/Weights.csv').read())"]
    files |= {
        "two/hw.py": "x = float(open('n.txt').read())",
        "two/a/n.txt": "2.5",
        "two/b/n.txt": "2.5",
    }
    graded = grade(root, files, engine=engine)
    assert {name for name in graded.rows if graded.lost(name)} == {"other", "two"}
    assert graded.observation("writes").cells[0].failures == []
    assert "Heights.csv was read in its place" in graded.text("windows")
