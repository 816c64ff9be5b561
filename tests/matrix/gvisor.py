"""The main job, the trouble cases, the promises and a Gradescope autograder, under gVisor.

    python -m tests.matrix.gvisor [CHECK...]

It needs root, and Debian's runsc and debootstrap. The container is as Docker would make it: root,
with Docker's default capabilities. It has no network but its own loopback, and writes to memory.
"""

import json
import sys
import tempfile
from pathlib import Path

from tests.matrix import guest
from tests.matrix.main_job import KERNEL_TROUBLE
from tests.systems import DOCKERS_CAPABILITIES

BACK_END = "a copied root folder with a user for each run"
SLOWNESS = 3
CHECKS = [
    f"canary:{BACK_END}",
    "promises:root:warm",
    "promises:root:kernel",
    f"two_processes:{BACK_END}",
    "handout:warm",
    "handout:kernel",
    "sample",
    "trouble:warm",
    ":".join(["trouble:kernel", *KERNEL_TROUBLE]),
    "gradescope",
]


def container(root, checks):
    capabilities = [f"CAP_{name}" for name in DOCKERS_CAPABILITIES]
    return {
        "ociVersion": "1.0.0",
        "root": {"path": str(root)},
        "process": {
            "user": {"uid": 0, "gid": 0},
            "args": [guest.PYTHON, "-m", "tests.matrix.inside", str(SLOWNESS), *checks],
            "env": guest.ENVIRONMENT,
            "cwd": guest.PROJECT,
            "capabilities": dict.fromkeys(("bounding", "effective", "permitted"), capabilities),
        },
        "mounts": [{"destination": "/proc", "type": "proc", "source": "proc"}],
        "linux": {"namespaces": [{"type": kind} for kind in ("pid", "network", "ipc", "mount")]},
    }


def main():
    with tempfile.TemporaryDirectory(prefix="matrix-") as folder:
        config = container(guest.guest(), sys.argv[1:] or CHECKS)
        Path(folder, "config.json").write_text(json.dumps(config))
        options = ["--network=none", "--ignore-cgroups", "--overlay2=root:memory"]
        command = ["runsc", *options, f"--root={folder}/state", "run", "--bundle", folder, "grader"]
        sys.exit(not guest.passes(command))


if __name__ == "__main__":
    main()
