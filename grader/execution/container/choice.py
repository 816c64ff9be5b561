"""Whether the sandbox is a container, and which program runs it."""

import os
import sys

from grader.errors import GraderError
from grader.text import listing

VARIABLE = "GRADER_CONTAINER"
PROGRAMS = ("docker", "podman")
CHOICES = ("auto", *PROGRAMS, "never")


def container_choice(given: str | None) -> str:
    """What the caller gave, else what the environment says, else `auto`."""
    choice = given or os.environ.get(VARIABLE) or "auto"
    if choice not in CHOICES:
        name = "container" if given else VARIABLE
        raise GraderError(f"{name} is '{choice}'. Choose {listing(CHOICES, 'or')}.")
    return choice


def goes_straight_to_container(choice: str) -> bool:
    """Otherwise this system's own back ends are tried first."""
    return choice in PROGRAMS or (choice == "auto" and sys.platform != "linux")


def untried_sandbox(choice: str) -> list[str]:
    """One more cure for a container that does not work, if the system may have its own sandbox."""
    if sys.platform != "linux" or choice not in PROGRAMS:
        return []
    return [
        f"Linux's own sandbox was not tried, since {choice} was chosen. Use `--container auto`."
    ]


def show_build_step(step: str) -> None:
    print(step, file=sys.stderr, flush=True)
