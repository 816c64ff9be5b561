"""Podman and Docker with folders and sockets of their own, and a base image from no registry.

It needs root on Debian, with the packages debootstrap, podman and runc. Docker's engine is
unpacked here and not installed, so that no service starts. Neither engine changes the machine's
network: a build uses it as it is. All is kept for the next time; to start again, remove `RIG`.
"""

import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psutil

from tests import systems

RIG = Path("/var/tmp/grader-container-rig")
BASE = "localhost/rig-python:{}.{}".format(*sys.version_info)

# Some machines give root lower hard limits than Podman asks for by default.
_PODMAN_SETTINGS = """
[containers]
default_ulimits = ["nofile=4096:4096", "nproc=4096:4096"]
[engine]
runtime = "runc"
cgroup_manager = "cgroupfs"
events_logger = "none"
"""
_COMMAND = """#!/bin/sh
if [ "$1" = run ]; then
    case " $* " in *" --network="*) ;; *) shift; set -- run --network=host "$@" ;; esac
fi
exec {} "$@"
"""
_OWN_RUN_FOLDER = ["unshare", "--mount", "sh", "-c", 'mount -t tmpfs tmpfs /run && exec "$@"', "-"]


def run(*command, **options):
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, **options)


def base_files():
    """Like the official image: a small Debian, with this very Python in /usr/local."""
    archive = RIG / "base-{}.{}.tar".format(*sys.version_info)
    if archive.exists():
        return archive
    RIG.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=RIG) as folder:
        root = Path(folder, "root")
        # Debian's Python brings the C libraries that any Python needs.
        run("debootstrap", "--variant=minbase", "--include=python3-venv", "bookworm", root)
        shutil.rmtree(root / "var/cache/apt/archives")
        if sys.base_prefix != "/usr":
            unused = shutil.ignore_patterns("site-packages", "test", "__pycache__", "*.a")
            libraries = Path(sys.base_prefix, "lib")
            shutil.copytree(libraries, root / "usr/local/lib", True, unused, dirs_exist_ok=True)
            shutil.copy(Path(sys.executable).resolve(), root / "usr/local/bin/python3")
            run("ldconfig", "-r", root)
        run("tar", "-C", root, "-cf", Path(folder, "base.tar"), ".")
        Path(folder, "base.tar").rename(archive)
    return archive


@contextmanager
def engine(kind, lacks=""):
    """Yields the variables with which `grade` uses it. `lacks` is as in `tests.systems`."""
    archive, lacking = base_files(), systems.lacking(lacks) if lacks else []
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="engine-")))
        words = stack.enter_context(ENGINES[kind](lacking))
        command = folder / (name := kind.partition("-")[0])
        command.write_text(_COMMAND.format(shlex.join(map(str, words))))
        command.chmod(0o755)
        if subprocess.run([command, "image", "inspect", BASE], capture_output=True).returncode:
            path = "--change=ENV PATH=/usr/local/bin:/usr/bin:/bin"
            run(command, "import", path, archive, BASE, stderr=subprocess.DEVNULL)
        yield {
            "PATH": f"{folder}{os.pathsep}{os.environ['PATH']}",
            "GRADER_CONTAINER": name,
            "GRADER_BASE_IMAGE": BASE,
        }


@contextmanager
def _podman(lacking):
    (settings := RIG / "containers.conf").write_text(_PODMAN_SETTINGS)
    folders = [f"--{name}={RIG}/podman/{name}" for name in ("root", "runroot", "tmpdir")]
    yield [*lacking, "env", f"CONTAINERS_CONF={settings}", shutil.which("podman"), *folders]


@contextmanager
def _remote_podman(lacking):
    """A client and a service, as with `podman machine` on macOS and Windows."""
    address = f"unix://{RIG}/podman-socket"
    client = [shutil.which("podman"), "--remote", f"--url={address}"]
    with (
        _podman(lacking) as podman,
        _serving([*podman, "system", "service", "--time=0", address], client, lacking),
    ):
        yield client


@contextmanager
def _docker(lacking):
    programs, home = RIG / "docker-engine", RIG / "docker"
    if not programs.exists():
        with tempfile.TemporaryDirectory() as folder:
            run("apt-get", "download", "docker.io", "containerd", "tini", cwd=folder)
            for package in Path(folder).glob("*.deb"):
                run("dpkg", "--extract", package, programs)
    home.mkdir(exist_ok=True)
    address = f"unix://{home}/socket"
    settings = {
        "hosts": [address],
        "bridge": "none",
        **dict.fromkeys(("iptables", "ip6tables", "ip-forward", "ip-masq"), False),
        **{name: f"{home}/{name}" for name in ("data-root", "pidfile", "deprecated-key-path")},
        "exec-root": "/run/docker",
    }
    (home / "daemon.json").write_text(json.dumps(settings))
    client = [programs / "usr/bin/docker", f"--config={home}/client", f"--host={address}"]
    path = f"{programs}/usr/bin:{programs}/usr/sbin:{os.environ['PATH']}"
    daemon = [*_OWN_RUN_FOLDER, *lacking, "dockerd", f"--config-file={home}/daemon.json"]
    with _serving(["env", f"PATH={path}", *daemon], client, lacking):
        yield client


@contextmanager
def _serving(command, client, lacking):
    with (RIG / "log").open("a") as log:
        process = psutil.Popen(command, stdout=log, stderr=log, start_new_session=True)
    try:
        while subprocess.run([*client, "info"], capture_output=True).returncode:
            assert process.poll() is None, f"The engine did not start. See {RIG}/log."
            time.sleep(0.5)
        yield
    finally:
        if process.poll() is None:
            (process.children()[0] if lacking else process).terminate()
        process.wait()


ENGINES = {"podman": _podman, "podman-remote": _remote_podman, "docker": _docker}
