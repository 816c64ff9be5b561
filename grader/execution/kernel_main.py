"""A Jupyter kernel with the probe in it, inside the sandbox. Its set-up comes on standard input."""

import json
import os
import sys
import warnings
from importlib import import_module
from typing import Any

from grader.execution.environment import move_in, silence
from grader.execution.preload import preload


def main() -> None:
    setup = json.load(sys.stdin)
    if "matplotlib.pyplot" in setup["libraries"]:
        import_module("matplotlib.font_manager")  # While its cache is still within reach.
    if setup["sandbox"] is not None:
        from grader.execution.sandbox.confine import Sandbox

        sandbox = Sandbox.from_recipe(*setup["sandbox"])
        sandbox.enter(setup["scratch"], int(setup["limits"]["disk_mb"]))
    move_in(setup["home"])
    _serve(setup)


def _handle_of(pid: int) -> int:
    """What ipykernel watches, in order to end when that process does."""
    if sys.platform == "win32":
        import _winapi

        return _winapi.OpenProcess(_winapi.SYNCHRONIZE, False, pid)
    return pid


def _serve(setup: dict[str, Any]) -> None:
    from ipykernel.kernelapp import IPKernelApp

    from grader.execution.probe.probe import Probe

    warnings.filterwarnings("ignore", "Couldn't bind IOPub Pipe")  # It wants the network.
    app = IPKernelApp.instance(
        connection_file=setup["connection"],
        capture_fd_output=False,
        parent_handle=_handle_of(setup["runner"]),
    )
    app.initialize(["--HistoryManager.enabled=False", "--InteractiveShellApp.ignore_cwd=True"])
    streams: dict[str, Any] = {"stdout": sys.stdout, "stderr": sys.stderr}

    def write(name: str, text: str) -> None:
        streams[name].set_parent(app.kernel.get_parent("shell"))
        streams[name].write(text)
        streams[name].flush()

    probe = Probe(app.shell, write)

    def answer(socket: Any, identities: Any, request: dict[str, Any]) -> None:
        try:
            method, arguments = json.loads(request["content"]["json"])
            reply = {"json": json.dumps(getattr(probe, method)(**arguments))}
        except BaseException:
            os._exit(1)  # As under the warm engine; the kernel would log it and never reply.
        app.session.send(socket, "probe_reply", reply, request, identities)

    app.kernel.shell_handlers["probe"] = answer
    preload(setup["libraries"])
    silence()
    app.start()


if __name__ == "__main__":
    main()
