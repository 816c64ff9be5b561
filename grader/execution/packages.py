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
    misnamed = _misnamed(assignment)
    lines += [f"  {text}: {reason}" for text, reason in (absent | misnamed).items()]
    if to_install := [text for text in absent if text not in misnamed]:
        command = shlex.join([sys.executable, "-m", "pip", "install", *to_install])
        lines.append(f"Install them into the grader's own Python, as with: {command}")
    raise GraderError("\n".join(lines))


def require_names_for_pip(assignment: Assignment) -> None:
    """For packages that are to be installed elsewhere, and so need not be here."""
    if misnamed := _misnamed(assignment):
        lines = (f"\n  {text}: {reason}" for text, reason in misnamed.items())
        raise GraderError(f"{assignment.id} lists packages by the wrong names:{''.join(lines)}")


def _misnamed(assignment: Assignment) -> dict[str, str]:
    """Installing by the name to import would fetch some other package."""
    absent = [text for text in assignment.packages if _absence(text) == "not installed"]
    providers = metadata.packages_distributions() if absent else {}
    return {
        text: f"this is the name to import; in `packages`, write {names[0]}"
        for text in absent
        if (names := providers.get(text)) and text not in names
    }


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
