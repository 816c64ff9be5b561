"""The kernel engine: nbclient drives a real Jupyter kernel, which `kernel_main` starts."""

import json
import os
import subprocess
import threading
from contextlib import suppress
from queue import Empty
from typing import Any

import nbformat
from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.connect import write_connection_file
from nbclient import NotebookClient
from nbclient.util import run_sync

from grader.execution.environment import inheriting, python_command
from grader.execution.outputs import OutputLog
from grader.execution.probe.exits import passed_on
from grader.execution.runner import Message

_SUBSCRIBING_SECONDS = 0.05


class _Client(NotebookClient):
    """Cuts outputs as they arrive, where nbclient would keep them all."""

    outputs: OutputLog

    def output(self, outs: Any, msg: Message, display_id: str | None, cell_index: int) -> None:
        content = msg["content"]
        if msg["msg_type"] == "stream":
            self.outputs.write(content["name"], content["text"])
        elif "data" in content:
            self.outputs.display(content["data"])

    def clear_output(self, outs: Any, msg: Message, cell_index: int) -> None:
        self.outputs.clear(bool(msg["content"].get("wait")))


class KernelInterpreter:
    """Runs cells in a Jupyter kernel."""

    def __init__(self, job: Message, sandbox: list[Any] | None) -> None:
        # A relative address, because a socket's path may be no longer than 107 bytes.
        os.chdir(job["home"])
        address: dict[str, Any] = (
            {"transport": "ipc", "ip": "kernel"} if os.name == "posix" else {"ip": "127.0.0.1"}
        )
        connection, _ = write_connection_file(
            os.path.abspath("kernel.json"), key=os.urandom(16).hex().encode(), **address
        )
        setup = {key: job[key] for key in ("scratch", "home", "libraries", "limits", "wire")}
        self._start_kernel(
            setup | {"connection": connection, "sandbox": sandbox, "runner": os.getpid()}
        )
        self._kernel = AsyncKernelClient(connection_file=connection)
        self._kernel.load_connection_file()
        self._client = _Client(nbformat.v4.new_notebook(), allow_errors=True, record_timing=False)
        self._client.nb.cells = [None]
        self._client.outputs = OutputLog()
        self._client.kc = self._kernel
        self._client.iopub_timeout = 3600  # The watch decides when a run has taken too long.
        run_sync(self._connect)()

    def probe(self, method: str, **arguments: Any) -> Message:
        request = self._kernel.session.msg("probe", {"json": json.dumps([method, arguments])})
        self._kernel.shell_channel.send(request)
        reply = self._client.wait_for_reply(request["msg_id"])
        assert reply is not None
        result: Message = json.loads(reply["content"]["json"])
        return result

    def run_cell(self, source: str) -> list[dict[str, str]]:
        self._client.execute_cell(nbformat.v4.new_code_cell(source), 0)
        return self._client.outputs.take()

    async def _connect(self) -> None:
        self._kernel.start_channels(stdin=False, hb=False, control=False)
        while True:  # Output is lost until we have subscribed, and only ipykernel 7 says when.
            self._kernel.kernel_info()
            await self._kernel.shell_channel.get_msg()
            with suppress(Empty):
                await self._kernel.iopub_channel.get_msg(timeout=_SUBSCRIBING_SECONDS)
                return

    @staticmethod
    def _start_kernel(setup: Message) -> None:
        command = python_command("grader.execution.kernel_main")
        kernel = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, **inheriting(setup["wire"])
        )

        def share_its_fate() -> None:
            kernel.communicate(json.dumps(setup).encode())
            os._exit(passed_on(kernel.returncode))

        threading.Thread(target=share_its_fate, daemon=True).start()
