"""The tests of the sandbox's promises, on every stand-in system, for each user and engine.

python -m tests.matrix.promises [SYSTEM...]
"""

import sys
import traceback
from itertools import product

from tests.execution import test_sandbox as tests
from tests.support import ENGINES
from tests.systems import DOCKER

CHECKS = (
    tests.test_nothing_outside_can_be_read_changed_reached_or_signalled,
    tests.test_honest_code_works,
    tests.test_no_process_outlives_its_run,
    tests.test_hogs_are_stopped_and_cost_only_their_cells,
)


def keeps_promises(installed, user, engine, system="", seconds=2):
    graded = None
    try:
        graded = tests.run_class(installed, "wheel", user, engine, system=system, seconds=seconds)
        for check in CHECKS:
            check(graded)
    except Exception:
        traceback.print_exc()
        if graded:
            print(tests.failures(graded, "prober", tests.ATTEMPTS | tests.HONEST))
            print(tests.failures(graded, "classmate", graded.hogs))
        verdict = "FAILED"
    else:
        verdict = "ok"
    print(verdict, system, user, engine, sep="\t", flush=True)
    return verdict == "ok"


def main():
    systems = sys.argv[1:] or dict.fromkeys(system for system, *_ in tests.SYSTEMS)
    with tests.installations() as installed:
        kept = [
            keeps_promises(installed, user, engine, system)
            for system, user, engine in product(systems, tests.USERS, ENGINES)
            if user == "root" or system != DOCKER
        ]
    sys.exit(not all(kept))


if __name__ == "__main__":
    main()
