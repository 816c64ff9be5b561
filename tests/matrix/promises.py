"""The tests of the sandbox's promises, on every stand-in system.

Root uses the warm engine, and an ordinary user the kernel engine.
Each system also grades a handout that has a question of the kind `tests`.

python -m tests.matrix.promises [SYSTEM...]
"""

import os
import sys
from functools import partial

from tests import installs
from tests.execution import test_sandbox as tests
from tests.matrix import main_job
from tests.matrix.verdicts import all_pass
from tests.systems import DOCKER, lacking, set_landlock

CHECKS = (
    tests.test_nothing_outside_can_be_read_changed_reached_or_signalled,
    tests.test_honest_code_works,
    tests.test_no_process_outlives_its_run,
    tests.test_hogs_are_stopped_and_cost_only_their_cells,
)


def require_promises(installed, user, engine, system="", seconds=2):
    # The version of Landlock has no bearing on limits, and the hogs are slow.
    hogs = {} if system.startswith(("Landlock", "RHEL")) else tests.HOGS
    graded = tests.run_class(
        installed, "wheel", user, engine, hogs=hogs, system=system, seconds=seconds
    )
    try:
        for check in CHECKS:
            check(graded)
    except AssertionError:
        print(tests.failures(graded, "prober", tests.ATTEMPTS | tests.HONEST))
        print(tests.failures(graded, "classmate", graded.hogs))
        raise


class Checks:
    def __init__(self, installed, folder):
        self._installed, self._folder = installed, folder

    def promises(self, system, user, engine):
        require_promises(self._installed, user, engine, system)

    def handout(self, system, user):
        _, python, commands = self._installed
        venv = commands["wheel"][0].parents[1]
        set_landlock(venv, system)
        student = main_job.hand_out(self._folder).parent
        for path in [self._folder, *self._folder.rglob("*")] if user == "nobody" else []:
            os.chown(path, tests.NOBODY, tests.NOBODY)
        command = [*lacking(f"{system}, as {user}"), venv / "bin/python"]
        environment = installs.environment(python, self._folder)
        main_job.grade_a_handout(main_job.Installation(command, student, environment))


def main():
    systems = sys.argv[1:] or dict.fromkeys(system for system, *_ in tests.SYSTEMS)
    checks = []
    for system in systems:
        other = "root" if system == DOCKER else tests.ORDINARY
        checks += [f"promises:{system}:{tests.USERS[0]}:warm", f"promises:{system}:{other}:kernel"]
        checks.append(f"handout:{system}:{other}")
    with tests.installations() as installed:
        sys.exit(not all_pass(partial(Checks, installed), checks))


if __name__ == "__main__":
    main()
