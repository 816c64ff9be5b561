"""One run where there is no fork, over standard input and output: a student's, or the tests'."""

import os
import sys
from functools import partial
from pathlib import Path


def main(wire: str, suite: str) -> None:
    # Copies, since pytest and the tests write to the originals.
    reader, writer = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    if suite:
        from grader.execution.testing.session import collect

        collect(Path(suite), lambda runner: runner.run(reader, writer, int(wire)))
    else:
        from grader.execution.kernel import KernelInterpreter
        from grader.execution.runner import Runner

        runner = Runner(reader, writer, int(wire) if wire else None)
        runner.run(partial(KernelInterpreter, sandbox=None))
    os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
