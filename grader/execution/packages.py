"""Checks that the packages which an assignment lists are there for student code."""

import shlex
import sys
from importlib import metadata

from grader.course.model import Assignment
from grader.errors import GraderError
from grader.execution.environment import package_folders


def require_packages(assignment: Assignment) -> None:
    absent = {text: reason for text in assignment.packages if (reason := _absence(text))}
    if not absent:
        return
    lines = [f"{assignment.id} needs packages that are not here, so nobody was graded:"]
    providers = metadata.packages_distributions()
    for text, reason in list(absent.items()):
        if reason == "not installed" and (names := providers.get(text)) and text not in names:
            # Installing by that name would fetch some other package.
            reason = f"this is the name to import; in `packages`, write {names[0]}"
            del absent[text]
        lines.append(f"  {text}: {reason}")
    if absent:
        command = shlex.join([sys.executable, "-m", "pip", "install", *absent])
        lines.append(f"Install them into the grader's own Python, as with: {command}")
    raise GraderError("\n".join(lines))


def _absence(text: str) -> str:
    """Why a requirement is not met. It is empty if it is."""
    from packaging.requirements import Requirement

    wanted = Requirement(text)
    if wanted.marker and not wanted.marker.evaluate():
        return ""
    # Student code sees these folders only, and not the grader's `PYTHONPATH`.
    found = next(iter(metadata.distributions(name=wanted.name, path=package_folders())), None)
    if found is None:
        return "not installed"
    fits = wanted.specifier.contains(found.version, prereleases=True)
    return "" if fits else f"version {found.version} is installed"
