"""The tests of the sandbox's promises under Debian's own kernel, in QEMU.

    python -m tests.matrix.debian_kernel [USER-ENGINE...]

On Debian 12 that is Linux 6.1, with Landlock version 2. It needs root, and the packages
qemu-system-x86 and busybox-static. The guest has no network, and sees this machine's files
read-only, beneath a layer in its own memory.
"""

import os
import pickle
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from landlockpy import abi_version

from tests.execution import test_sandbox as tests
from tests.matrix.promises import keeps_promises
from tests.support import ROOT

CASES = ["root-warm", "nobody-warm", "nobody-kernel"]
# Emulation is slow. The endless loop among the hogs ends by itself at 15 s.
LIMITS = tests.LIMITS.replace("cell_seconds: 2", "cell_seconds: 12")
MODULES = (
    *("virtio_ring", "virtio", "virtio_pci_modern_dev", "virtio_pci_legacy_dev", "virtio_pci"),
    *("netfs", "fscache", "9pnet", "9pnet_virtio", "9p", "overlay"),
)
PASSED = "Every promise was kept."
INIT = """#!/busybox sh
/busybox mkdir -p /bin /host /memory /new
/busybox --install -s /bin
for module in {modules}; do insmod /$module.ko; done
mount -t 9p -o ro,trans=virtio,cache=loose,msize=512000 host /host
mount -t tmpfs memory /memory
mkdir /memory/upper /memory/work
mount -t overlay -o lowerdir=/host,upperdir=/memory/upper,workdir=/memory/work root /new
mount -t proc proc /new/proc
mount -t sysfs sys /new/sys
mount -t devtmpfs dev /new/dev
ip link set lo up
cp /busybox /new/busybox
exec switch_root /new /busybox sh -c {command}
"""


def fetch_kernel(folder):
    depends = subprocess.check_output(["apt-cache", "depends", "linux-image-amd64"], text=True)
    package = re.search(r"Depends: (\S+)", depends)[1]
    subprocess.run(["apt-get", "download", "-qq", package], cwd=folder, check=True)
    wanted = ["*/vmlinuz-*", *(f"*/{module}.ko" for module in MODULES)]
    archive = subprocess.check_output(["dpkg-deb", "--fsys-tarfile", *folder.glob("*.deb")])
    unpack = ["tar", "-x", "--transform=s,.*/,,", "--wildcards", *wanted]
    subprocess.run(unpack, input=archive, cwd=folder, check=True)
    return next(folder.glob("vmlinuz-*"))


def make_initrd(folder, command):
    shutil.copy(shutil.which("busybox"), folder)
    (folder / "init").write_text(
        INIT.format(modules=" ".join(MODULES), command=shlex.quote(command))
    )
    (folder / "init").chmod(0o755)
    names = "\n".join(["init", "busybox", *(f"{module}.ko" for module in MODULES)]).encode()
    cpio = ["busybox", "cpio", "-o", "-H", "newc"]
    (folder / "initrd").write_bytes(subprocess.check_output(cpio, input=names, cwd=folder))
    return folder / "initrd"


def in_the_guest(file):
    installed, cases = pickle.loads(Path(file).read_bytes())
    print(f"Linux {os.uname().release}, Landlock version {abi_version()}", flush=True)
    kept = [keeps_promises(installed, *case.split("-"), limits=LIMITS) for case in cases]
    print(PASSED if all(kept) else "FAILED", flush=True)


def main():
    with tempfile.TemporaryDirectory() as name, tests.installations() as installed:
        folder = Path(name)
        (folder / "setup").write_bytes(pickle.dumps((installed, sys.argv[1:] or CASES)))
        # A first run here leaves bytecode, which would take the guest minutes to compile.
        tests.run_class(installed, "wheel", "root", "kernel", hogs={})
        tests.run_class(installed, "wheel", "root", "warm", hogs={})
        code = f"import {__spec__.name} as guest; guest.in_the_guest({str(folder / 'setup')!r})"
        inside = shlex.join([sys.executable, "-c", code])
        kernel = fetch_kernel(folder)
        initrd = make_initrd(folder, f"cd {shlex.quote(str(ROOT))}; {inside}; /busybox poweroff -f")
        qemu = [
            *("qemu-system-x86_64", "-accel", "tcg", "-m", "4G", "-nic", "none", "-no-reboot"),
            *("-display", "none", "-serial", "stdio", "-kernel", kernel, "-initrd", initrd),
            *("-append", "console=ttyS0 quiet panic=-1", "-cpu", "Nehalem", "-virtfs"),
            "local,path=/,mount_tag=host,security_model=none,readonly=on,multidevs=remap",
        ]
        passed = False
        with subprocess.Popen(qemu, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as guest:
            for line in guest.stdout:
                print(line.decode(errors="replace").rstrip(), flush=True)
                passed |= PASSED.encode() in line
    sys.exit(not passed)


if __name__ == "__main__":
    main()
