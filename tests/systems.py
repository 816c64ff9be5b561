"""Stand-ins for systems that lack something. Each holds for a command and all that it starts.

python tests/systems.py "no Landlock, no listener" COMMAND...
"""

import errno
import os
import subprocess
import sys

from seccompy import ArgCmp, CmpOp, Filter, FilterFlag

_NEW_USERS = 0x1000_0000
DOCKERS_CAPABILITIES = [
    "CHOWN",
    "DAC_OVERRIDE",
    "FOWNER",
    "FSETID",
    "KILL",
    "SETGID",
    "SETUID",
    "SETPCAP",
    "NET_BIND_SERVICE",
    "NET_RAW",
    "SYS_CHROOT",
    "MKNOD",
    "AUDIT_WRITE",
    "SETFCAP",
]
DOCKER = "no Landlock, no namespaces, few capabilities"
_OLD_LANDLOCK = """
import os, sys
if os.path.exists(file := os.path.join(sys.prefix, "landlock.txt")):
    from landlockpy import _syscall

    with open(file) as text:
        version, rejected = map(int, text.read().split())
    create, version = _syscall.create_ruleset, min(version, _syscall.abi_version())
    _syscall.abi_version = lambda: version

    def create_ruleset(attributes):
        if attributes.scoped & rejected:
            raise OSError(22, "Invalid argument")
        return create(attributes)

    _syscall.create_ruleset = create_ruleset
"""
_LANDLOCKS = {"Landlock 1": "1 0", "Landlock 2": "2 0", "Landlock 3": "3 0", "RHEL 9": "6 2"}


def lacking(lacks):
    """What to put before a command. It needs only a Python with our dependencies."""
    return [sys.executable, __file__, lacks]


def set_landlock(venv, system):
    """The kernel enforces only the rights that it is asked to, so a lower version is exact."""
    [packages] = venv.glob("lib/*/site-packages")
    (packages / "old_landlock.py").write_text(_OLD_LANDLOCK)
    (packages / "zz_old_landlock.pth").write_text("import old_landlock\n")
    if system in _LANDLOCKS:
        (venv / "landlock.txt").write_text(_LANDLOCKS[system])
    else:
        (venv / "landlock.txt").unlink(missing_ok=True)


def main():
    lacks, command = sys.argv[1], sys.argv[2:]
    rules = Filter(flags=FilterFlag.NEW_LISTENER if "no listener" in lacks else FilterFlag.NONE)
    if "no Landlock" in lacks:
        rules.errno("landlock_create_ruleset", errno.ENOSYS)
    if "no namespaces" in lacks:
        rules.errno("unshare", errno.EPERM, args=[ArgCmp(0, CmpOp.MASKED_EQ, *[_NEW_USERS] * 2)])
    if "no users" in lacks:
        rules.errno("setgroups", errno.EPERM)
    if "no chroot" in lacks:
        rules.errno("chroot", errno.EPERM)
    if "false Landlock" in lacks:
        rules.errno("landlock_restrict_self", 0)
    if "few capabilities" in lacks:
        kept = ",+".join(["--bounding-set=-all", *DOCKERS_CAPABILITIES]).lower()
        command = ["setpriv", kept, *command]
    listener = rules.load()  # Held open, as WSL2 holds it.
    user = {"user": 65534, "group": 65534, "extra_groups": []} if "as nobody" in lacks else {}
    code = subprocess.run(command, **user).returncode
    del listener
    os._exit(code)


if __name__ == "__main__":
    main()
