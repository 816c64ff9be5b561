"""Learning platforms: their downloads, their rosters, and the files that they take back."""

from grader.lms.blackboard import Blackboard
from grader.lms.brightspace import Brightspace
from grader.lms.canvas import Canvas
from grader.lms.gradescope import Gradescope
from grader.lms.moodle import Moodle
from grader.lms.nbgrader import Nbgrader
from grader.lms.platform import Platform
from grader.plugins import Registry

# Canvas has the loosest file names, so it is tried last.
_BUILT_IN: dict[str, Platform] = {
    platform.name: platform
    for platform in (Gradescope(), Nbgrader(), Moodle(), Blackboard(), Brightspace(), Canvas())
}


def _adopted(name: str, platform: object) -> Platform:
    if not (isinstance(platform, type) and issubclass(platform, Platform)):
        raise TypeError("it is not a subclass of grader.lms.platform.Platform")
    if getattr(platform, "name", None) != name or not hasattr(platform, "namespace"):
        raise TypeError(f"it needs name = '{name}' and a namespace")
    return platform()


PLATFORMS = Registry("grader.platforms", _BUILT_IN, _adopted)
