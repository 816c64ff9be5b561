"""The checks that run inside a guest: `python -m tests.matrix.inside SLOWNESS CHECK...`.

Time limits are multiplied by SLOWNESS.
"""

import os
import shutil
import sys
import zipfile
from functools import partial
from pathlib import Path

from landlockpy import abi_version

import grader
from grader.execution.sandbox.support import run_canary
from tests.authoring import test_gradescope as gradescope
from tests.execution import test_two_processes as two_processes
from tests.matrix import main_job
from tests.matrix.promises import require_promises
from tests.matrix.verdicts import all_pass
from tests.support import course


class Checks:
    def __init__(self, slowness, folder):
        self._slowness, self._folder = slowness, folder
        (folder / "student").mkdir()
        self._python = main_job.Installation([sys.executable], folder / "student", {}, slowness)

    def canary(self, expected):
        back_end = run_canary(self._folder, []).require()
        print(f"Linux {os.uname().release}, Landlock version {abi_version()}: {back_end}")
        assert back_end == expected

    def promises(self, user, engine):
        venv, python = Path(sys.prefix), Path(sys.executable)
        commands = {"wheel": (venv / "bin/grader", Path(grader.__file__).with_name("bundled"))}
        installed = venv.parent, python, commands
        require_promises(installed, user, engine, seconds=4 * self._slowness)

    def two_processes(self, name):
        assert two_processes.try_in_a_new_process(name) == {name: two_processes.EXPECTED}

    def handout(self, engine):
        main_job.hand_out(self._folder)
        main_job.grade_a_handout(self._python, "--engine", engine)

    def sample(self, *students):
        main_job.grade_the_sample_class(self._python, only=students)

    def trouble(self, engine, *names):
        main_job.grade_the_trouble(self._python, names, "--engine", engine)

    def gradescope(self):
        """The autograder's own script. This Python stands for the one that `setup.sh` installs."""
        root = self._folder / "autograder"
        made = course(self._folder / "course", gradescope.QUESTIONS, settings="mode: graded")
        *_, archive = grader.release("hw", self._folder / "out", course=made, gradescope=True).paths
        zipfile.ZipFile(archive).extractall(root / "source")
        shutil.copy(root / "source/run_autograder", root)
        (python := root / "venv/bin/python").parent.mkdir(parents=True)
        python.write_text(f'#!/bin/sh\nexec {sys.executable} "$@"\n')
        python.chmod(0o755)
        gradescope.test_student_code_reaches_neither_the_key_the_results_nor_the_network(
            (root, os.environ), ""
        )


if __name__ == "__main__":
    all_pass(partial(Checks, int(sys.argv[1])), sys.argv[2:])
