"""What tests and notebooks that were written for nbgrader, Otter or okpy need in order to run."""

from grader.compat.cells import Variables, notebook_cell
from grader.compat.doctests import run_doctest

__all__ = ["Variables", "notebook_cell", "run_doctest"]
