"""The same class on each back end of the sandbox, as ratios to Landlock's time.

`NOTEBOOKS=8` makes the class small. The container's rows need what `tests.matrix.container_rig` does.
"""

import os
import re
import shutil
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path

from tests import systems
from tests.benchmarks import homework, timing
from tests.matrix import container_rig

TARGET = 1.5
ROUNDS = 3
# What each stand-in system lacks. The canary then chooses the back end, and `doctor` names it.
LACKS = ["", "no Landlock", "no Landlock, no namespaces"]
CONTAINERS = [("podman", ""), ("podman", "no Landlock")]


def compare(root):
    size = int(os.environ.get("NOTEBOOKS", 200))
    scores = homework.write_class(root / "class", size, plot=True)

    def run(prefix, variables):
        out = Path(tempfile.mkdtemp(dir=root))
        command = timing.grade_command(root, root / "class", out)
        taken = timing.seconds(*prefix, *command, env=os.environ | variables)
        assert timing.scores_in(out) == scores
        return taken

    own = {"GRADER_CONTAINER": "never"}
    rows = {lacks: (systems.lacking(lacks) if lacks else [], own) for lacks in LACKS}
    with ExitStack() as stack:
        if os.geteuid() == 0 and shutil.which("podman"):
            for program, lacks in CONTAINERS:
                variables = stack.enter_context(container_rig.engine(program, lacks))
                rows[f"{program}, {lacks}".rstrip(", ")] = ([], variables)
        else:
            yield "the container was not timed: it needs root, and podman"
        names = {system: _back_end(*row) for system, row in rows.items()}
        assert names[""].startswith("Landlock"), "The other times are compared with Landlock's."
        times = {system: [] for system in rows if names[system]}
        for _ in range(ROUNDS):  # In turns, so that a busy minute does not fall on one row.
            for system in times:
                times[system].append(run(*rows[system]))
    for system, name in names.items():
        if not name:
            yield f"{system}: no back end passes"
            continue
        ratio = min(times[system]) / min(times[""])
        verdict = "within" if ratio <= TARGET else "OVER"
        yield (
            f"{size} notebooks, {name} ({system or 'this system'}): {min(times[system]):.1f} s, "
            f"{ratio:.2f} times Landlock's, {verdict} the target of {TARGET}"
        )


def _back_end(prefix, variables):
    """This also does the container's one-time set-up."""
    command = [*prefix, *timing.GRADER, "doctor"]
    said = subprocess.run(command, env=os.environ | variables, capture_output=True, text=True)
    found = re.match(r"ok +sandbox: (.*), proved", said.stdout)
    return found[1] if found else ""
