"""A `docker` command that builds nothing, and runs the container's side as an ordinary process.

Its first argument is the folder that has its state. The file `mode` there says what is amiss.
"""

import json
import os
import signal
import sys
import threading
import uuid
from pathlib import Path

STATE, WORDS = Path(sys.argv[1]), sys.argv[2:]
MODE = (STATE / "mode").read_text()


def image_file(tag=WORDS[-1]):
    return STATE / f"image-{tag.rpartition(':')[2]}"


def build():
    (STATE / "order").write_text(input())
    if "bad build" in MODE:
        sys.exit("ERROR: No matching distribution found for absent-one")
    print("step: Fetching numpy\ndone", flush=True)
    sys.stdin.read()


def pass_on(source, sink):
    """Keeps a copy of all that goes in, and dies at a job that asks for it."""
    with (
        open(source, "rb") as lines,
        open(sink, "wb") as inside,
        open(STATE / "input", "ab", 0) as copy,
    ):
        for line in lines:
            if b"# dies always" in line or (
                b"# dies once" in line and b"# dies once" not in (STATE / "input").read_bytes()
            ):
                copy.write(line)
                os.kill(os.getpid(), signal.SIGKILL)
            copy.write(line)
            inside.write(line)
            inside.flush()


def contain():
    (STATE / "pid").write_text(str(os.getpid()))
    if MODE.startswith("says "):
        print(MODE.removeprefix("says "), end="\n" * ("endless" not in MODE), flush=True)
        sys.exit("end\n" not in sys.stdin)
    if "no Landlock" in MODE:
        import errno

        from seccompy import Filter

        rules = Filter()
        rules.errno("landlock_create_ruleset", errno.ENOSYS)
        if "--security-opt=seccomp=unconfined" not in WORDS or "no namespaces" in MODE:
            for call in ("unshare", "chroot", "setgroups"):
                rules.errno(call, errno.EPERM)
        rules.load()
    source, (reader, writer) = os.dup(0), os.pipe()
    os.dup2(reader, 0)
    threading.Thread(target=pass_on, args=(source, writer), daemon=True).start()
    from grader.execution.container import inside

    assert WORDS[-2:] == ["-m", inside.__name__]
    if "short of memory" in MODE:
        inside._kills_for_memory = uuid.uuid4
    inside.main()


with (STATE / "calls").open("a") as calls:
    print(json.dumps(WORDS), file=calls)
if "stopped" in MODE:
    sys.exit("Cannot connect to the Docker daemon.")
match WORDS[0]:
    case "info":
        system = "windows" if "windows" in MODE else "linux"
        print(json.dumps({"OSType": system, "Architecture": "aarch64"}))
    case "image":
        print(image_file().read_text() if image_file().exists() else sys.exit("No such image"))
    case "commit":
        image_file().write_text(f"sha256:{uuid.uuid4().hex}")
    case "tag":
        image_file().write_text(image_file(WORDS[1]).read_text())
    case "run":
        build() if "--entrypoint=python3" in WORDS else contain()
