"""Learning platforms: their downloads, their rosters, and the files that they take back."""

from grader.lms.blackboard import Blackboard
from grader.lms.brightspace import Brightspace
from grader.lms.canvas import Canvas
from grader.lms.gradescope import Gradescope
from grader.lms.moodle import Moodle
from grader.lms.nbgrader import Nbgrader
from grader.lms.platform import Platform

# Canvas has the loosest file names, so it is tried last.
PLATFORMS: dict[str, Platform] = {
    platform.name: platform
    for platform in (Gradescope(), Nbgrader(), Moodle(), Blackboard(), Brightspace(), Canvas())
}
