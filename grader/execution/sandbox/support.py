"""Whether this system can keep the sandbox's promises."""

import platform
import sys

from grader.errors import GraderError

# The first version that covers truncating a file. Seccomp covers what later versions added.
MIN_LANDLOCK_ABI = 3


def require_sandbox() -> None:
    if reason := obstacle():
        raise GraderError(
            f"Student code cannot be sandboxed here: {reason}.\n"
            "Grade on Linux 6.2 or newer, or pass --no-sandbox to run the submissions with your "
            "own rights, if you trust them."
        )


def obstacle() -> str | None:
    if sys.platform != "linux":
        return "the sandbox needs Linux"
    import landlockpy
    import seccompy

    try:
        seccompy.arch()
    except OSError:
        return f"the sandbox does not know {platform.machine()} processors"
    try:
        abi = landlockpy.abi_version()
    except OSError:
        abi = 0
    if abi < MIN_LANDLOCK_ABI:
        found = f"only version {abi}" if abi else "none, or has it switched off"
        return f"it needs Landlock version {MIN_LANDLOCK_ABI}, and this kernel has {found}"
    if not seccompy.action_supported(seccompy.Action.USER_NOTIF):
        return "this kernel has no seccomp notifications"
    return None
