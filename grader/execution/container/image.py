"""Finds the image for a recipe, or builds it.

A build runs the installer in the base image, and commits that container. Unlike a Dockerfile's
secrets, this needs no plugin, and is the same in Docker, Podman and their virtual machines.
"""

import base64
import json
import subprocess
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from inspect import getsource
from typing import IO, NamedTuple

from grader.execution.container import installer
from grader.execution.container.pip_settings import PROXY_VARIABLES, pip_files, pip_variables
from grader.execution.container.program import ContainerProgram, ProgramError, installed_programs
from grader.execution.container.recipe import BASE_VARIABLE, ImageRecipe
from grader.execution.sandbox.support import NoSandboxError

_READ_ORDER = "import json; order = json.loads(input()); exec(order['installer']); install(order)"
_SAVE_SECONDS = 3000
_END_SECONDS = 15
_QUOTED_LINES = 12


class ContainerImage(NamedTuple):
    """An image, and the program whose engine has it."""

    program: ContainerProgram
    id: str


def obtain_image(
    choice: str, recipe: ImageRecipe, on_build: Callable[[str], None] | None
) -> ContainerImage:
    """From the first engine that runs. `on_build` is told each step, and None forbids a build."""
    faults = []
    for program in installed_programs(choice):
        if found := program.image_id(recipe.tag):
            return ContainerImage(program, found)
        try:
            platform = program.native_platform()
        except NoSandboxError as refusal:
            faults += refusal.faults
            continue
        if on_build:
            return ContainerImage(program, _build(program, platform, recipe, on_build))
    raise NoSandboxError(faults or ["The container's image is not built."])


def _build(
    program: ContainerProgram, platform: list[str], recipe: ImageRecipe, say: Callable[[str], None]
) -> str:
    has_libraries = program.image_id(recipe.libraries_tag) is not None
    order = _order(recipe, has_libraries)
    start = recipe.libraries_tag if has_libraries else recipe.base
    wait = "some seconds" if has_libraries else "some minutes"
    say(f"Building the sandbox's image with {program.name}. This takes {wait}, and only once.")
    say(f"  Starting from {start}")
    options = [*platform, "--user=0:0", "--entrypoint=python3"]
    name, process = program.start(*options, start, "-c", _READ_ORDER, errors=subprocess.STDOUT)
    assert process.stdin is not None
    assert process.stdout is not None
    try:
        with ThreadPoolExecutor(1) as sender:  # Nothing reads it until the base image is fetched.
            sender.submit(_send, process.stdin, order)
            try:
                _follow(process.stdout, say)
            except BaseException:
                program.await_end(name, process, 0)
                raise
        say("  Saving the image")
        # An engine gives its own proxy settings to each container, and a commit would keep them.
        cleared = [f"ENV {one}=" for lower in PROXY_VARIABLES for one in (lower, lower.upper())]
        changes = [f"--change={change}" for change in (*cleared, "LABEL exercise-grader=image")]
        program.call("commit", *changes, name, recipe.tag, seconds=_SAVE_SECONDS)
        if not (built := program.image_id(recipe.tag)):
            raise ProgramError("the image was not there afterwards")
        if not has_libraries:
            program.call("tag", recipe.tag, recipe.libraries_tag)
    except ProgramError as error:
        raise NoSandboxError(
            [
                f"The container's image could not be built: {error}\n  It needs the network and "
                "about 2 GB of disk, and each name in the assignment's `packages` must be one "
                f"that pip knows. Behind a mirror, set {BASE_VARIABLE} and pip's `index-url`."
            ]
        ) from None
    finally:
        _send(process.stdin, b"\n")  # The way to a virtual machine can lose the end of the input.
        with suppress(OSError):
            process.stdin.close()
        program.await_end(name, process, _END_SECONDS)
        process.stdout.close()
    say(f"Built {recipe.tag}")
    return built


def _order(recipe: ImageRecipe, has_libraries: bool) -> bytes:
    order = vars(recipe) | {
        "installer": getsource(installer),
        "has_libraries": has_libraries,
        "variables": pip_variables(),
        "files": pip_files(),
    }
    return json.dumps(order, default=lambda data: base64.b64encode(data).decode()).encode() + b"\n"


def _send(stream: IO[bytes], data: bytes) -> None:
    with suppress(OSError):  # The container did not start, and its output says why.
        stream.write(data)
        stream.flush()


def _follow(output: IO[bytes], say: Callable[[str], None]) -> None:
    """Passes on the steps, and before them what the engine says as it fetches the base image."""
    latest: deque[str] = deque(maxlen=_QUOTED_LINES)
    has_begun = False
    for raw in output:
        line = raw.decode(errors="replace").strip()
        if line == installer.DONE:
            return
        if line.startswith(installer.STEP):
            has_begun = True
            say(f"  {line.removeprefix(installer.STEP)}")
        elif line:
            latest.append(line[:300])
            if not has_begun:
                say(f"  {line}")
    raise ProgramError("".join(f"\n    {line}" for line in latest) or "it gave no reason")
