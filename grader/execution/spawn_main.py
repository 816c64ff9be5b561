"""One run under the kernel engine where there is no fork, over standard input and output."""

import os
import sys
from functools import partial

from grader.execution.kernel import KernelInterpreter
from grader.execution.runner import Runner

if __name__ == "__main__":
    Runner(sys.stdin.buffer, sys.stdout.buffer).run(partial(KernelInterpreter, sandbox=None))
    os._exit(0)
