"""Grades one submission, and then a class: taking in, grading, publishing and exporting."""
