"""The main job, the trouble cases and the promises under Debian 12's own kernel, in QEMU.

    python -m tests.matrix.debian_kernel [CHECK...]

That is Linux 6.1, with Landlock version 2. It needs root on Debian 12, with qemu-system-x86,
busybox-static and debootstrap. The guest has one emulated core and no network.
"""

import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from tests.matrix import guest
from tests.matrix.cache import cached

BACK_END = "Landlock with a seccomp listener"
SLOWNESS = 8
CHECKS = [
    f"canary:{BACK_END}",
    "promises:root:warm",
    "promises:nobody:warm",
    f"two_processes:{BACK_END}",
    "handout:warm",
    "sample:ada-quill:bruno-fenwick:dmitri-vale",
    "trouble:warm",
]
# Each after those that it needs.
MODULES = (
    *("virtio_ring", "virtio", "virtio_pci_modern_dev", "virtio_pci_legacy_dev", "virtio_pci"),
    *("virtio_blk", "crc16", "crc32c_generic", "mbcache", "jbd2", "ext4"),
)
INIT = """#!/busybox sh
/busybox mkdir -p /bin /dev /new
/busybox --install -s /bin
for module in {modules}; do insmod /$module.ko; done
mount -t devtmpfs dev /dev
mount -t ext4 /dev/vda /new
mount -t proc proc /new/proc
mount -t sysfs sys /new/sys
mount -t devtmpfs dev /new/dev
mkdir /new/dev/shm
mount -t tmpfs shm /new/dev/shm
ip link set lo up
cp /busybox /new/busybox
exec switch_root /new /busybox sh -c {command}
"""


def fetch_kernel(package, folder):
    guest.run("apt-get", "download", "-qq", "-o", "APT::Sandbox::User=root", package, cwd=folder)
    [archive] = folder.glob("*.deb")
    files = subprocess.check_output(["dpkg-deb", "--fsys-tarfile", archive])
    wanted = ["*/vmlinuz-*", *(f"*/{module}.ko" for module in MODULES)]
    guest.run("tar", "-x", "--transform=s,.*/,,", "--wildcards", *wanted, input=files, cwd=folder)
    archive.unlink()


def make_initrd(folder, kernel, checks):
    inside = [*guest.ENVIRONMENT, guest.PYTHON, "-m", "tests.matrix.inside", str(SLOWNESS), *checks]
    # Through a pipe, or `grade` would draw its progress on the console.
    command = f"cd {guest.PROJECT}; /usr/bin/env {shlex.join(inside)} 2>&1 | /busybox cat; /busybox poweroff -f"
    for file in (shutil.which("busybox"), *kernel.glob("*.ko")):
        shutil.copy(file, folder)
    init = folder / "init"
    init.write_text(INIT.format(modules=" ".join(MODULES), command=shlex.quote(command)))
    init.chmod(0o755)
    names = "\n".join(path.name for path in folder.iterdir()).encode()
    cpio = ["busybox", "cpio", "-o", "-H", "newc"]
    (folder / "initrd").write_bytes(subprocess.check_output(cpio, input=names, cwd=folder))
    return folder / "initrd"


def main():
    depends = subprocess.check_output(["apt-cache", "depends", "linux-image-amd64"], text=True)
    package = re.search(r"Depends: (\S+)", depends)[1]
    kernel = cached("kernel", partial(fetch_kernel, package), package, MODULES)
    with tempfile.TemporaryDirectory(prefix="matrix-") as name:
        initrd, disk = make_initrd(Path(name), kernel, sys.argv[1:] or CHECKS), Path(name, "disk")
        guest.run("mke2fs", "-q", "-t", "ext4", "-d", guest.guest(), disk, "4G")
        qemu = [
            *("qemu-system-x86_64", "-accel", "tcg", "-smp", "1", "-cpu", "Nehalem", "-m", "4G"),
            *("-nic", "none", "-display", "none", "-serial", "stdio", "-no-reboot"),
            *("-kernel", *kernel.glob("vmlinuz-*"), "-initrd", initrd),
            # The guards against faults in real processors only slow an emulated one.
            *("-append", "console=ttyS0 quiet panic=-1 mitigations=off no_timer_check"),
            *("-drive", f"file={disk},format=raw,if=virtio,cache=unsafe"),
        ]
        sys.exit(not guest.passes(qemu))


if __name__ == "__main__":
    main()
