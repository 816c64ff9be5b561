"""Finds the `docker` or `podman` command, and calls it. Both take the same words."""

import json
import os
import shutil
import subprocess
import sys
import uuid
from contextlib import suppress
from typing import Any

from grader.execution.container.choice import PROGRAMS
from grader.execution.sandbox.support import NoSandboxError

_ANSWER_SECONDS = 60
_ARCHITECTURES = {"x86_64": "amd64", "amd64": "amd64", "aarch64": "arm64", "arm64": "arm64"}
_GET = {
    "docker": "Docker Desktop (https://docs.docker.com/get-started/get-docker/)",
    "podman": "Podman (https://podman.io/docs/installation)",
}
_START = {
    "docker": "Start Docker Desktop, and wait until it says that it is running. On Linux, start "
    "the docker service, and see that `docker info` works without sudo.",
    "podman": "Run `podman machine start`, after `podman machine init` the first time. "
    "On Linux, see that `podman info` works.",
}


class ProgramError(Exception):
    """A command of Docker's or Podman's failed. The message is what it said."""


class ContainerProgram:
    """The command that speaks to one container engine."""

    def __init__(self, name: str, path: str) -> None:
        self.name, self._path = name, path

    def call(self, *words: str, seconds: float = _ANSWER_SECONDS) -> str:
        """Returns what it printed."""
        try:
            done = subprocess.run(
                [self._path, *words],
                stdin=subprocess.DEVNULL,
                capture_output=True,
                encoding="utf-8",
                errors="replace",
                env=_environment(),
                timeout=seconds,
            )
        except subprocess.TimeoutExpired:
            raise ProgramError(f"it gave no answer in {seconds:g} s") from None
        except OSError as error:
            raise ProgramError(str(error)) from None
        if done.returncode:
            raise ProgramError(" ".join(done.stderr.split())[-400:] or "it gave no reason")
        return done.stdout.strip()

    def start(self, *words: str, errors: int) -> tuple[str, "subprocess.Popen[bytes]"]:
        """Starts a container that is removed when it ends. Returns its name, and its streams."""
        name = f"exercise-grader-{uuid.uuid4().hex[:12]}"
        # With a log, the engine would keep a copy of every student's answers.
        always = ("run", "--rm", "--interactive", "--log-driver=none", f"--name={name}")
        # Ctrl-C must reach only the grader, or it would look like a container that died.
        apart: dict[str, Any] = {"start_new_session": True}
        if sys.platform == "win32":
            apart = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
        return name, subprocess.Popen(
            [self._path, *always, *words],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=errors,
            env=_environment(),
            **apart,
        )

    def await_end(self, name: str, process: "subprocess.Popen[bytes]", seconds: float) -> None:
        """Waits for a container that was told to end, and removes it by force if it does not."""
        with suppress(subprocess.TimeoutExpired):
            if process.wait(seconds) == 0:
                return
        with suppress(ProgramError):
            self.call("rm", "--force", name)
        process.kill()
        process.wait()

    def image_id(self, tag: str) -> str | None:
        with suppress(ProgramError):
            return self.call("image", "inspect", "--format={{.Id}}", tag) or None
        return None

    def native_platform(self) -> list[str]:
        """The options that keep a base image from being emulated, which would lose seccomp.

        Raises `NoSandboxError` unless the engine is running, and can hold a Linux back end.
        """
        try:
            info = json.loads(self.call("info", "--format={{json .}}"))
            if errors := info.get("ServerErrors"):  # Older Docker still exits with 0.
                raise ProgramError(errors[0])
        except (ProgramError, ValueError) as error:
            fault = f"`{self.name}` is installed, but its engine does not answer ({error})."
            raise NoSandboxError([f"{fault} {_START[self.name]}"]) from None
        podman = info.get("host", {})  # Whatever the command is called.
        if info.get("OSType") == "windows":
            cure = 'Choose "Switch to Linux containers" in the menu of Docker Desktop.'
            raise NoSandboxError([f"Docker is set to run Windows containers. {cure}"])
        processor = podman.get("arch") or info.get("Architecture")
        if processor not in _ARCHITECTURES:
            fault = f"`{self.name}` runs on {processor}, and the sandbox needs x86-64 or Arm64."
            raise NoSandboxError([fault])
        # Given a platform, Podman asks the registry even for an image that it has.
        return [] if podman else [f"--platform=linux/{_ARCHITECTURES[processor]}"]


def installed_programs(choice: str) -> list[ContainerProgram]:
    """Those that the choice allows, in the order in which to try them. There is at least one."""
    names = PROGRAMS if choice == "auto" else (choice,)
    if found := [ContainerProgram(name, path) for name in names if (path := _find(name))]:
        return found
    commands = " or ".join(f"`{name}`" for name in names)
    products = " or ".join(_GET[name] for name in names)
    fault = f"A container can be the sandbox, but there is no {commands} on the PATH."
    raise NoSandboxError([f"{fault} Install {products}, start it, and open a new terminal."])


def _find(name: str) -> str | None:
    """Only on the PATH. Windows would look in the current folder too, which may hold downloads."""
    file = f"{name}.exe" if sys.platform == "win32" else name
    paths = (os.path.join(folder, file) for folder in filter(os.path.isabs, os.get_exec_path()))
    return next(filter(None, map(shutil.which, paths)), None)


def _environment() -> dict[str, str]:
    # Many users of Apple silicon have this set to x86-64, for other work.
    return {name: value for name, value in os.environ.items() if name != "DOCKER_DEFAULT_PLATFORM"}
