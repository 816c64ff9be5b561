"""What an image is made from, and the tag that follows from that."""

import hashlib
import json
import os
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from importlib import metadata
from inspect import getsource

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import InvalidVersion, Version

from grader.execution.container import installer
from grader.wheel import requirements, wheel

BASE_VARIABLE = "GRADER_BASE_IMAGE"
_BASE = "docker.io/library/python:{python}-slim"


@dataclass(frozen=True)
class ImageRecipe:
    """All that decides what an image holds. It has nothing of the course but its `packages`."""

    base: str
    python: str
    """The minor version, like `3.12`."""
    wheel_name: str
    wheel: bytes
    requirements: list[str]
    """The wheel's."""
    packages: list[str]
    versions: dict[str, str]
    """Those that this Python has, with which the key is computed and `verify` was run."""

    @property
    def tag(self) -> str:
        return self._tag_with(self.wheel)

    @property
    def libraries_tag(self) -> str:
        """Names the first image with these libraries, whatever the grader's own code was then."""
        return self._tag_with(getsource(installer).encode())

    def _tag_with(self, code: bytes) -> str:
        parts = vars(self) | {"wheel": hashlib.sha256(code).hexdigest()}
        digest = hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()
        return f"localhost/exercise-grader:{digest[:16]}"


def recipe_for(packages: Iterable[str]) -> ImageRecipe:
    python, listed = "{}.{}".format(*sys.version_info), sorted(set(packages))
    release = python if sys.version_info.releaselevel == "final" else f"{python}-rc"
    base = (os.environ.get(BASE_VARIABLE) or _BASE).replace("{python}", release)
    [(name, content)] = wheel().items()
    return ImageRecipe(base, python, name, content, requirements(), listed, _own_versions(listed))


def _own_versions(packages: list[str]) -> dict[str, str]:
    """Of each library that is asked for by name, unless something asks for another version."""
    wanted = [Requirement(text) for text in (*requirements(), *packages)]
    versions: dict[str, str] = {}
    for name in {canonicalize_name(one.name) for one in wanted if not one.marker}:
        try:
            # A build such as `2.4.0+cpu` is for one system only.
            version = Version(metadata.version(name)).public
        except (metadata.PackageNotFoundError, InvalidVersion):
            continue
        asking = (one for one in wanted if canonicalize_name(one.name) == name)
        if all(one.specifier.contains(version, prereleases=True) for one in asking):
            versions[name] = version
    return dict(sorted(versions.items()))
